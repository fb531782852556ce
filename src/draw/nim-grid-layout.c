#include "draw/nim-grid-layout.h"

#include <math.h>

/* In sizes of the font. */
#define ARCS 1.8
#define COMPACT_LINE 1.85
#define LINE 2.2
#define TALLEST_LINE 3.2
#define ROOMY_STRIP 11.0
#define HIGHEST_ARCS 5.0
#define LARGEST_SQUARE 4.0
#define GAP 1.5
#define MARGIN 0.5

static double
measure_above (const NimGrid *grid)
{
  return grid->kind == NIM_GRID_STRIP ? ARCS : NIM_GRID_HEADING + 0.2;
}

static double
measure_below (const NimGrid *grid)
{
  return (grid->kind == NIM_GRID_STRIP ? NIM_GRID_HEADING : 0) +
         (grid->caption != NULL ? NIM_GRID_HEADING : 0) + MARGIN / 2;
}

double
nim_grid_layout_measure (const NimGrid *grid, double font, gboolean compact)
{
  double lines = grid->n_lines * (compact ? COMPACT_LINE : LINE);
  double braces = !compact && grid->period.period > 1 ? NIM_GRID_BRACE : 0;

  return ceil (font * (measure_above (grid) + lines + braces + measure_below (grid)));
}

static double
measure_line_headings (const NimPen *pen, const NimGrid *grid, double font)
{
  double widest = nim_pen_measure (pen, grid->corner, font, FALSE);

  for (guint line = 0; line < grid->n_lines; line++)
    widest = MAX (widest, nim_pen_measure (pen, grid->line_headings[line], font, TRUE));

  return widest + font * MARGIN;
}

static double
measure_column (const NimGridLayout *self, const NimPen *pen, const NimGrid *grid, guint column)
{
  double widest = nim_pen_measure (pen, grid->column_headings[column], self->font, TRUE);

  for (guint line = 0; line < grid->n_lines; line++) {
    const char *text = nim_grid_get_cell (grid, line, column)->text;

    if (text != NULL)
      widest = MAX (widest, nim_pen_measure (pen, text, self->text_size, TRUE));
  }

  return MAX (widest + self->font, self->area.height / grid->n_lines * 1.05);
}

/* Makes each column as wide as its text. If that is too wide, a sheet leaves some out, and a strip
 * narrows them all. */
static void
fit_columns (NimGridLayout *self, const NimPen *pen, const NimGrid *grid, double room)
{
  double gap = self->font * GAP;
  guint hidden = 0;
  double x = 0;
  double scale;

  for (guint column = 0; column < grid->n_columns; column++)
    self->widths[column] = measure_column (self, pen, grid, column);
  if (grid->kind == NIM_GRID_SHEET)
    hidden = nim_grid_count_hidden (grid, self->widths, gap, room);

  for (guint column = 0; column < grid->n_columns; column++) {
    if (column >= 1 && column <= hidden)
      self->widths[column] = 0;
    if (nim_grid_has_gap_before (grid, column) || (hidden > 0 && column == hidden + 1))
      x += gap;
    self->lefts[column] = x;
    x += self->widths[column];
  }

  scale = MIN (room / x, 1);
  for (guint column = 0; column < grid->n_columns; column++) {
    self->lefts[column] *= scale;
    self->widths[column] *= scale;
  }
  self->area.width = x * scale;
  self->text_size = MAX (self->text_size * scale, MIN (self->text_size, self->font));
}

static void
fit_squares (NimGridLayout *self, const NimGrid *grid, double width, double height)
{
  double side = floor (MIN (width / grid->n_columns, height / grid->n_lines));

  side = CLAMP (side, 2, ceil (self->font * LARGEST_SQUARE));
  for (guint column = 0; column < grid->n_columns; column++) {
    self->lefts[column] = column * side;
    self->widths[column] = side;
  }
  self->area.width = grid->n_columns * side;
  self->area.height = grid->n_lines * side;
  self->text_size = side * 0.48;
}

/* The headings of large squares grow with them, and so does a strip that has room to spare. */
static double
choose_font (const NimGrid *grid, double width, double height, double smallest)
{
  double side = MIN (width / (grid->n_columns + 1), height / (grid->n_lines + 1));

  if (grid->kind == NIM_GRID_STRIP)
    return CLAMP (MIN (width / (grid->n_columns + 2) / TALLEST_LINE, height / ROOMY_STRIP),
                  smallest, smallest * 2);
  return grid->kind == NIM_GRID_SQUARE ? CLAMP (side * 0.3, smallest, smallest * 1.7) : smallest;
}

NimGridLayout
nim_grid_layout_compute (const NimPen *pen, const NimGrid *grid, double width, double height,
                         double smallest_font)
{
  double font = choose_font (grid, width, height, smallest_font);
  NimGridLayout self = { .font = font, .headroom = font * measure_above (grid) };
  gboolean braced =
      grid->period.period > 1 && height + 1 >= nim_grid_layout_measure (grid, font, FALSE);
  double below = font * (measure_below (grid) + (braced ? NIM_GRID_BRACE : 0));
  double left = measure_line_headings (pen, grid, font);
  double room = MAX (width - left - 2 * font * MARGIN, 1);
  double tallest = MAX (height - self.headroom - below, 1);

  if (grid->kind == NIM_GRID_SQUARE || grid->kind == NIM_GRID_PLANE) {
    fit_squares (&self, grid, room, tallest);
  } else {
    self.area.height = MIN (tallest, grid->n_lines * font * TALLEST_LINE);
    if (grid->kind == NIM_GRID_STRIP)
      self.area.height = MIN (self.area.height, MAX (room / grid->n_columns * 1.2, font * LINE));
    self.text_size = self.area.height / grid->n_lines * 0.52;
    fit_columns (&self, pen, grid, room);
  }

  if (grid->kind == NIM_GRID_STRIP) {
    double extra = MIN (tallest - self.area.height, font * (HIGHEST_ARCS - ARCS));

    self.headroom += extra;
    tallest -= extra;
  }

  self.has_braces = braced;
  self.area.x = round ((width - self.area.width + left) / 2);
  self.area.y = round (self.headroom + (tallest - self.area.height) / 2);
  for (guint column = 0; column < grid->n_columns; column++)
    self.lefts[column] += self.area.x;
  self.caption =
      (NimBox){ font * MARGIN,
                self.area.y + self.area.height + below - font * (NIM_GRID_HEADING + MARGIN / 2),
                width - 2 * font * MARGIN, font * NIM_GRID_HEADING };
  return self;
}

NimBox
nim_grid_layout_get_box (const NimGridLayout *self, const NimGrid *grid, guint cell)
{
  guint line = cell / grid->n_columns;
  guint column = cell % grid->n_columns;
  double height = self->area.height / grid->n_lines;

  return (NimBox){ self->lefts[column], self->area.y + line * height, self->widths[column],
                   height };
}
