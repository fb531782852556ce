#include "draw/nim-grid-paint.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/nim-text.h"
#include "draw/nim-cell-paint.h"

typedef struct {
  const NimPen *pen;
  const NimGrid *grid;
  const NimGridLayout *layout;
} Painting;

static NimBox
get_box (const Painting *self, guint cell)
{
  return nim_grid_layout_get_box (self->layout, self->grid, cell);
}

/* A plane's headings may be too close to be all written. They are then counted off in steps of
 * @needed pixels from the @selected one. */
static gboolean
has_room (const Painting *self, guint index, guint selected, double needed)
{
  guint stride =
      self->grid->kind == NIM_GRID_PLANE ? (guint) ceil (needed / self->layout->widths[0]) : 1;

  return index % stride == (selected != NIM_NO_CELL ? selected % stride : 0);
}

/* The middle of the line of column headings. Arcs take the room above a strip. */
static double
get_heading_level (const Painting *self)
{
  const NimBox *area = &self->layout->area;
  double half = self->layout->font * NIM_GRID_HEADING / 2;

  return self->grid->kind == NIM_GRID_STRIP ? area->y + area->height + half : area->y - half;
}

static void
paint_column_headings (const Painting *self)
{
  const NimGrid *grid = self->grid;
  const NimGridLayout *layout = self->layout;
  const NimPalette *palette = self->pen->palette;
  guint selected = grid->selected != NIM_NO_CELL ? grid->selected % grid->n_columns : NIM_NO_CELL;
  double needed =
      layout->font * 0.3 +
      nim_pen_measure (self->pen, grid->column_headings[grid->n_columns - 1], layout->font, TRUE);
  double end = layout->area.x; /* Of the column before. */

  for (guint column = 0; column < grid->n_columns; column++) {
    NimBox box = get_box (self, column);
    NimInk ink = { .size = layout->font,
                   .bold = column == selected,
                   .color = column == selected ? palette->accent : palette->dim,
                   .align = 0.5,
                   .width = grid->kind == NIM_GRID_PLANE ? 0 : box.width };

    if (box.width <= 0)
      continue;
    if (box.x > end + 1)
      nim_pen_label (self->pen, "…", (end + box.x) / 2, layout->area.y + layout->area.height / 2,
                     layout->font, 0.5, FALSE);
    end = box.x + box.width;

    if (has_room (self, column, selected, needed))
      nim_pen_write (self->pen, grid->column_headings[column], box.x + box.width / 2,
                     get_heading_level (self), ink);
  }
}

static void
paint_line_headings (const Painting *self)
{
  const NimGrid *grid = self->grid;
  const NimBox *area = &self->layout->area;
  double font = self->layout->font;
  double x = area->x - font * 0.5;
  guint selected = grid->selected != NIM_NO_CELL && grid->n_lines > 1
                       ? grid->selected / grid->n_columns
                       : NIM_NO_CELL;

  for (guint line = 0; line < grid->n_lines; line++) {
    NimBox box = get_box (self, line * grid->n_columns);

    if (has_room (self, line, selected, font * 1.1))
      nim_pen_label (self->pen, grid->line_headings[line], x, box.y + box.height / 2, font, 1,
                     line == selected);
  }

  nim_pen_label (self->pen, grid->corner, x, get_heading_level (self), font, 1, FALSE);
}

/* Spans the columns from @first to @last of a strip, which lie in one period. An end has a hook if
 * the period ends there too. */
static void
paint_brace (const Painting *self, guint first, guint last)
{
  const NimPen *pen = self->pen;
  const NimPeriod *period = &self->grid->period;
  double font = self->layout->font;
  double left = self->layout->lefts[first] + font * 0.25;
  double right = self->layout->lefts[last] + self->layout->widths[last] - font * 0.25;
  double middle = (left + right) / 2;
  double y = get_heading_level (self) + font * NIM_GRID_BRACE * 1.1;
  double thickness = font * 0.1;
  /* Translators: %s is the length of a period. */
  g_autofree char *label = g_strdup_printf (_ ("period %s"), NIM_GROUPED (period->period));
  double gap = nim_pen_measure (pen, label, font, FALSE) + font;

  if (gap + font * 0.8 < right - left)
    nim_pen_label (pen, label, middle, y, font, 0.5, FALSE);
  else
    gap = 0;

  nim_pen_line (pen, left, y, middle - gap / 2, y, thickness, pen->palette->dim, 1);
  nim_pen_line (pen, middle + gap / 2, y, right, y, thickness, pen->palette->dim, 1);
  if ((self->grid->sizes[first] - period->preperiod) % period->period == 0)
    nim_pen_line (pen, left, y - font * 0.45, left, y + thickness / 2, thickness, pen->palette->dim,
                  1);
  if ((self->grid->sizes[last] + 1 - period->preperiod) % period->period == 0)
    nim_pen_line (pen, right, y - font * 0.45, right, y + thickness / 2, thickness,
                  pen->palette->dim, 1);
}

/* They stop at the first gap, beyond which a piece of a brace would mean nothing. */
static void
paint_braces (const Painting *self)
{
  const NimGrid *grid = self->grid;
  guint first = 0;

  for (guint next = 1; next <= grid->n_columns; next++) {
    gboolean at_end = next == grid->n_columns || nim_grid_has_gap_before (grid, next);

    if (grid->sizes[first] < grid->period.preperiod) {
      first = next;
    } else if (at_end || (grid->sizes[next] - grid->period.preperiod) % grid->period.period == 0) {
      paint_brace (self, first, next - 1);
      first = next;
    }
    if (at_end)
      return;
  }
}

