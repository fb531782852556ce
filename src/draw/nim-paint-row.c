/* A row's name, count and rule, and the marks on its matches. */

#include "base/nim-text.h"
#include "draw/nim-paint-private.h"

#define MAX_SLICES 4U
#define TRACE_OPACITY 0.16

static NimColor
get_color (const NimPalette *palette, NimMarkKind kind)
{
  switch (kind) {
  case NIM_MARK_WINNING:
    return palette->winning;
  case NIM_MARK_CHOSEN:
  case NIM_MARK_FOCUS:
  case NIM_MARK_GROUP:
    return palette->accent;
  case NIM_MARK_WRONG:
    return palette->wrong;
  default:
    return palette->dim;
  }
}

static void
paint_labels (const NimPen *pen, const NimRowShape *shape)
{
  const NimLayout *layout = shape->layout;
  NimBox name = nim_layout_get_name (layout);
  NimInk ink = { layout->font * 1.15, .bold = TRUE, .color = pen->palette->text, .align = 0.5 };
  double y = layout->row_height / 2;

  nim_pen_write (pen, NIM_PART_ROW_NAME (shape->part, shape->row), name.x + name.width / 2, y, ink);
  if (layout->count_width > 0 && shape->packed == 0)
    nim_pen_label (pen, NIM_NUMBER (shape->size), layout->count_x, y, layout->font, 1, FALSE);
  nim_paint_rule (pen, shape);
}

static void
paint_traces (const NimPen *pen, const NimRowShape *shape)
{
  for (guint64 index = shape->size; index < shape->packed + shape->slots; index++) {
    NimBox cell = nim_row_shape_get_cell (shape, index);

    nim_pen_piece (pen, (NimPieceId){ NIM_PIECE_TRACE, shape->row, index }, cell.x + cell.width / 2,
                   cell.y + cell.height / 2, shape->layout->match_height, TRACE_OPACITY);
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
  NimColor color = get_color (pen->palette, mark->kind);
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
                get_color (pen->palette, mark->kind), 1);
}

static NimColor
get_group_color (const NimPen *pen, const NimMark *mark)
{
  return mark->label != NULL ? pen->palette->accent : pen->palette->dim;
}

static void
paint_group (const NimPen *pen, const NimRowShape *shape, const NimMark *mark)
{
  double radius = MIN (shape->layout->match_height * 0.12, shape->layout->font * 0.7) + 1;

  for (guint line = 0; mark->cut.kept >= shape->packed && line < shape->lines; line++) {
    NimBox box = nim_box_inset (nim_row_shape_get_cut (shape, &mark->cut, line), 1.5);

    if (box.width <= 0)
      continue;
    nim_pen_fill (pen, box, radius, get_group_color (pen, mark),
                  mark->label != NULL ? NIM_TINT : 0.06);
    nim_pen_outline (pen, box, radius, shape->layout->font * 0.08, get_group_color (pen, mark), 1);
  }
}

static void
paint_mark (const NimPen *pen, const NimRowShape *shape, const NimMark *mark)
{
  const NimLayout *layout = shape->layout;

  if (mark->kind == NIM_MARK_FOCUS)
    nim_pen_fill (pen, (NimBox){ 0, 1, layout->rows.width, layout->row_height - 2 },
                  layout->font * 0.6, pen->palette->accent, 0.1);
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
  if (choice != NULL)
    paint_mark (pen, shape, choice);

  paint_labels (pen, shape);
  nim_paint_row_table (pen, shape);
}

/* A paper band around matches that are too many to draw. */
static void
paint_band (const NimPen *pen, const char *text, NimBox matches, double wanted_size, NimColor color)
{
  double size = MAX (wanted_size, pen->smallest);
  double width = MIN (nim_pen_measure (pen, text, size, TRUE) + size * 1.1, matches.width);
  NimBox band = nim_box_around (matches.x + matches.width / 2, matches.y + matches.height * 0.58,
                                width, CLAMP (matches.height * 0.75, size, size * 1.45));

  nim_pen_fill (pen, band, size * 0.35, pen->palette->felt, 1);
  nim_pen_outline (pen, band, size * 0.35, size * 0.07, color, 1);
  nim_pen_write_in (pen, text, band, (NimInk){ .size = size, .bold = TRUE, .color = color });
}

static void
paint_tray_bands (const NimPen *pen, const NimRowShape *shape)
{
  guint64 value = nim_frame_get_value (shape->frame, shape->row);

  for (guint column = 0; value != NIM_NO_VALUE && column < shape->layout->n_trays; column++) {
    if ((value & nim_bit (column)) != 0 && nim_bit (column) > NIM_MATCHES_IN_A_PACK)
      paint_band (pen, NIM_NUMBER (nim_bit (column)), nim_row_shape_get_tray (shape, column),
                  MIN (shape->layout->small, shape->layout->tray_match_height * 0.5),
                  nim_palette_get_column (pen->palette, column));
  }
}

