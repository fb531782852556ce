/* <strip>: go through the sizes of the position's last row, from 0 up to its length. For each, say
 * who wins, or give its value, or pin it to the move that beats it. */

#include "learn/tasks/nim-cells.h"

#define LONGEST_STRIP 16U

enum {
  OF_OUTCOMES,
  OF_VALUES,
  OF_PINS
};

static NimAnswer
solve_value (NimAttempt *self, guint cell)
{
  g_autoptr (NimPosition) position = nim_cells_dup_position (self->task, cell);

  return (NimAnswer){ NIM_ANSWER_CHOICE, nim_solver_get_value (self->solver, &position->parts[0]) };
}

static void
ask_value (NimAttempt *self, guint cell)
{
  nim_attempt_take_position (self, nim_cells_dup_position (self->task, cell));
  /* Translators: %u is a row's size. */
  nim_attempt_ask (self, _ ("What’s the value of a row of %u?"), cell);
}

static char *
explain_value (NimAttempt *self, NimAnswer given, gboolean right)
{
  return nim_attempt_explain_mex (self, given.count);
}

static void
ask_pin (NimAttempt *self, guint cell)
{
  nim_attempt_take_position (self, nim_cells_dup_position (self->task, cell));
  /* Translators: a row's letter, and its size. */
  nim_attempt_ask (self, _ ("Can you find a winning move when row %s has %u?"),
                   NIM_ROW_NAME (self->position->n_rows - 1), cell);
}

static NimAnswer
solve_pin (NimAttempt *self, guint cell)
{
  g_autoptr (NimPosition) position = nim_cells_dup_position (self->task, cell);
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
  g_autoptr (NimPosition) position = nim_cells_dup_position (self->task, cell);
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

static const NimCellsKind values = {
  ask_value,
  solve_value,
  explain_value,
  nim_cells_fill_number,
  nim_cells_lead_to,
  N_ ("Follow the arrows. Does one of them reach the value 0? And 1? Stop at the first number that "
      "none of them reaches.")
};

static const NimCellsKind pins = {
  ask_pin,
  solve_pin,
  explain_pin,
  fill_pin,
  NULL,
  N_ ("Can you leave two equal rows and nothing else, or another trap that you know?"),
  { N_ ("No Move Wins") },
  NIM_INPUT_MOVES,
};

/* For a row whose moves lead off the strip, so that no cell can be outlined. */
static const char *const hints_leading_off[] = {
  [OF_OUTCOMES] =
      N_ ("You need just one move that leaves a trap. Try the moves on the board, one by one."),
  [OF_VALUES] = N_ ("Find the value of what each move leaves. If it leaves two rows, take the "
                    "nim-sum of their values. Then look for the first number that’s missing."),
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
  static const NimCellsKind *const kinds[] = { &nim_cells_outcomes, &values, &pins };
  NimCellsTask *self = (NimCellsTask *) task;
  const NimPosition *position = task->spec.position;

  if (!nim_xml_take_word (element, "of", "outcomes values pins", &task->variant, error) ||
      !nim_task_check_position (task, element, 0, error))
    return FALSE;

  self->kind = *kinds[task->variant];
  if (task->variant != OF_PINS && leads_off (position)) {
    self->kind.bears_on = NULL;
    self->kind.hint = hints_leading_off[task->variant];
  }

  self->n_lines = 1;
  self->n_columns = (guint) position->rows[position->n_rows - 1] + 1;
  if (self->n_columns > LONGEST_STRIP)
    /* Translators: the placeholder is the limit, a number. */
    return nim_xml_fail (element, error, _ ("The limit in this task is %u matches in a row."),
                         LONGEST_STRIP - 1);
  if (task->variant == OF_VALUES ? position->n_rows > 1 || position->misere
                                 : task->spec.show != NIM_SHOW_MATCHES)
    return nim_xml_fail (element, error,
                         _ ("A strip of values takes one row, in which the last move wins. Other "
                            "strips show only the matches."));
  if (task->variant == OF_PINS && position->misere)
    return nim_xml_fail (element, error,
                         _ ("This task takes one position, in which the last move wins."));

  return nim_cells_read (self, element, error);
}

static void
start (NimAttempt *self)
{
  static const char *const headings[] = {
    /* Translators: heads a line of the letters T and W. Keep it as short as the English. */
    [OF_OUTCOMES] = N_ ("trap or win"),
    [OF_VALUES] = N_ ("value"),
    /* Translators: labels a strip that holds the move which beats each size. */
    [OF_PINS] = N_ ("beaten by"),
  };
  guint variant = self->task->variant;
  guint most = 3;

  self->grid = nim_grid_new_strip (nim_cells_get_task (self)->n_columns, _ (headings[variant]));
  for (guint cell = 0; cell < self->grid->n_columns; cell++) {
    /* Translators: %u is a row's size. */
    self->grid->cells[cell].name = g_strdup_printf (_ ("Size %u"), cell);
    if (variant == OF_VALUES)
      most = MAX (most, (guint) solve_value (self, cell).count + 1);
  }
  if (variant == OF_VALUES)
    nim_attempt_offer_numbers (self, most);
  nim_cells_start (self);
}

const NimTaskClass nim_task_strip = NIM_CELLS_TASK ("strip", read_task, start);
