/* <strip>: go through the sizes of the position's last row, from 0 up to its length. For each, say
 * who wins, or give its value, or pin it to the move that beats it. */

#include "learn/tasks/nim-cells.h"

#define LONGEST_STRIP 16U

static guint
get_row (const NimTask *task)
{
  return task->picture.position->n_rows - 1;
}

static NimPosition *
dup_position (const NimAttempt *self, guint cell)
{
  return nim_position_new_with_row (self->task->picture.position, get_row (self->task), cell);
}

static void
create (NimAttempt *self, const char *label)
{
  self->grid = nim_grid_new_strip (self->task->size, label);
  for (guint cell = 0; cell < self->task->size; cell++)
    /* Translators: %u is a row's size. */
    self->grid->cells[cell].name = g_strdup_printf (_ ("Size %u"), cell);
}

/* The cells one move away. */
static gboolean
bears_on (NimAttempt *self, guint cell, guint other)
{
  g_autoptr (NimPosition) position = dup_position (self, cell);
  g_autoptr (NimPosition) smaller = dup_position (self, other);

  return other < cell && nim_position_leads_to (position, smaller);
}

static void
create_outcomes (NimAttempt *self)
{
  /* Translators: labels a strip that says whether the player to move wins or loses. */
  create (self, _ ("you"));
  nim_attempt_offer_outcomes (self);
  nim_attempt_accept (self, NIM_INPUT_TRIALS);
}

static void
ask_outcome (NimAttempt *self, guint cell)
{
  g_autofree char *rows = NULL;

  nim_attempt_take_position (self, dup_position (self, cell));
  rows = nim_position_write_rows (self->position, 0);
  /* Translators: %s is like "4" or "(1, 2)". */
  nim_attempt_ask (self, g_strdup_printf (_ ("Your move, from %s. Do you win or lose?"), rows));
}

static NimAnswer
solve_outcome (NimAttempt *self, guint cell)
{
  g_autoptr (NimPosition) position = dup_position (self, cell);

  return (NimAnswer){ NIM_ANSWER_CHOICE, nim_attempt_get_outcome_choice (self, position) };
}

static NimAnswer
solve_value (NimAttempt *self, guint cell)
{
  g_autoptr (NimPosition) position = dup_position (self, cell);

  return (NimAnswer){ NIM_ANSWER_CHOICE, nim_solver_get_value (self->solver, &position->parts[0]) };
}

static void
create_values (NimAttempt *self)
{
  guint most = 3;

  create (self, _ ("value"));
  for (guint cell = 0; cell < self->task->size; cell++)
    most = MAX (most, (guint) solve_value (self, cell).count + 1);
  nim_cells_offer_numbers (self, most);
}

static void
ask_value (NimAttempt *self, guint cell)
{
  nim_attempt_take_position (self, dup_position (self, cell));
  /* Translators: %u is a row's size. */
  nim_attempt_ask (self, g_strdup_printf (_ ("What is the value of a row of %u?"), cell));
}

static char *
explain_value (NimAttempt *self, NimAnswer given, gboolean right)
{
  return nim_attempt_explain_mex (self, given.count);
}

static void
create_pins (NimAttempt *self)
{
  /* Translators: labels a strip that holds the move which beats each size. */
  create (self, _ ("beaten by"));
  nim_attempt_offer (self, _ ("No Move Wins"));
  nim_attempt_accept (self, NIM_INPUT_MOVES);
}

static void
ask_pin (NimAttempt *self, guint cell)
{
  nim_attempt_take_position (self, dup_position (self, cell));
  nim_attempt_ask (self,
                   /* Translators: %u is a row's size. */
                   g_strdup_printf (_ ("With %u in the last row, make a winning move."), cell));
}

static NimAnswer
solve_pin (NimAttempt *self, guint cell)
{
  g_autoptr (NimPosition) position = dup_position (self, cell);
  g_autoptr (NimMove) move = nim_attempt_find_winning_move (self, position);

  return move != NULL ? nim_answer_for_move (move) : (NimAnswer){ NIM_ANSWER_CHOICE };
}

