/* A row's matches, and the marks on them. */

#include "base/nim-text.h"
#include "draw/nim-mark-look.h"
#include "draw/nim-paint-private.h"

#define MAX_SLICES 4U
#define TRACE_OPACITY 0.2
#define OLD_TRACE_OPACITY 0.07

static void
paint_traces (const NimPen *pen, const NimRowShape *shape)
{
  for (guint64 index = shape->size; index < shape->packed + shape->slots; index++) {
    NimPieceId id = nim_row_shape_identify (shape->frame->position, shape->row, index);
    NimBox cell = nim_row_shape_get_cell (shape, index);

    id.kind = NIM_PIECE_TRACE;
    nim_pen_piece (pen, id, cell.x + cell.width / 2, cell.y + cell.height / 2,
                   shape->layout->match_height, TRACE_OPACITY);
  }
}

/* The matches that the last move took from the line of @shape, counted along that line. */
static NimCut
find_last_cut (const NimRowShape *shape)
{
  const NimFrame *frame = shape->frame;
  const NimPart *part = frame->move != NULL ? &frame->before->parts[frame->move->part] : NULL;

  if (part == NULL || part->place.line != shape->part->place.line)
    return (NimCut){ 0 };
  return (NimCut){ .kept = part->place.skipped + frame->move->cuts[0].kept,
                   .taken = frame->move->cuts[0].taken };
}

/* Every gap in a line keeps a faint trace of its matches, and the newest a clearer one. */
static void
paint_gaps (const NimPen *pen, const NimRowShape *shape)
{
  const NimLayout *layout = shape->layout;
  const NimPart *last = nim_layout_get_last_piece (layout, shape->part);
  const NimPart *piece = shape->part;
  NimCut newest = find_last_cut (shape);
  guint64 end = newest.kept + newest.taken;

  for (const NimPart *other = piece; other <= last; other++)
    end = MAX (end, other->rows[0] > 0 ? other->place.skipped : 0);

  for (guint64 index = 0; index < end; index++) {
    guint64 slot;

    while (piece < last && piece[1].place.skipped <= index)
      piece++;
    slot = index + piece->place.gaps;
    if (index - piece->place.skipped >= piece->rows[0] && slot < layout->in_line)
      nim_pen_piece (pen, (NimPieceId){ NIM_PIECE_TRACE, piece->place.line, index },
                     layout->matches_x + ((double) slot + 0.5) * layout->pitch, layout->tier / 2,
                     layout->match_height,
                     index - newest.kept < newest.taken ? TRACE_OPACITY : OLD_TRACE_OPACITY);
  }
}

/* A winning run that meets another lights only its own slice of the matches. */
static NimBox
slice_run (const NimRowShape *shape, const NimMark *mark, NimBox box)
{
  const GArray *marks = shape->frame->marks;
  guint before = 0;
  guint count = 0;
  gboolean meets = FALSE;

  if (mark->kind != NIM_MARK_WINNING || !nim_rule_splits (shape->part->rule))
    return box;

  for (guint i = 0; i < marks->len; i++) {
    const NimMark *other = &g_array_index (marks, NimMark, i);

    if (other->kind != mark->kind || other->cut.row != shape->row || other->cut.taken == 0)
      continue;
    if (other == mark)
      before = count;
    else if (other->cut.kept <= mark->cut.kept + mark->cut.taken &&
             mark->cut.kept <= other->cut.kept + other->cut.taken)
      meets = TRUE;
    count++;
  }
  if (!meets)
    return box;

  count = CLAMP (count, 1, MAX_SLICES);
  box.height /= count;
  box.y += (before % count) * box.height;
  return nim_box_inset (box, 1);
}

/* Whether two other runs of its kind cover @mark, whose tint would then add up to solid colour. */
static gboolean
is_buried (const NimFrame *frame, const NimMark *mark)
{
  guint covers = 0;

  for (guint i = 0; i < frame->marks->len; i++) {
    const NimMark *other = &g_array_index (frame->marks, NimMark, i);

    if (other->kind == mark->kind && other->cut.row == mark->cut.row &&
        other->cut.kept < mark->cut.kept &&
        other->cut.kept + other->cut.taken >= mark->cut.kept + mark->cut.taken)
      covers++;
  }

  return covers >= 2;
}

