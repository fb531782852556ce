/* Grids with a cell for each two Nim rows a and b. <grid> colours them by who wins, or by whether
 * a ⊕ b is the ordinary sum. <table> holds a ⊕ b, the third row that makes them lost.
 * A grid of who wins may be given a position of two rows, whose rules it then follows. */

#include "learn/tasks/nim-cells.h"
#include "rules/nim-registry.h"

#define LARGEST_GRID 8U

enum {
  CHOICE_EQUAL,
  CHOICE_LESS,
};

static guint
get_a (const NimAttempt *self, guint cell)
{
  return cell / self->task->size;
}

static guint
get_b (const NimAttempt *self, guint cell)
{
  return cell % self->task->size;
}

static NimPosition *
dup_rows (const NimTask *task, guint a, guint b)
{
  g_autoptr (NimRule) nim = nim_rule_new_nim ();
  g_autoptr (NimPosition) half = NULL;

  if (task->picture.position == NULL)
    return nim_position_new_rows (nim, (guint64[]){ a, b }, 2, FALSE);

  half = nim_position_new_with_row (task->picture.position, 0, a);
  return nim_position_new_with_row (half, 1, b);
}

static NimPosition *
dup_pair (const NimAttempt *self, guint cell)
{
  return dup_rows (self->task, get_a (self, cell), get_b (self, cell));
}

static guint64
add (NimAttempt *self, guint cell)
{
  return nim_attempt_add (self, get_a (self, cell), get_b (self, cell));
}

static void
create (NimAttempt *self, gboolean is_sum)
{
  guint size = self->task->size;

  self->grid = nim_grid_new (NIM_GRID_SQUARE, size, size, is_sum ? "⊕" : "A╲B");
  for (guint cell = 0; cell < size * size; cell++)
    self->grid->cells[cell].name =
        is_sum ? g_strdup_printf ("%u ⊕ %u", get_a (self, cell), get_b (self, cell))
               : g_strdup_printf ("(%u, %u)", get_a (self, cell), get_b (self, cell));
}

/* The cells one move away. */
static gboolean
bears_on (NimAttempt *self, guint cell, guint other)
{
  g_autoptr (NimPosition) pair = dup_pair (self, cell);
  g_autoptr (NimPosition) reached = dup_pair (self, other);

  return nim_position_leads_to (pair, reached);
}

static void
create_outcomes (NimAttempt *self)
{
  create (self, FALSE);
  nim_attempt_offer_outcomes (self);
  nim_attempt_accept (self, NIM_INPUT_TRIALS);
}

static void
ask_outcome (NimAttempt *self, guint cell)
{
  nim_attempt_take_position (self, dup_pair (self, cell));
  nim_attempt_ask (self, g_strdup_printf (_ ("Your move, from %s. Do you win or lose?"),
                                          self->grid->cells[cell].name));
}

static NimAnswer
solve_outcome (NimAttempt *self, guint cell)
{
  g_autoptr (NimPosition) pair = dup_pair (self, cell);

  return (NimAnswer){ NIM_ANSWER_CHOICE, nim_attempt_get_outcome_choice (self, pair) };
}

static void
create_gaps (NimAttempt *self)
{
  create (self, TRUE);
  nim_attempt_offer (self, _ ("Equal"));
  nim_attempt_offer (self, _ ("Less"));
}

static void
ask_gap (NimAttempt *self, guint cell)
{
  g_autoptr (NimPosition) pair = dup_pair (self, cell);

  nim_attempt_take_position (self, nim_position_with_extra_row (pair, add (self, cell)));
  nim_frame_mark_row (self->frame, NIM_MARK_FOCUS, 2, g_strdup (self->grid->cells[cell].name));
  /* Translators: the sizes of two rows. */
  nim_attempt_ask (self, g_strdup_printf (_ ("Is %1$u ⊕ %2$u equal to %1$u + %2$u, or less?"),
                                          get_a (self, cell), get_b (self, cell)));
}

static NimAnswer
solve_gap (NimAttempt *self, guint cell)
{
  return (NimAnswer){ NIM_ANSWER_CHOICE, add (self, cell) == get_a (self, cell) + get_b (self, cell)
                                             ? CHOICE_EQUAL
                                             : CHOICE_LESS };
}

static char *
explain_gap (NimAttempt *self, NimAnswer given, gboolean right)
{
  guint cell = self->grid->selected;

  /* Translators: both are numbers. */
  return g_strdup_printf (_ ("The missing row is %s, and the ordinary sum is %u."),
                          NIM_NUMBER (add (self, cell)), get_a (self, cell) + get_b (self, cell));
}

static void
fill_gap (NimAttempt *self, guint cell, NimAnswer answer)
{
  g_autofree char *gap = g_strconcat (
      "−", NIM_NUMBER (get_a (self, cell) + get_b (self, cell) - add (self, cell)), NULL);
  gboolean equal = answer.count == CHOICE_EQUAL;

  nim_cell_fill (&self->grid->cells[cell], equal ? "=" : gap,
                 equal ? NIM_CELL_NOTABLE : NIM_CELL_NEUTRAL);
}

