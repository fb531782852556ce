/* Bundles and digits that a person is handling, over the trays and the table that they stand in. */

#include "base/nim-text.h"
#include "draw/nim-paint-private.h"
#include "frame/nim-handwork.h"

/* As shares of a match's height. */
#define LIFT 0.1
#define PADDING 0.1

NimBox
nim_paint_locate_handle (const NimRowShape *shape, guint column)
{
  const NimLayout *layout = shape->layout;

  if (shape->frame->handwork->kind != NIM_HANDWORK_FLIPPING)
    return nim_row_shape_get_tray (shape, column);
  return nim_box_around (nim_layout_get_digit_x (layout, shape->frame, column),
                         layout->row_height / 2, layout->cell_width * 0.88,
                         MIN (layout->row_height * 0.86, layout->font * 2.6));
}

/* Each place in a row's trays has its own number, so a match keeps its id while others come and
 * go. The places of the tray for @size start at @size. */
static void
stand_match (const NimPen *pen, const NimRowShape *shape, guint column, guint64 index, guint64 home,
             double lift)
{
  double height = shape->layout->tray_match_height;
  NimBox box = nim_box_inset (nim_row_shape_get_tray (shape, column), height * PADDING);

  nim_pen_piece (pen, (NimPieceId){ NIM_PIECE_MATCH, shape->row, home },
                 box.x + box.width * ((double) index + 0.5) / (double) nim_bit (column),
                 box.y + box.height / 2 - height * lift, height, 1);
}

/* The place that the match @index came from, among those that were @untied from the largest on. */
static guint64
find_home (guint64 untied, guint64 index)
{
  guint64 size = nim_top_bit (untied);

  return index < size ? size + index : find_home (untied - size, index - size);
}

/* New bundles are made of the last matches that were untied. The rest stay loose where they are. */
static void
stand_matches (const NimPen *pen, const NimRowShape *shape)
{
  guint64 tied = shape->frame->handwork->tied[shape->row];
  guint64 untied = shape->size & ~tied;
  guint64 loose = nim_handwork_count_loose (shape->frame, shape->row);

  for (guint64 index = 0; index < loose; index++) {
    guint64 home = find_home (untied, index);
    guint column = nim_count_digits (home) - 1;

    stand_match (pen, shape, column, home - nim_bit (column), home,
                 LIFT * (index % 2 == 0 ? 1.2 : 0.4));
  }

  for (guint column = shape->layout->n_trays; column-- > 0;) {
    guint64 size = nim_bit (column);

    for (guint64 index = 0; (tied & size) != 0 && index < size; index++)
      stand_match (pen, shape, column, index,
                   (shape->size & size) != 0 ? size + index : find_home (untied, loose++), 0);
  }
}

/* A pair's line goes round any bundle that stands between the two. */
static void
paint_pair (const NimPen *pen, const NimRowShape *shape, guint column, guint below)
{
  const NimLayout *layout = shape->layout;
  NimColor color = nim_palette_get_column (pen->palette, column);
  NimBox tray = nim_row_shape_get_tray (shape, column);
  double drop = (below - shape->row) * layout->row_height;
  double x = tray.x + tray.width / 2;
  double y = tray.y + tray.height / 2;
  double side = shape->row % 2 == 0 ? -1 : 1;
  double edge = x + side * tray.width / 2;
  double bend = edge + side * layout->tray_gap * 0.6;
  guint64 between = 0;

  for (guint row = shape->row + 1; row < below; row++)
    between |= shape->frame->handwork->tied[row];

  if ((between & nim_bit (column)) == 0)
    nim_pen_line (pen, x, tray.y + tray.height, x, tray.y + drop, layout->font * 0.16, color, 1);
  else
    nim_pen_path (
        pen,
        (NimPoint[]){
            { edge, y }, { bend, y, TRUE }, { bend, y + drop, TRUE }, { edge, y + drop } },
        4, layout->font * 0.16, color, 1);
}

static void
paint_pairs (const NimPen *pen, const NimRowShape *shape, guint column)
{
  for (guint below = shape->row + 1; below < shape->frame->position->n_rows; below++) {
    if ((shape->frame->handwork->pairs[shape->row][below] & nim_bit (column)) != 0)
      paint_pair (pen, shape, column, below);
  }
}