static void
paint_cut (const NimPen *pen, const NimRowShape *shape, const NimMark *mark)
{
  double radius = MIN (shape->layout->match_height * 0.12, shape->layout->font * 0.7) + 1;
  NimColor color = nim_mark_look_get (mark, pen->palette).color;
  gboolean buried = is_buried (shape->frame, mark);
  NimPen edge = nim_pen_dashed (pen, mark->kind == NIM_MARK_WRONG ? shape->layout->font * 0.4 : 0);

  for (guint line = 0; line < shape->lines; line++) {
    NimBox box = nim_row_shape_get_cut (shape, &mark->cut, line);

    if (box.width <= 0)
      continue;
    box = slice_run (shape, mark, box);
    if (!buried)
      nim_pen_fill (pen, box, radius, color, NIM_TINT);
    nim_pen_outline (&edge, box, radius,
                     shape->layout->font * (mark->kind == NIM_MARK_WINNING ? 0.14 : 0.08), color,
                     1);
  }
}

/* A cut that takes nothing is a dashed line between two matches. */
static void
paint_gap (const NimPen *pen, const NimRowShape *shape, const NimMark *mark)
{
  NimBox gap = nim_row_shape_get_gap (shape, &mark->cut);
  double font = shape->layout->font;
  NimPen dashed = nim_pen_dashed (pen, font * 0.35);

  nim_pen_line (&dashed, gap.x, gap.y, gap.x, gap.y + gap.height, font * 0.15,
                nim_mark_look_get (mark, pen->palette).color, 1);
}

double
nim_paint_get_group_radius (const NimLayout *layout, NimBox box)
{
  return MIN (box.height * 0.14, layout->font * 0.6);
}

void
nim_paint_group_box (const NimPen *pen, const NimLayout *layout, NimBox box, NimColor color,
                     NimStress stress)
{
  static const struct {
    double tint, edge, edge_opacity;
  } looks[] = { [NIM_STRESS_NONE] = { 0.12, 0.07, 0.8 },
                [NIM_STRESS_SLIGHT] = { 0.2, 0.1, 1 },
                [NIM_STRESS_STRONG] = { 0.3, 0.18, 1 } };
  double radius = nim_paint_get_group_radius (layout, box);

  nim_pen_fill (pen, box, radius, color, looks[stress].tint);
  nim_pen_outline (pen, box, radius, layout->font * looks[stress].edge, color,
                   looks[stress].edge_opacity);
}

static void
paint_group (const NimPen *pen, const NimRowShape *shape, const NimMark *mark)
{
  for (guint line = 0; mark->cut.kept >= shape->packed && line < shape->lines; line++) {
    NimBox box = nim_box_inset (nim_row_shape_get_cut (shape, &mark->cut, line), 1.5);

    if (box.width > 0)
      nim_paint_group_box (pen, shape->layout, box, nim_mark_look_get (mark, pen->palette).color,
                           mark->label != NULL ? NIM_STRESS_STRONG : NIM_STRESS_NONE);
  }
}

static void
paint_mark (const NimPen *pen, const NimRowShape *shape, const NimMark *mark)
{
  const NimLayout *layout = shape->layout;
  NimBox area = nim_row_shape_get_area (shape);

  if (mark->kind == NIM_MARK_FOCUS)
    nim_pen_fill (pen, (NimBox){ area.x, 1, area.width, area.height - 2 }, layout->font * 0.6,
                  pen->palette->accent, 0.1);
  else if (nim_row_shape_is_in_trays (shape) && !shape->frame->tying)
    return;
  else if (mark->kind == NIM_MARK_TAKEN)
    paint_traces (pen, shape);
  else if (mark->kind == NIM_MARK_GROUP)
    paint_group (pen, shape, mark);
  else if (mark->cut.taken == 0 && mark->cut.kept > 0 && mark->cut.kept < shape->size)
    paint_gap (pen, shape, mark);
  else
    paint_cut (pen, shape, mark);
}

static void
paint_under_matches (const NimPen *pen, const NimRowShape *shape, const NimMark *choice)
{
  const GArray *marks = shape->frame->marks;

  for (guint i = 0; i < marks->len; i++) {
    if (g_array_index (marks, NimMark, i).cut.row == shape->row)
      paint_mark (pen, shape, &g_array_index (marks, NimMark, i));
  }
  if (choice != NULL && choice->cut.row == shape->row)
    paint_mark (pen, shape, choice);

  nim_paint_name (pen, shape);
  nim_paint_rule (pen, shape);
  nim_paint_row_table (pen, shape);
}

static void
paint_tray_bands (const NimPen *pen, const NimRowShape *shape)
{
  for (guint column = 0; column < shape->layout->n_trays; column++) {
    if (nim_frame_has_one (shape->frame, shape->row, column) &&
        nim_bit (column) > NIM_MATCHES_IN_A_PACK)
      nim_paint_band (pen, NIM_NUMBER (nim_bit (column)), nim_row_shape_get_tray (shape, column),
                      MIN (shape->layout->small, shape->layout->tray_match_height * 0.5),
                      nim_palette_get_column (pen->palette, column));
  }
}

