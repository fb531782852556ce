/* A diagram with a square for each pair of sizes, beside the rows. The corner is at the bottom
 * left, so that a move goes left, down or both. */

#include <math.h>

#include "base/nim-text.h"
#include "draw/nim-paint-private.h"

typedef struct {
  const NimDiagram *diagram;
  double left;
  double bottom;
  double cell;
} Grid;

static NimBox
get_square (const Grid *grid, NimSquare square)
{
  return (NimBox){ grid->left + square.x * grid->cell, grid->bottom - (square.y + 1) * grid->cell,
                   grid->cell, grid->cell };
}

static gboolean
is_one_move_from (NimSquare square, NimSquare current)
{
  return square.x <= current.x && square.y <= current.y &&
         (square.x == current.x || square.y == current.y ||
          current.x - square.x == current.y - square.y);
}

static void
paint_squares (const NimPen *pen, const Grid *grid)
{
  const NimDiagram *diagram = grid->diagram;
  double length = diagram->side * grid->cell;

  for (guint i = 0; diagram->has_current && i < diagram->side * diagram->side; i++) {
    NimSquare square = { i % diagram->side, i / diagram->side };

    if (is_one_move_from (square, diagram->current))
      nim_pen_fill (pen, get_square (grid, square), 0, pen->palette->accent, NIM_TINT);
  }

  for (guint i = 0; i <= diagram->side; i++) {
    double offset = i * grid->cell;

    nim_pen_line (pen, grid->left + offset, grid->bottom - length, grid->left + offset,
                  grid->bottom, 1, pen->palette->text, i == 0 ? 0.6 : 0.16);
    nim_pen_line (pen, grid->left, grid->bottom - offset, grid->left + length,
                  grid->bottom - offset, 1, pen->palette->text, i == 0 ? 0.6 : 0.16);
  }
}

/* Numbers stand at intervals that leave room for them, counted from the current size. */
static void
paint_axes (const NimPen *pen, const NimLayout *layout, const Grid *grid)
{
  const NimDiagram *diagram = grid->diagram;
  double widest = nim_pen_measure (pen, diagram->side > 10 ? "00" : "0", layout->small, TRUE);
  guint stride =
      (guint) ceil (MAX (widest + layout->small * 0.3, layout->small * 1.1) / grid->cell);
  double length = diagram->side * grid->cell;
  NimInk name = { .size = layout->font, .bold = TRUE, .color = pen->palette->text, .align = 0.5 };

  for (guint i = 0; i < 2 * diagram->side; i++) {
    gboolean across = i < diagram->side;
    guint size = across ? i : i - diagram->side;
    guint current = across ? diagram->current.x : diagram->current.y;
    gboolean lit = diagram->has_current && size == current;
    double along = (size + 0.5) * grid->cell;

    if (size % stride == current % stride)
      nim_pen_write (pen, NIM_NUMBER (size),
                     across ? grid->left + along : grid->left - layout->small * 0.35,
                     across ? grid->bottom + layout->small * 0.8 : grid->bottom - along,
                     (NimInk){ .size = layout->small,
                               .bold = lit,
                               .color = lit ? pen->palette->accent : pen->palette->dim,
                               .align = across ? 0.5 : 1 });
  }

  nim_pen_write (pen, NIM_ROW_NAME (diagram->first_row), grid->left + length + layout->font * 0.9,
                 grid->bottom + layout->small * 0.8, name);
  nim_pen_write (pen, NIM_ROW_NAME (diagram->first_row + 1), grid->left - layout->font * 0.7,
                 grid->bottom - length - layout->font * 0.6, name);
}

static void
paint_arrow (const NimPen *pen, const Grid *grid, NimSquare target)
{
  NimBox from = get_square (grid, grid->diagram->current);
  NimBox to = get_square (grid, target);
  double length = hypot (to.x - from.x, to.y - from.y);
  double dx = (to.x - from.x) / length * grid->cell;
  double dy = (to.y - from.y) / length * grid->cell;
  double x = to.x + grid->cell / 2 - dx * 0.36;
  double y = to.y + grid->cell / 2 - dy * 0.36;
  NimPoint shaft[] = { { from.x + grid->cell / 2, from.y + grid->cell / 2 },
                       { x - dx * 0.3, y - dy * 0.3 } };
  NimPoint head[] = { { x, y },
                      { x - dx * 0.45 + dy * 0.26, y - dy * 0.45 - dx * 0.26 },
                      { x - dx * 0.45 - dy * 0.26, y - dy * 0.45 + dx * 0.26 } };

  nim_pen_path (pen, shaft, G_N_ELEMENTS (shaft), MAX (grid->cell * 0.11, 1.5),
                pen->palette->winning);
  nim_pen_path (pen, head, G_N_ELEMENTS (head), 0, pen->palette->winning);
}

static void
paint_pieces (const NimPen *pen, const Grid *grid)
{
  const NimDiagram *diagram = grid->diagram;

  for (guint i = 0; i < diagram->targets->len; i++)
    paint_arrow (pen, grid, g_array_index (diagram->targets, NimSquare, i));
  if (diagram->has_current)
    nim_pen_fill (pen, get_square (grid, diagram->current), grid->cell * 0.2, pen->palette->accent,
                  1);

  for (guint i = 0; i < diagram->lost->len; i++) {
    NimSquare square = g_array_index (diagram->lost, NimSquare, i);
    gboolean is_current =
        diagram->has_current && square.x == diagram->current.x && square.y == diagram->current.y;

    nim_pen_fill (
        pen, nim_box_inset (get_square (grid, square), round (grid->cell * 0.2)), grid->cell,
        is_current                                                   ? pen->palette->table
        : nim_squares_contain (diagram->targets, square.x, square.y) ? pen->palette->winning
                                                                     : pen->palette->text,
        1);
  }
}

void
nim_paint_aside (const NimPen *pen, const NimLayout *layout, const NimFrame *frame)
{
  const NimDiagram *diagram = frame->diagram;
  double font = layout->font;
  double above = font * 1.4;
  double below = layout->small * 3.2;
  Grid grid = { diagram };
  double length;

  if (layout->aside.width <= 0)
    return;

  grid.cell =
      MAX (floor (MIN (layout->aside.width - font * 3.8, layout->aside.height - above - below) /
                  diagram->side),
           2);
  length = grid.cell * diagram->side;
  grid.left = round ((layout->aside.width - length) / 2);
  grid.bottom = round ((layout->aside.height + length + above - below) / 2);

  paint_squares (pen, &grid);
  paint_axes (pen, layout, &grid);
  paint_pieces (pen, &grid);
  if (diagram->caption != NULL)
    nim_pen_write (pen, diagram->caption, layout->aside.width / 2,
                   grid.bottom + layout->small * 2.3,
                   (NimInk){ .size = layout->small,
                             .color = pen->palette->dim,
                             .align = 0.5,
                             .width = layout->aside.width });
}