static void
create_table (NimAttempt *self)
{
  create (self, TRUE);
  nim_cells_offer_numbers (self, LARGEST_GRID - 1);
  nim_attempt_accept (self, NIM_INPUT_TRIALS);
}

static void
ask_entry (NimAttempt *self, guint cell)
{
  g_autoptr (NimPosition) pair = dup_pair (self, cell);

  nim_attempt_take_position (self, nim_position_with_extra_row (pair, 0));
  nim_frame_mark_row (self->frame, NIM_MARK_FOCUS, 2, g_strdup (_ ("how many?")));
  /* Translators: the sizes of two rows. */
  nim_attempt_ask (self, g_strdup_printf (_ ("Which third row loses with %u and %u?"),
                                          get_a (self, cell), get_b (self, cell)));
}

static NimAnswer
solve_entry (NimAttempt *self, guint cell)
{
  return (NimAnswer){ NIM_ANSWER_CHOICE, add (self, cell) };
}

static char *
explain_entry (NimAttempt *self, NimAnswer given, gboolean right)
{
  g_autofree char *rows = NULL;

  nim_attempt_take_position (self, nim_position_new_with_row (self->position, 2, given.count));
  if (!right)
    return nim_attempt_tell_outcome (self);

  rows = nim_position_write_rows (self->position, 0);
  /* Translators: %s is a position, such as (1, 2, 3). */
  return g_strdup_printf (_ ("The player to move loses from %s."), rows);
}

static const NimCellsKind grids[] = {
  { create_outcomes, ask_outcome, solve_outcome, nim_cells_explain_outcome, nim_cells_fill_outcome,
    bears_on,
    N_ ("The outlined cells are one move away. If one of them is an L, you can leave it to your "
        "opponent and win."),
    .symmetric = TRUE },
  { create_gaps, ask_gap, solve_gap, explain_gap, fill_gap, NULL,
    N_ ("Row C is the missing row. Is it as long as rows A and B laid end to end?"),
    .symmetric = TRUE },
};

/* For a game in which it matters which row is which. */
static const NimCellsKind lopsided = {
  create_outcomes,
  ask_outcome,
  solve_outcome,
  nim_cells_explain_outcome,
  nim_cells_fill_outcome,
  bears_on,
  N_ ("The outlined cells are one move away. If one of them is an L, you can leave it to your "
      "opponent and win."),
};

static const NimCellsKind table = {
  create_table,
  ask_entry,
  solve_entry,
  explain_entry,
  nim_cells_fill_number,
  bears_on,
  N_ ("A number in an outlined cell will not do, since one move would reach that losing position. "
      "Try the smallest that is in none of them."),
  .symmetric = TRUE,
};

static gboolean
is_symmetric (const NimTask *task)
{
  g_autoptr (NimSolver) solver = nim_task_new_solver (task);

  for (guint cell = 0; cell < task->size * task->size; cell++) {
    g_autoptr (NimPosition) pair = dup_rows (task, cell / task->size, cell % task->size);
    g_autoptr (NimPosition) twin = dup_rows (task, cell % task->size, cell / task->size);

    if (nim_solver_judge (solver, pair) != nim_solver_judge (solver, twin))
      return FALSE;
  }

  return TRUE;
}

static gboolean
read_rules (NimTask *task, NimXml *element, GError **error)
{
  if (task->picture.position->n_rows != 2 || task->picture.show != NIM_SHOW_MATCHES)
    return nim_xml_fail (element, error,
                         _ ("A grid takes a position of two rows, and shows only its matches."));
  if (!nim_task_check_position (task, element, task->room, 0, error))
    return FALSE;

  if (!is_symmetric (task))
    task->cells = &lopsided;
  return TRUE;
}

static gboolean
read_size (NimTask *task, NimXml *element, GError **error)
{
  task->size = 4;
  if (task->picture.position != NULL && task->cells != grids)
    return nim_xml_fail (element, error, _ ("<%s> has no attribute “%s”."), element->name,
                         "position");
  if (!nim_xml_take_number (element, "size", 2, LARGEST_GRID, &task->size, error))
    return FALSE;

  task->room = task->cells == grids ? task->size - 1 : LARGEST_GRID - 1;
  return (task->picture.position == NULL || read_rules (task, element, error)) &&
         nim_cells_read (task, element, task->size, task->size, error);
}

static gboolean
read_grid (NimTask *task, NimXml *element, GError **error)
{
  if (!nim_xml_take_word (element, "of", "outcomes gaps", &task->variant, error))
    return FALSE;

  task->cells = &grids[task->variant];
  return read_size (task, element, error);
}

static gboolean
read_table (NimTask *task, NimXml *element, GError **error)
{
  task->cells = &table;
  return read_size (task, element, error);
}

const NimTaskClass nim_task_grid = NIM_CELLS_TASK ("grid", read_grid);
const NimTaskClass nim_task_table = NIM_CELLS_TASK ("table", read_table);
