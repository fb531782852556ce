/* <digits>: write the bundles of each row as binary digits, and with several rows the nim-sum. */

#include "learn/tasks/nim-cells.h"

static guint
get_row (const NimAttempt *self, guint cell)
{
  return cell / nim_cells_get_task (self)->n_columns;
}

static guint
get_column (const NimAttempt *self, guint cell)
{
  guint n_columns = nim_cells_get_task (self)->n_columns;

  return n_columns - 1 - cell % n_columns;
}

static gboolean
is_total (const NimAttempt *self, guint cell)
{
  return get_row (self, cell) == self->position->n_rows;
}

/* How many bundles the cell stands for: those of its row, or of its whole column. */
static guint
count_bundles (const NimAttempt *self, guint cell)
{
  guint count = 0;

  for (guint row = 0; row < self->position->n_rows; row++) {
    if (is_total (self, cell) || row == get_row (self, cell))
      count += (guint) (self->position->rows[row] >> get_column (self, cell) & 1);
  }

  return count;
}

static void
start (NimAttempt *self)
{
  NimGrid *grid = nim_grid_new (NIM_GRID_SQUARE, nim_cells_get_task (self)->n_lines,
                                nim_cells_get_task (self)->n_columns, "");

  self->grid = grid;
  for (guint line = 0; line < grid->n_lines; line++)
    nim_grid_set_line_heading (grid, line,
                               line < self->position->n_rows ? NIM_ROW_NAME (line) : "⊕");
  for (guint cell = 0; cell < grid->n_columns; cell++) {
    g_autofree char *power = nim_dup_power (get_column (self, cell));

    nim_grid_set_column_heading (grid, cell, power);
  }

  for (guint cell = 0; cell < grid->n_lines * grid->n_columns; cell++) {
    g_autofree char *column = nim_dup_column_name (get_column (self, cell));

    grid->cells[cell].name =
        is_total (self, cell)
            /* Translators: these name a cell. The last %s is a column's name, such as "4s". */
            ? g_strdup_printf (_ ("Nim-sum, %s"), column)
            /* Translators: a row's letter, and a binary column such as "4s". */
            : g_strdup_printf (_ ("Row %s, %s"), NIM_ROW_NAME (get_row (self, cell)), column);
  }
  nim_attempt_offer_numbers (self, 1);
  nim_cells_start (self);
}

static void
ask (NimAttempt *self, guint cell)
{
  g_autofree char *column = nim_dup_column_name (get_column (self, cell));
  NimFrame *frame = nim_attempt_reset_board (self);

  frame->focus = nim_bit (get_column (self, cell));
  if (is_total (self, cell)) {
    /* Translators: %s names a binary column, such as "4s". */
    nim_attempt_ask (self, _ ("Which digit does the nim-sum have in the %s column?"), column);
    return;
  }

  if (self->position->n_rows > 1)
    nim_frame_mark_row (frame, NIM_MARK_FOCUS, get_row (self, cell), NULL);
  /* Translators: a row's size, and a binary column such as "4s". */
  nim_attempt_ask (self, _ ("Which digit does %s have in the %s column?"),
                   NIM_NUMBER (self->position->rows[get_row (self, cell)]), column);
}

static NimAnswer
solve (NimAttempt *self, guint cell)
{
  return (NimAnswer){ NIM_ANSWER_CHOICE, count_bundles (self, cell) % 2 };
}

static char *
explain (NimAttempt *self, NimAnswer given, gboolean right)
{
  guint cell = self->grid->selected;
  guint count = count_bundles (self, cell);
  guint64 bundle = nim_bit (get_column (self, cell));

  nim_attempt_show (self, self->position, is_total (self, cell) ? NIM_SHOW_PAIRS : NIM_SHOW_BUNDLES)
      ->focus = bundle;
  if (is_total (self, cell))
    return g_strdup_printf (count % 2 == 1
                                /* Translators: %s is a number of matches. */
                                ? _ ("One bundle of %s has no partner, so the digit is 1.")
                                /* Translators: %s is a number of matches. */
                                : _ ("No bundle of %s is left over, so the digit is 0."),
                            NIM_NUMBER (bundle));
  /* Translators: a row's size, and a power of two. */
  return g_strdup_printf (count == 1 ? _ ("%s makes a bundle of %s, so the digit is 1.")
                                     /* Translators: a row's size, and a power of two. */
                                     : _ ("%s makes no bundle of %s, so the digit is 0."),
                          NIM_NUMBER (self->position->rows[get_row (self, cell)]),
                          NIM_NUMBER (bundle));
}

static void
fill (NimAttempt *self, guint cell, NimAnswer answer)
{
  nim_cell_fill (&self->grid->cells[cell], NIM_NUMBER (answer.count),
                 is_total (self, cell) && answer.count == 1 ? NIM_CELL_NOTABLE : NIM_CELL_NEUTRAL);
}

static gboolean
bears_on (NimAttempt *self, guint cell, guint other)
{
  return is_total (self, cell) && other < cell &&
         get_column (self, other) == get_column (self, cell);
}

static const NimCellsKind kind = {
  ask,
  solve,
  explain,
  fill,
  bears_on,
  N_ ("A row’s digit is 1 if it has a bundle of that size, largest first. The nim-sum’s digit is 1 "
      "if the column holds an odd number of 1s.")
};

static gboolean
read_task (NimTask *task, NimXml *element, GError **error)
{
  NimCellsTask *self = (NimCellsTask *) task;
  const NimPosition *position = task->spec.position;

  if (position == NULL || !nim_position_is_plain_nim (position))
    return nim_xml_fail (element, error, _ ("<digits> takes a position of plain Nim."));

  self->kind = kind;
  self->n_lines = position->n_rows > 1 ? position->n_rows + 1 : 1;
  self->n_columns = nim_count_digits (nim_position_get_longest_row (position));
  return nim_cells_read (self, element, error);
}

const NimTaskClass nim_task_digits = NIM_CELLS_TASK ("digits", read_task, start);
