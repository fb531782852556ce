/* Where things are in a layout that has been computed. */

#include <math.h>

#include "draw/nim-layout.h"

/* The index of the terraced part that holds @row, or n_terraced. */
static guint
find_terraced (const NimLayout *self, guint row)
{
  guint i = 0;

  while (i < self->n_terraced && row - self->terraced[i].first_row >= self->terraced[i].n_rows)
    i++;

  return i;
}

guint
nim_layout_get_place (const NimLayout *self, guint row)
{
  guint i = find_terraced (self, row);

  return i < self->n_terraced ? 2 * self->terraced[i].first_row + self->terraced[i].n_rows - 1 - row
                              : row;
}

double
nim_layout_get_indent (const NimLayout *self, guint row)
{
  guint i = find_terraced (self, row);

  return i < self->n_terraced ? (row - self->terraced[i].first_row) * self->step_width : 0;
}

gboolean
nim_layout_leaves_out (const NimLayout *self, guint place)
{
  for (guint i = 0; i < self->n_picked; i++) {
    if (self->picked[i] == place)
      return FALSE;
  }

  return self->n_picked > 0;
}

guint
nim_layout_get_line (const NimLayout *self, guint place)
{
  guint line = place;

  for (guint i = 1; self->n_picked > 0 && i <= place; i++)
    line -= nim_layout_leaves_out (self, i) && nim_layout_leaves_out (self, i - 1);
  return line;
}

NimBox
nim_layout_get_row (const NimLayout *self, guint row)
{
  guint order = nim_layout_get_place (self, row);
  guint lane = self->split > 0 ? order >= self->split : order / self->rows_in_lane;
  guint place = self->split > 0 ? order - lane * self->split
                                : nim_layout_get_line (self, order % self->rows_in_lane);

  return (NimBox){ self->rows.x + lane * self->lane_step, self->rows.y + place * self->row_height,
                   self->rows.width, self->row_height };
}

NimBox
nim_layout_get_name (const NimLayout *self)
{
  double height = MIN (round (self->font * 1.85), self->row_height);

  return (NimBox){ round (self->font * 0.3), round ((self->row_height - height) / 2),
                   self->name_width, height };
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