/* Each group bears its size, on the first line that it reaches. That goes at its foot, where it
 * leaves the matches free to be counted. */
static void
paint_group_bands (const NimPen *pen, const NimRowShape *shape)
{
  double foot = shape->layout->small * 1.6;

  for (guint i = 0; i < shape->frame->marks->len; i++) {
    const NimMark *mark = &g_array_index (shape->frame->marks, NimMark, i);
    NimBox box;

    if (mark->kind != NIM_MARK_GROUP || mark->cut.row != shape->row ||
        mark->cut.kept < shape->packed)
      continue;
    box = nim_row_shape_get_first_cut (shape, &mark->cut);
    box.y += box.height - foot * 0.9;
    box.height = foot;
    nim_paint_band (pen, NIM_NUMBER (mark->cut.taken), box, shape->layout->small,
                    nim_mark_look_get (mark, pen->palette).color);
  }
}

static void
paint_over_matches (const NimPen *pen, const NimRowShape *shape, const NimMark *choice)
{
  if (nim_row_shape_is_in_trays (shape)) {
    paint_tray_bands (pen, shape);
    return;
  }

  if (shape->packed > 0) {
    g_autofree char *label = nim_layout_dup_pack_label (shape->layout, shape->frame, shape->size);

    if (label != NULL)
      nim_paint_band (pen, label, nim_row_shape_get_pack (shape), shape->layout->font,
                      pen->palette->text);
  }
  paint_group_bands (pen, shape);
  if (shape->part == nim_layout_get_last_piece (shape->layout, shape->part))
    nim_paint_note (pen, shape, choice);
}

/* The matches of a move that is about to be made are raised. */
static const NimCut *
find_lifted (const NimRowShape *shape, const NimMark *choice)
{
  if (choice == NULL || choice->cut.row != shape->row)
    choice = nim_frame_find_mark (shape->frame, shape->row, NIM_MARK_CHOSEN);
  return choice != NULL && choice->kind == NIM_MARK_CHOSEN ? &choice->cut : NULL;
}

/* A hidden row hangs from the piece that it stands for, or from an equal row above it. */
static void
paint_tie (const NimPen *pen, const NimRowShape *shape, double top)
{
  NimBox box = nim_row_shape_get_cut (shape, &(NimCut){ shape->row, 0, shape->size }, 0);
  double x = box.x + box.width - shape->layout->pitch / 2;
  double font = shape->layout->font;

  if (shape->size == 0)
    return;
  if (shape->row > 0 && shape->frame->position->rows[shape->row - 1] == shape->size)
    top = box.y + box.height - shape->layout->row_height;

  nim_pen_line (pen, x, top, x, box.y, font * 0.1, pen->palette->dim, 0.7);
  nim_pen_fill (pen, box, font * 0.6, pen->palette->text, 0.05);
  nim_pen_outline (pen, box, font * 0.6, font * 0.08, pen->palette->dim, 0.7);
}

void
nim_paint_row (const NimPen *pen, const NimRowShape *shape, const NimMark *choice)
{
  NimBox box = nim_layout_get_row (shape->layout, shape->row);
  NimPen in_row = nim_pen_at (pen, box.x, box.y);

  if (nim_layout_leaves_out (shape->layout, nim_layout_get_place (shape->layout, shape->row))) {
    nim_paint_rule (&in_row, shape);
    return;
  }

  nim_paint_step (&in_row, shape);
  if (shape->layout->ties_y > 0)
    paint_tie (&in_row, shape, shape->layout->ties_y - box.y);
  if (shape->row > 0 && shape->row == shape->frame->split && shape->layout->split == 0)
    nim_paint_divider (&in_row, shape);
  if (nim_row_shape_keeps_gaps (shape) &&
      shape->part == nim_layout_get_first_piece (shape->layout, shape->part))
    paint_gaps (&in_row, shape);
  if (!shape->layout->bare)
    paint_under_matches (&in_row, shape, choice);
  if (shape->frame->handwork != NULL && !shape->layout->bare)
    nim_paint_handwork (&in_row, shape, find_lifted (shape, choice));
  else
    nim_row_shape_stand_matches (shape, &in_row, find_lifted (shape, choice));
  if (!shape->layout->bare)
    paint_over_matches (&in_row, shape, choice);
}