/* Each group bears its size, on the first line that it reaches. */
static void
paint_group_bands (const NimPen *pen, const NimRowShape *shape)
{
  for (guint i = 0; i < shape->frame->marks->len; i++) {
    const NimMark *mark = &g_array_index (shape->frame->marks, NimMark, i);
    NimBox box = { 0 };

    if (mark->kind != NIM_MARK_GROUP || mark->cut.row != shape->row ||
        mark->cut.kept < shape->packed)
      continue;
    for (guint line = 0; line < shape->lines && box.width <= 0; line++)
      box = nim_row_shape_get_cut (shape, &mark->cut, line);
    paint_band (pen, NIM_NUMBER (mark->cut.taken), box, shape->layout->font,
                get_group_color (pen, mark));
  }
}

/* Of several labels on one row, the last is written. */
static const NimMark *
find_labelled_mark (const NimRowShape *shape)
{
  for (guint i = shape->frame->marks->len; i-- > 0;) {
    const NimMark *mark = &g_array_index (shape->frame->marks, NimMark, i);

    if (mark->cut.row == shape->row && mark->label != NULL)
      return mark;
  }

  return NULL;
}

/* Where text cannot shrink, "take 2" is better than "take 2, lea…", and so is the sign alone. */
static char *
dup_note (const NimPen *pen, const char *sign, const NimMark *mark, NimInk ink)
{
  g_autofree char *brief = nim_mark_dup_brief (mark);
  g_autofree char *briefest = nim_shorten_numbers (brief);
  const char *const wordings[] = { mark->label, brief, briefest };

  for (gsize i = 0; i < G_N_ELEMENTS (wordings); i++) {
    g_autofree char *text = g_strconcat (sign, wordings[i], NULL);

    if (pen->smallest <= 0 || nim_pen_fits (pen, text, ink))
      return g_steal_pointer (&text);
  }

  return g_strdup (sign);
}

static void
paint_note (const NimPen *pen, const NimRowShape *shape, const NimMark *mark, gboolean winning)
{
  const NimLayout *layout = shape->layout;
  double x = nim_row_shape_get_end (shape) + (shape->slots > 0 ? layout->font * 0.6 : 0);
  /* A sign as well as a colour. */
  const char *sign = winning ? "★\u00a0" : mark->kind == NIM_MARK_WRONG ? "✕\u00a0" : "";
  gboolean quiet = mark->kind == NIM_MARK_RULED_OUT || mark->kind == NIM_MARK_TAKEN ||
                   mark->kind == NIM_MARK_NOTE;
  NimInk ink = { .size = quiet ? layout->small : MAX (layout->small, layout->font * 0.9),
                 .bold = !quiet,
                 .color = get_color (pen->palette, winning ? NIM_MARK_WINNING : mark->kind),
                 .width = layout->notes_end - x - layout->font * 0.2,
                 .height = layout->row_height };
  g_autofree char *text = dup_note (pen, sign, mark, ink);

  nim_pen_write (pen, text, x, layout->row_height / 2, ink);
}

/* Whether @cut is one of the frame's winning moves. It keeps its star while it is chosen. */
static gboolean
is_lit (const NimFrame *frame, const NimCut *cut)
{
  for (guint i = 0; i < frame->marks->len; i++) {
    const NimMark *mark = &g_array_index (frame->marks, NimMark, i);

    if (mark->kind == NIM_MARK_WINNING && mark->cut.row == cut->row &&
        mark->cut.kept == cut->kept && mark->cut.taken == cut->taken)
      return TRUE;
  }

  return FALSE;
}

static void
paint_over_matches (const NimPen *pen, const NimRowShape *shape, const NimMark *choice)
{
  const NimMark *mark = choice != NULL ? choice : find_labelled_mark (shape);

  if (nim_row_shape_is_in_trays (shape)) {
    paint_tray_bands (pen, shape);
    return;
  }

  if (shape->packed > 0) {
    g_autofree char *label = nim_layout_dup_pack_label (shape->layout, shape->frame, shape->size);

    if (label != NULL)
      paint_band (pen, label, nim_row_shape_get_pack (shape), shape->layout->font,
                  pen->palette->text);
  }
  paint_group_bands (pen, shape);
  if (mark != NULL && mark->label != NULL)
    paint_note (pen, shape, mark, is_lit (shape->frame, &mark->cut));
}

/* The matches of a move that is about to be made are raised. */
static const NimCut *
find_lifted (const NimRowShape *shape, const NimMark *choice)
{
  if (choice == NULL)
    choice = nim_frame_find_mark (shape->frame, shape->row, NIM_MARK_CHOSEN);
  return choice != NULL && choice->kind == NIM_MARK_CHOSEN ? &choice->cut : NULL;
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
  if (!shape->layout->bare)
    paint_under_matches (&in_row, shape, choice);
  nim_row_shape_stand_matches (shape, &in_row, find_lifted (shape, choice));
  if (!shape->layout->bare)
    paint_over_matches (&in_row, shape, choice);
}
