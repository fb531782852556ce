#include "teach/talk/nim-grid-picture.h"

static void
paint_cell (const NimPen *pen, const NimGridCell *cell, gboolean selected, NimBox box, NimInk ink)
{
  const NimPalette *palette = pen->palette;
  gboolean filled = cell->state == NIM_GRID_FILLED;
  gboolean related = filled && cell->related;
  double radius = box.height * 0.16;

  if (selected)
    nim_pen_fill (pen, box, radius, palette->accent, 1);
  else if (cell->shaded || cell->state == NIM_GRID_OPEN)
    nim_pen_fill (pen, box, radius, cell->shaded ? palette->columns[1] : palette->accent,
                  cell->shaded ? 2 * NIM_TINT : NIM_TINT / 2);
  nim_pen_outline (pen, box, radius, box.height * (related ? 0.06 : 0.02), palette->text,
                   related                         ? 1
                   : cell->state == NIM_GRID_BLANK ? 0.12
                                                   : 0.35);

  ink.color = selected ? palette->table : palette->text;
  ink.bold = selected || cell->shaded || related;
  nim_pen_write (pen,
                 filled     ? cell->text
                 : selected ? "?"
                            : "",
                 box.x + box.width / 2, box.y + box.height / 2, ink);
}

void
nim_grid_paint (const NimPen *pen, const NimGrid *grid, double width, double height)
{
  /* The heading of a strip's one row is a word. */
  double heading = grid->n_rows == 1 ? 2.4 : 1;
  double side = MIN (width / (grid->n_columns + heading), height / (grid->n_rows + 1));
  double left = (width - side * (grid->n_columns - heading)) / 2;
  double top = (height - side * (grid->n_rows - 1)) / 2;
  NimInk ink = { .size = side * 0.48, .bold = TRUE, .color = pen->palette->dim, .align = 0.5 };

  nim_pen_write (pen, grid->corner, left - side * heading / 2, top - side / 2, ink);
  for (guint column = 0; column < grid->n_columns; column++)
    nim_pen_write (pen, grid->column_labels->pdata[column], left + (column + 0.5) * side,
                   top - side / 2, ink);

  for (guint row = 0; row < grid->n_rows; row++) {
    nim_pen_write (pen, grid->row_labels->pdata[row], left - side * heading / 2,
                   top + (row + 0.5) * side, ink);
    for (guint column = 0; column < grid->n_columns; column++) {
      guint index = row * grid->n_columns + column;
      NimBox box = { left + column * side, top + row * side, side, side };

      paint_cell (pen, &grid->cells[index], index == grid->selected,
                  nim_box_inset (box, side * 0.04), ink);
    }
  }
}
