/* Which columns of the binary table are on show, and where. */

#include <math.h>

#include "draw/nim-layout-private.h"

/* The bits from @low up to, but not including, @high. */
static guint64
get_run (guint low, guint high)
{
  return (nim_bit (high) - 1) & ~(nim_bit (low) - 1);
}

/* The lowest columns always stay. The rest are turned like pages, to the one with the highest
 * column in focus, so that pointing along a page does not move it. */
guint64
nim_choose_hidden_columns (const NimFrame *frame, guint n_cells)
{
  guint n_columns = frame->n_columns;
  guint staying = n_cells / 3;
  guint page = n_cells - staying - 2; /* Two cells hold the dots on either side. */
  guint focus = nim_count_digits (frame->focus & nim_frame_get_columns (frame)) - 1;
  guint end;

  if (n_columns <= n_cells)
    return 0;

  end = n_columns - page - 1;
  if (focus >= end || focus < staying)
    return get_run (staying, end);

  end -= (end - 1 - focus) / page * page;
  if (end < n_cells)
    return get_run (n_cells - 1, n_columns);
  return get_run (staying, end - page) | get_run (end, n_columns);
}

guint
nim_layout_get_cell (const NimLayout *self, guint column)
{
  guint64 sharing = self->hidden & self->hidden << 1;
  guint cell = column;

  for (sharing &= G_MAXUINT64 >> (63 - column); sharing != 0; sharing &= sharing - 1)
    cell--;

  return cell;
}

guint
nim_layout_count_cells (const NimLayout *self, const NimFrame *frame)
{
  return frame->n_columns > 0 ? nim_layout_get_cell (self, frame->n_columns - 1) + 1 : 0;
}

double
nim_layout_get_digit_x (const NimLayout *self, const NimFrame *frame, guint column)
{
  guint from_left = nim_layout_count_cells (self, frame) - nim_layout_get_cell (self, column);

  return self->digits_x + (from_left - 0.5) * self->cell_width;
}

guint64
nim_layout_find_column (const NimLayout *self, const NimFrame *frame, double x)
{
  for (guint column = 0; frame->table >= NIM_TABLE_POWERS && column < frame->n_columns; column++) {
    if (fabs (x - nim_layout_get_digit_x (self, frame, column)) <= self->cell_width / 2 ||
        (frame->bundled && column < self->n_trays &&
         fabs (x - self->tray_x[column]) <= self->tray_width[column] / 2))
      return nim_bit (column) & ~self->hidden;
  }

  return 0;
}
