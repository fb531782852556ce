/* Where things are in a layout that has been computed. */

#include <math.h>

#include "draw/nim-layout-private.h"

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

static gboolean
lies_along_line (const NimLayout *self, const NimPart *part)
{
  return self->keeps_gaps && nim_rule_splits (part->rule);
}

gboolean
nim_layout_is_piece (const NimLayout *self, const NimPart *part)
{
  return part->place.piece > 0 && lies_along_line (self, part);
}

static gboolean
continues_line (const NimLayout *self, const NimPart *part)
{
  return part->place.piece > 1 && lies_along_line (self, part);
}

const NimPart *
nim_layout_get_first_piece (const NimLayout *self, const NimPart *part)
{
  while (continues_line (self, part))
    part--;

  return part;
}

const NimPart *
nim_layout_get_last_piece (const NimLayout *self, const NimPart *part)
{
  const NimPart *end = self->position->parts + self->position->n_parts;

  while (part + 1 < end && continues_line (self, part + 1))
    part++;

  return part;
}

double
nim_layout_get_indent (const NimLayout *self, guint row)
{
  const NimPart *part = nim_position_get_part (self->position, row);
  guint i = find_terraced (self, row);

  if (lies_along_line (self, part))
    return (double) (part->place.skipped + part->place.gaps) * self->pitch;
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
  for (guint i = 0; self->keeps_gaps && i < self->position->n_parts; i++) {
    const NimPart *part = &self->position->parts[i];

    line -= part->first_row <= place && continues_line (self, part);
  }

  return line;
}

/* The lane that holds @row, and in @line how far down it that is. */
static guint
find_lane (const NimLayout *self, guint row, guint *line)
{
  guint place = nim_layout_get_place (self, row);
  guint from_top = nim_layout_get_line (self, place);

  if (self->split > 0) {
    *line = from_top - (place >= self->split ? nim_layout_get_line (self, self->split) : 0);
    return place >= self->split;
  }

  *line = from_top % self->rows_in_lane;
  return from_top / self->rows_in_lane;
}

gboolean
nim_layout_opens_run (const NimLayout *self, const NimPart *part)
{
  guint line;

  if (part->first_row == 0 || !nim_part_continues (part, part - 1))
    return TRUE;

  return self->rows_in_lane < self->n_lines &&
         find_lane (self, part->first_row, &line) != find_lane (self, part->first_row - 1, &line);
}

double
nim_layout_measure_captions (const NimLayout *self, guint row)
{
  double height = 0;

  for (guint i = 0; self->rule_height > 0 && i <= nim_position_find_part (self->position, row); i++)
    height += nim_layout_opens_run (self, &self->position->parts[i]) ? self->rule_height : 0;

  return height;
}

NimBox
nim_layout_get_row (const NimLayout *self, guint row)
{
  guint line;
  guint lane = find_lane (self, row, &line);

  return (NimBox){ self->rows.x + lane * self->lane_step,
                   self->rows.y + line * self->row_height + nim_layout_measure_captions (self, row),
                   self->rows.width, self->row_height };
}

double
nim_layout_get_middle (const NimLayout *self)
{
  return (self->row_height - self->tag_height - self->note_height) / 2;
}

NimBox
nim_layout_get_name (const NimLayout *self)
{
  double height = MIN (round (self->font * 1.85), 2 * nim_layout_get_middle (self));
  double y = nim_layout_get_middle (self) - (self->count_is_stacked ? self->font * 0.8 : 0);

  return (NimBox){ round (self->font * 0.3), round (y - height / 2), self->name_width, height };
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
