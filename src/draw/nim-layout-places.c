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
