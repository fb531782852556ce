/* Grids with a cell for each two Nim rows a and b. <grid> colours them by who wins, or by whether
 * a ⊕ b is the ordinary sum. <table> holds a ⊕ b, the third row that makes them lost.
 * A grid of who wins may be given a position of two rows, whose rules it then follows. */

#include "learn/tasks/nim-cells.h"
#include "learn/tasks/nim-sum-grid.h"

enum {
  OF_OUTCOMES,
  OF_GAPS,
  OF_ENTRIES,
};

enum {
  CHOICE_EQUAL,
  CHOICE_LESS,
};

static guint
get_a (const NimAttempt *self, guint cell)
{
  return cell / self->grid->n_columns;
}

static guint
get_b (const NimAttempt *self, guint cell)
{
  return cell % self->grid->n_columns;
}

static guint64
add (NimAttempt *self, guint cell)
{
  return nim_attempt_add (self, get_a (self, cell), get_b (self, cell));
}

static void
ask_gap (NimAttempt *self, guint cell)
{
  g_autoptr (NimPosition) pair = nim_cells_dup_position (self->task, cell);

  nim_attempt_take_position (self, nim_attempt_dup_with_row (pair, add (self, cell)));
  nim_frame_mark_row (self->frame, NIM_MARK_FOCUS, 2, g_strdup (self->grid->cells[cell].name));
  /* Translators: the sizes of two rows. */
  nim_attempt_ask (self, _ ("Is %1$u ⊕ %2$u equal to %1$u + %2$u, or less?"), get_a (self, cell),
                   get_b (self, cell));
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

  /* Translators: the sizes of two rows, their nim-sum, and their ordinary sum. */
  return g_strdup_printf (_ ("Row C shows that %1$u ⊕ %2$u is %3$s, and %1$u + %2$u is %4$u."),
                          get_a (self, cell), get_b (self, cell), NIM_NUMBER (add (self, cell)),
                          get_a (self, cell) + get_b (self, cell));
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
ask_entry (NimAttempt *self, guint cell)
{
  g_autoptr (NimPosition) pair = nim_cells_dup_position (self->task, cell);

  nim_attempt_take_position (self, nim_attempt_dup_with_row (pair, 0));
  nim_frame_mark_row (self->frame, NIM_MARK_FOCUS, 2, g_strdup (_ ("how many?")));
  nim_attempt_ask (self,
                   /* Translators: the sizes of two rows. */
                   _ ("Rows A and B have %u and %u. How many does row C need to make a trap?"),
                   get_a (self, cell), get_b (self, cell));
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

  rows = nim_prose_dup_rows (self->position, 0);
  /* Translators: %s is a position, such as (1, 2, 3). */
  return g_strdup_printf (_ ("%s is a trap."), rows);
}

static void
fill_entry (NimAttempt *self, guint cell, NimAnswer answer)
{
  nim_sum_grid_fill (&self->grid->cells[cell], answer.count);
}

static const NimCellsKind gaps = {
  ask_gap,
  solve_gap,
  explain_gap,
  fill_gap,
  NULL,
  N_ ("Row C is the missing row. Is it as long as rows A and B laid end to end?"),
  { N_ ("Equal"), N_ ("Less") }
};

static const NimCellsKind entries = {
  ask_entry,
  solve_entry,
  explain_entry,
  fill_entry,
  nim_cells_lead_to,
  N_ ("The numbers in the outlined cells are no good, because one move would leave a trap. Try "
      "the smallest number that’s left."),
  .inputs = NIM_INPUT_TRIALS
};

/* In some games it matters which row is which. */
static gboolean
is_symmetric (const NimTask *task, guint size)
{
  g_autoptr (NimSolver) solver = nim_task_new_solver (task);

  for (guint cell = 0; cell < size * size; cell++) {
    g_autoptr (NimPosition) pair = nim_cells_dup_position (task, cell);
    g_autoptr (NimPosition) twin = nim_cells_dup_position (task, cell % size * size + cell / size);

    if (nim_solver_judge (solver, pair) != nim_solver_judge (solver, twin))
      return FALSE;
  }

  return TRUE;
}

static gboolean
read_task (NimTask *task, NimXml *element, GError **error)
{
  static const NimCellsKind *const kinds[] = { &nim_cells_outcomes, &gaps, &entries };
  NimCellsTask *self = (NimCellsTask *) task;
  const NimPosition *position = task->spec.position;
  guint size = 4;

  if (g_str_equal (element->name, "table"))
    task->variant = OF_ENTRIES;
  else if (!nim_xml_take_word (element, "of", "outcomes gaps", &task->variant, error))
    return FALSE;

  if (position != NULL && task->variant != OF_OUTCOMES)
    return nim_xml_fail (element, error, _ ("<%s> has no attribute “%s”."), element->name,
                         "position");
  if (!nim_xml_take_number (element, "size", 2, NIM_LARGEST_SUM_GRID, &size, error))
    return FALSE;
  if (position != NULL && (position->n_rows != 2 || task->spec.show != NIM_SHOW_MATCHES))
    return nim_xml_fail (element, error,
                         _ ("A grid takes a position of two rows, and shows only its matches."));

  task->room = task->variant == OF_OUTCOMES ? size - 1 : NIM_LARGEST_SUM_GRID - 1;
  if (position != NULL && !nim_task_check_position (task, element, 0, error))
    return FALSE;

  self->kind = *kinds[task->variant];
  self->n_lines = self->n_columns = size;
  self->symmetric = position == NULL || is_symmetric (task, size);
  return nim_cells_read (self, element, error);
}

static NimGrid *
create_pairs (guint size)
{
  NimGrid *grid = nim_grid_new (NIM_GRID_SQUARE, size, size, "A╲B");

  for (guint cell = 0; cell < size * size; cell++)
    grid->cells[cell].name = g_strdup_printf ("(%u, %u)", cell / size, cell % size);
  return grid;
}

static void
start (NimAttempt *self)
{
  guint size = nim_cells_get_task (self)->n_lines;

  self->grid = self->task->variant == OF_OUTCOMES ? create_pairs (size) : nim_sum_grid_new (size);
  if (self->task->variant == OF_ENTRIES)
    nim_attempt_offer_numbers (self, NIM_LARGEST_SUM_GRID - 1);
  nim_cells_start (self);
}

const NimTaskClass nim_task_grid = NIM_CELLS_TASK ("grid", read_task, start);
const NimTaskClass nim_task_sum_grid = NIM_CELLS_TASK ("table", read_task, start);