static char *
explain_pin (NimAttempt *self, NimAnswer given, gboolean right)
{
  g_autoptr (NimMove) move = nim_answer_dup_move (&given, self->position);

  return move != NULL ? nim_attempt_explain_move (self, move) : nim_attempt_explain_outcome (self);
}

static void
fill_pin (NimAttempt *self, guint cell, NimAnswer answer)
{
  g_autoptr (NimPosition) position = dup_position (self, cell);
  g_autoptr (NimMove) move = nim_answer_dup_move (&answer, position);
  /* Translators: in a cell, for a size that no move beats. */
  g_autofree char *words =
      move != NULL ? nim_move_to_string (move, position) : g_strdup (C_ ("no move", "none"));
  g_autoptr (GString) text = g_string_new (words);

  if (move != NULL)
    g_string_replace (text, "-", "−", 0);
  nim_cell_fill (&self->grid->cells[cell], text->str,
                 move == NULL ? NIM_CELL_LOSING : NIM_CELL_NEUTRAL);
}

static const NimCellsKind kinds[] = {
  { create_outcomes, ask_outcome, solve_outcome, nim_cells_explain_outcome, nim_cells_fill_outcome,
    bears_on,
    N_ ("The outlined cells are one move away. If one of them is an L, you can leave it to your "
        "opponent and win.") },
  { create_values, ask_value, solve_value, explain_value, nim_cells_fill_number, bears_on,
    N_ ("The outlined cells are one move away. Which is the smallest number, from 0 up, that is in "
        "none of them?") },
  { create_pins, ask_pin, solve_pin, explain_pin, fill_pin, NULL,
    N_ ("Can you leave two equal rows and nothing else, or another position that you know to be "
        "losing?") },
};

/* The first two again, for a row whose moves lead off the strip, so that no cell is outlined. */
static const NimCellsKind kinds_leading_off[] = {
  { create_outcomes, ask_outcome, solve_outcome, nim_cells_explain_outcome, nim_cells_fill_outcome,
    NULL,
    N_ ("You win if even one move leaves your opponent a losing position. Try the moves on the "
        "board, one by one.") },
  { create_values, ask_value, solve_value, explain_value, nim_cells_fill_number, NULL,
    N_ ("Find the value of what each move leaves. For two rows, that is the nim-sum of their "
        "values. Which is the smallest number, from 0 up, that no move reaches?") },
};

static gboolean
leads_off (const NimPosition *position)
{
  const NimPart *last = &position->parts[position->n_parts - 1];

  return last->n_rows > 1 || last->rule->klass->remembers_last_move || nim_rule_splits (last->rule);
}

static gboolean
read_task (NimTask *task, NimXml *element, GError **error)
{
  const NimPosition *position = task->picture.position;

  if (!nim_xml_take_word (element, "of", "outcomes values pins", &task->variant, error) ||
      !nim_task_check_position (task, element, 0, 0, error))
    return FALSE;

  task->cells = task->variant < G_N_ELEMENTS (kinds_leading_off) && leads_off (position)
                    ? &kinds_leading_off[task->variant]
                    : &kinds[task->variant];
  task->size = (guint) position->rows[get_row (task)] + 1;
  if (task->size > LONGEST_STRIP)
    /* Translators: the placeholder is the limit, a number. */
    return nim_xml_fail (element, error, _ ("The limit in this task is %u matches in a row."),
                         LONGEST_STRIP - 1);
  if (task->cells->create == create_values ? position->n_rows > 1 || position->misere
                                           : task->picture.show != NIM_SHOW_MATCHES)
    return nim_xml_fail (element, error,
                         _ ("A strip of values takes one row, in which the last move wins. Other "
                            "strips show only the matches."));
  if (task->cells->create == create_pins && position->misere)
    return nim_xml_fail (element, error,
                         _ ("This task takes one position, in which the last move wins."));

  return nim_cells_read (task, element, 1, task->size, error);
}

const NimTaskClass nim_task_strip = NIM_CELLS_TASK ("strip", read_task);