/* An arrowhead with its tip at @x and @y. @dx and @dy lead from its base to there. */
static void
paint_arrowhead (const NimPen *pen, double x, double y, double dx, double dy, NimColor color)
{
  NimPoint corners[] = { { x, y },
                         { x - dx + dy * 0.58, y - dy - dx * 0.58 },
                         { x - dx - dy * 0.58, y - dy + dx * 0.58 } };

  nim_pen_path (pen, corners, G_N_ELEMENTS (corners), 0, color, 1);
}

/* Over a strip, from the selected cell to @cell. The further it goes, the higher it rises. */
static void
paint_arc (const Painting *self, guint cell)
{
  const NimPen *pen = self->pen;
  NimBox from = get_box (self, self->grid->selected);
  NimBox to = get_box (self, cell);
  double start = from.x + from.width / 2;
  double end = to.x + to.width / 2;
  double distance = fabs ((double) self->grid->selected - cell);
  double rise = self->layout->headroom * 1.1 * (1 - 0.5 * exp ((1 - distance) / 4));
  double barb = to.height * 0.11;
  NimPoint arc[] = { { start, to.y },
                     { start - barb, to.y - rise, TRUE },
                     { end, to.y - rise, TRUE },
                     { end, to.y - barb } };

  nim_pen_path (pen, arc, G_N_ELEMENTS (arc), MAX (to.height * 0.035, 1.2), pen->palette->accent,
                1);
  paint_arrowhead (pen, end, to.y, 0, barb * 1.7, pen->palette->accent);
}

/* Straight across the cells, from the selected one to @cell. */
static void
paint_arrow (const Painting *self, guint cell)
{
  NimBox from = get_box (self, self->grid->selected);
  NimBox to = get_box (self, cell);
  double length = hypot (to.x - from.x, to.y - from.y);
  double dx = (to.x - from.x) / length * to.width;
  double dy = (to.y - from.y) / length * to.width;
  double x = to.x + to.width / 2 - dx * 0.4;
  double y = to.y + to.height / 2 - dy * 0.4;
  NimPoint shaft[] = { { from.x + from.width / 2, from.y + from.height / 2 },
                       { x - dx * 0.3, y - dy * 0.3 } };

  nim_pen_path (self->pen, shaft, G_N_ELEMENTS (shaft), MAX (to.width * 0.11, 1.5),
                self->pen->palette->winning, 1);
  paint_arrowhead (self->pen, x, y, dx * 0.45, dy * 0.45, self->pen->palette->winning);
}

/* A cell with nothing in it is filled, to be found at a glance. Any other gets a ring. */
static void
paint_selection (const Painting *self)
{
  const NimPalette *palette = self->pen->palette;
  NimCellState state = self->grid->cells[self->grid->selected].state;
  NimBox box = get_box (self, self->grid->selected);

  if (state == NIM_CELL_FILLED)
    nim_cell_paint_ring (self->pen, box);
  else
    nim_pen_fill (self->pen, nim_box_inset (box, box.height * 0.04), box.height * 0.18,
                  palette->accent, 1);
  if (state == NIM_CELL_OPEN)
    nim_pen_write_in (self->pen, "?", box,
                      (NimInk){ self->layout->text_size, .bold = TRUE, .color = palette->felt });
}

static void
paint_caption (const Painting *self)
{
  const NimGrid *grid = self->grid;
  NimBox box = self->layout->caption;
  NimInk ink = { .size = self->layout->font, .color = self->pen->palette->dim, .width = box.width };
  g_autofree char *caption =
      grid->sizes != NULL && grid->sizes[grid->n_columns - 1] > NIM_LONGEST_SIZE_IN_FULL
          /* Translators: %s is like "Proved to repeat every 3". */
          ? g_strdup_printf (_ ("n is the row’s size. %s"), grid->caption)
          : g_strdup (grid->caption);

  nim_pen_write_in (self->pen, caption, box, ink);
}

void
nim_grid_paint (const NimPen *pen, const NimGrid *grid, const NimGridLayout *layout)
{
  Painting self = { pen, grid, layout };
  guint n_cells = grid->n_lines * grid->n_columns;

  for (guint cell = 0; cell < n_cells; cell++) {
    if (get_box (&self, cell).width > 0)
      nim_cell_paint (pen, &grid->cells[cell], grid->cells[cell].text, get_box (&self, cell),
                      layout->text_size);
  }

  for (guint cell = 0; grid->selected != NIM_NO_CELL && cell < n_cells; cell++) {
    if (grid->kind == NIM_GRID_STRIP && grid->cells[cell].related)
      paint_arc (&self, cell);
    else if (grid->cells[cell].target)
      paint_arrow (&self, cell);
  }
  if (grid->selected != NIM_NO_CELL)
    paint_selection (&self);

  paint_column_headings (&self);
  paint_line_headings (&self);
  if (layout->has_braces)
    paint_braces (&self);
  if (grid->caption != NULL)
    paint_caption (&self);
}

void
nim_grid_paint_in (const NimPen *pen, const NimGrid *grid, NimBox box, double font)
{
  NimPen in_box = nim_pen_at (pen, box.x, box.y);
  NimGridLayout layout = nim_grid_layout_compute (pen, grid, box.width, box.height, font);

  if (box.width > 0 && box.height > 0)
    nim_grid_paint (&in_box, grid, &layout);
}