/* A place where loose matches can be tied says how many it takes, unless they stand in it. */
gboolean
nim_paint_numbers_tray (const NimRowShape *shape, guint column)
{
  const NimFrame *frame = shape->frame;
  guint64 size = nim_bit (column);

  return frame->handwork != NULL && (frame->handwork->tied[shape->row] & size) == 0 &&
         nim_handwork_offers (frame, shape->row, size) &&
         (frame->tying || (frame->trays_only && (shape->size & size) == 0));
}

static void
paint_empty_tray (const NimPen *pen, const NimRowShape *shape, guint column)
{
  double font = shape->layout->font;
  NimBox tray = nim_row_shape_get_tray (shape, column);
  NimColor color = nim_palette_get_column (pen->palette, column);
  NimPen dashed = nim_pen_dashed (pen, font * 0.3);

  nim_pen_outline (&dashed, tray, nim_paint_get_group_radius (shape->layout, tray),
                   MAX (font * 0.07, 1), color, 0.7);
  if (nim_paint_numbers_tray (shape, column))
    nim_pen_write_in (pen, NIM_NUMBER (nim_bit (column)), tray,
                      (NimInk){ .size = font * 1.1, .bold = TRUE, .color = color });
}

/* While a row is being tied, no heading names the trays, so a full one has its size under it. */
static void
paint_size (const NimPen *pen, const NimRowShape *shape, guint column)
{
  NimBox tray = nim_row_shape_get_tray (shape, column);
  NimColor color = nim_palette_get_column (pen->palette, column);

  if (shape->frame->tying && nim_bit (column) <= NIM_MATCHES_IN_A_PACK)
    nim_pen_write (
        pen, NIM_NUMBER (nim_bit (column)), tray.x + tray.width / 2,
        tray.y + tray.height + shape->layout->font * 0.9,
        (NimInk){ .size = shape->layout->font * 1.1, .bold = TRUE, .color = color, .align = 0.5 });
}

static void
paint_ring (const NimPen *pen, const NimRowShape *shape, guint column)
{
  const NimHandwork *work = shape->frame->handwork;
  double font = shape->layout->font;
  NimBox box = nim_paint_locate_handle (shape, column);
  double radius = nim_paint_get_group_radius (shape->layout, box);
  NimPen dashed = nim_pen_dashed (pen, font * 0.4);
  guint64 size = nim_bit (column);

  if ((work->wrong[shape->row] & size) != 0)
    nim_pen_outline (&dashed, box, radius, font * 0.2, pen->palette->wrong, 1);
  else if ((work->picked[shape->row] & size) != 0)
    nim_pen_outline (pen, box, radius, font * 0.24, pen->palette->text, 1);
  else if ((work->lit[shape->row] & size) != 0)
    nim_pen_outline (pen, box, radius, font * 0.2, nim_palette_get_column (pen->palette, column),
                     1);
  else if (work->kind == NIM_HANDWORK_FLIPPING &&
           nim_handwork_offers (shape->frame, shape->row, size))
    nim_pen_outline (pen, box, box.width * 0.24, MAX (font * 0.08, 1),
                     nim_palette_get_column (pen->palette, column), 1);
}

/* The loose matches that are being gathered bear their number. */
static void
paint_gathered (const NimPen *pen, const NimRowShape *shape)
{
  const NimMark *mark = nim_frame_find_mark (shape->frame, shape->row, NIM_MARK_CHOSEN);
  NimBox box;

  if (mark == NULL)
    return;

  box = nim_row_shape_get_first_cut (shape, &mark->cut);
  if (box.width > 0)
    nim_paint_band (pen, NIM_NUMBER (mark->cut.taken), box, shape->layout->font,
                    pen->palette->accent);
}

void
nim_paint_handwork (const NimPen *pen, const NimRowShape *shape, const NimCut *lifted)
{
  const NimFrame *frame = shape->frame;
  gboolean in_trays = nim_row_shape_is_in_trays (shape);

  if (in_trays && !frame->tying)
    stand_matches (pen, shape);
  else
    nim_row_shape_stand_matches (shape, pen, lifted);
  if (frame->tying)
    paint_gathered (pen, shape);

  for (guint column = 0; column < frame->n_columns; column++) {
    if (in_trays && (frame->handwork->tied[shape->row] & nim_bit (column)) != 0)
      paint_size (pen, shape, column);
    else if (in_trays && nim_handwork_offers (frame, shape->row, nim_bit (column)))
      paint_empty_tray (pen, shape, column);
    paint_pairs (pen, shape, column);
    paint_ring (pen, shape, column);
  }
}
