/* The label of a mark: beside its matches, under them, or where room is short across their feet. */

#include "base/nim-text.h"
#include "draw/nim-layout-private.h"
#include "draw/nim-mark-look.h"
#include "draw/nim-paint-private.h"

/* Of several labels on one row, the last is written. */
static const NimMark *
find_labelled_mark (const NimFrame *frame, guint row)
{
  for (guint i = frame->marks->len; i-- > 0;) {
    const NimMark *mark = &g_array_index (frame->marks, NimMark, i);

    if (mark->cut.row == row && mark->label != NULL)
      return mark;
  }

  return NULL;
}

/* The one label of the line that ends with @shape. Where several of its pieces have one, it names
 * each piece, and its words are put in @words. Returns FALSE if there is none. */
static gboolean
gather_labels (const NimRowShape *shape, NimMark *gathered, GString *words)
{
  const NimPart *first = nim_layout_get_first_piece (shape->layout, shape->part);
  guint count = 0;

  for (guint row = first != shape->part ? first->first_row : shape->row; row <= shape->row; row++) {
    const NimMark *mark = find_labelled_mark (shape->frame, row);
    g_autofree char *brief = mark != NULL ? nim_mark_dup_brief (mark) : NULL;

    if (mark == NULL || (count > 0 && mark->kind == NIM_MARK_TAKEN))
      continue;
    if (count > 0 && gathered->kind == NIM_MARK_TAKEN) {
      g_string_truncate (words, 0);
      count = 0;
    }
    if (count++ == 0)
      *gathered = *mark;
    g_string_append_printf (words, "%s%s:\u00a0%s", count > 1 ? "; " : "",
                            NIM_NAME_OF_ROW (shape->frame->position, row), brief);
  }

  if (count > 1) {
    gathered->cut = (NimCut){ shape->row };
    gathered->label = words->str;
    gathered->brief = words->str;
  }
  return count > 0;
}

/* The number that ends "take 1, leaving 4" must not stand on a line of its own. */
static char *
dup_signed (const char *sign, const char *words)
{
  const char *space = strrchr (words, ' ');

  if (space == NULL || !g_ascii_isdigit (space[1]) || strlen (space + 1) > 2)
    return g_strconcat (sign, words, NULL);
  return g_strdup_printf ("%s%.*s\u00a0%s", sign, (int) (space - words), words, space + 1);
}

/* Where text cannot shrink, "take 2" is better than "take 2, lea…", and so is the sign alone. */
static char *
dup_note (const NimPen *pen, const char *sign, const NimMark *mark, NimInk ink)
{
  g_autofree char *brief = nim_mark_dup_brief (mark);
  g_autofree char *briefest = nim_shorten_numbers (brief);
  const char *const wordings[] = { mark->label, brief, briefest };

  for (gsize i = 0; i < G_N_ELEMENTS (wordings); i++) {
    g_autofree char *text = dup_signed (sign, wordings[i]);

    if (pen->smallest <= 0 || nim_pen_fits (pen, text, ink))
      return g_steal_pointer (&text);
  }

  return g_strdup (sign);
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

/* Where the matches of the line end, and the traces of the last move. */
static double
find_end (const NimRowShape *shape)
{
  const NimLayout *layout = shape->layout;

  if (nim_row_shape_keeps_gaps (shape) && shape->frame->move != NULL) {
    const NimPart *part = &shape->frame->before->parts[shape->frame->move->part];
    guint64 end = MIN (part->place.skipped + part->place.gaps + part->rows[0], layout->in_line);

    if (part->place.line == shape->part->place.line)
      return MAX (nim_row_shape_get_end (shape), layout->matches_x + (double) end * layout->pitch);
  }

  return nim_row_shape_get_end (shape);
}

/* The box around the end of what @mark is about. */
static NimBox
find_cut (const NimRowShape *shape, const NimMark *mark)
{
  NimRowShape marked = nim_row_shape_get (shape->layout, shape->frame, mark->cut.row);
  NimCut about = mark->cut;
  NimBox cut = { 0 };

  /* Traces stand as if they were more matches of the row. */
  if (mark->kind == NIM_MARK_TAKEN && marked.packed + marked.slots > marked.size) {
    about.kept = marked.size;
    marked.size = marked.packed + marked.slots;
  }
  for (guint line = marked.lines; line-- > 0 && cut.width <= 0;)
    cut = nim_row_shape_get_cut (&marked, &about, line);
  return cut.width > 0 ? cut : nim_row_shape_get_gap (&marked, &mark->cut);
}

/* On a narrow board a label may reach under the table's heading, as far as the row's value. */
static double
find_limit (const NimPen *pen, const NimRowShape *shape)
{
  const NimLayout *layout = shape->layout;
  g_autofree char *widest = NULL;

  if (!layout->narrow || shape->frame->table == NIM_TABLE_NONE || shape->frame->trays_only)
    return layout->notes_end;

  widest = nim_layout_dup_number (layout, nim_frame_get_columns (shape->frame));
  return MAX (layout->notes_end, layout->value_x - layout->font -
                                     nim_pen_measure (pen, widest, layout->font * 1.15, TRUE));
}

/* Labels go under a lone row, and otherwise after the last line of its matches. */
static NimBox
find_room (const NimPen *pen, const NimRowShape *shape)
{
  const NimLayout *layout = shape->layout;
  NimBox last = nim_row_shape_get_cell (shape, shape->packed + MAX (shape->slots, 1) - 1);
  double end = find_end (shape);
  NimBox room = { end + (end > layout->matches_x ? layout->font * 0.6 : 0),
                  .height = 2 * nim_layout_get_middle (layout) };

  if (layout->note_height > 0) {
    double unused = (layout->lines - shape->lines) * last.height;

    return (NimBox){ 0, layout->row_height - layout->note_height - unused / 2, layout->notes_end,
                     layout->note_height };
  }

  if (shape->lines > 1) {
    room.y = last.y;
    room.height = last.height;
  }
  room.width = find_limit (pen, shape) - room.x - layout->font * 0.2;
  return room;
}

static const char *
get_sign (const NimPen *pen, const NimRowShape *shape, const NimMark *mark)
{
  NimMarkKind kind = is_lit (shape->frame, &mark->cut) ? NIM_MARK_WINNING : mark->kind;

  return nim_mark_look_for_kind (kind, pen->palette).sign;
}

static NimInk
get_ink (const NimPen *pen, const NimRowShape *shape, const NimMark *mark)
{
  const NimLayout *layout = shape->layout;
  NimMarkLook look = nim_mark_look_get (mark, pen->palette);

  return (NimInk){ .size = look.is_quiet ? layout->small : MAX (layout->small, layout->font * 0.9),
                   .bold = !look.is_quiet,
                   .color =
                       is_lit (shape->frame, &mark->cut) ? pen->palette->winning : look.color };
}

static double
measure_label (const NimPen *pen, const NimRowShape *shape, const NimMark *mark)
{
  g_autofree char *text = g_strconcat (get_sign (pen, shape, mark), mark->label, NULL);
  NimInk ink = get_ink (pen, shape, mark);

  return nim_pen_measure (pen, text, ink.size, ink.bold);
}

static double
find_centre (const NimRowShape *shape, const NimMark *mark)
{
  NimBox cut = find_cut (shape, mark);

  return mark->cut.taken > 0 || mark->cut.kept > 0
             ? cut.x + cut.width / 2
             : (shape->layout->matches_x + find_end (shape)) / 2;
}

static void
paint_under (const NimPen *pen, const NimRowShape *shape, const NimMark *mark, NimBox room)
{
  g_autofree char *text = g_strconcat (get_sign (pen, shape, mark), mark->label, NULL);
  double half = MIN (measure_label (pen, shape, mark), room.width) / 2;
  NimInk ink = get_ink (pen, shape, mark);

  ink.align = 0.5;
  ink.width = room.width;
  nim_pen_write (pen, text,
                 CLAMP (find_centre (shape, mark), room.x + half, room.x + room.width - half),
                 room.y + room.height / 2, ink);
}

/* Returns FALSE, and paints nothing, if a narrow board has too little @room. */
static gboolean
paint_beside (const NimPen *pen, const NimRowShape *shape, const NimMark *mark, NimBox room)
{
  const NimLayout *layout = shape->layout;
  const char *sign = get_sign (pen, shape, mark);
  NimInk ink = get_ink (pen, shape, mark);
  g_autofree char *text = NULL;

  ink.width = room.width;
  ink.height = layout->narrow ? MIN (room.height, ink.size * NIM_LINE_HEIGHT * 2.1) : room.height;
  text = dup_note (pen, sign, mark, ink);
  if (layout->narrow && (room.width <= layout->font * 3 || g_str_equal (text, sign)))
    return FALSE;

  nim_pen_write (pen, text, room.x, room.y + room.height / 2, ink);
  return TRUE;
}

/* The label lies across the feet of the matches, clear of its cut if it can. Returns FALSE, and
 * paints nothing, if they are so short that it would hide them. */
static gboolean
paint_across (const NimPen *pen, const NimRowShape *shape, const NimMark *mark)
{
  const NimLayout *layout = shape->layout;
  g_autofree char *brief = nim_mark_dup_brief (mark);
  g_autofree char *text = g_strconcat (get_sign (pen, shape, mark), brief, NULL);
  NimInk ink = get_ink (pen, shape, mark);
  NimBox cut = find_cut (shape, mark);
  double room = layout->notes_end - layout->matches_x;
  double needed = nim_pen_measure (pen, text, ink.size, ink.bold) + ink.size;
  NimBox band = { .width = MIN (needed, room),
                  .height = ink.size * (needed * 0.85 > room ? 2.7 : 1.5) };
  double foot = MIN ((layout->tier + shape->lines * layout->match_height * 1.2) / 2, layout->tier);

  if (band.height > layout->match_height * 0.6)
    return FALSE;

  if (mark->cut.taken == 0 && mark->cut.kept == 0)
    cut = (NimBox){ layout->notes_end };
  band.x = cut.x - band.width - 3 >= layout->matches_x
               ? cut.x - band.width - 3
               : MIN (cut.x + cut.width + 3, layout->notes_end - band.width);
  band.y = MAX (foot - band.height, 0);
  ink.width = band.width - ink.size * 0.5;
  ink.height = band.height;
  nim_paint_paper (pen, text, band, ink);
  return TRUE;
}

static void
paint_sign (const NimPen *pen, const NimRowShape *shape, const NimMark *mark, NimBox room)
{
  nim_pen_write (pen, get_sign (pen, shape, mark), find_end (shape) + 2, room.y + room.height / 2,
                 get_ink (pen, shape, mark));
}

static void
paint_label (const NimPen *pen, const NimRowShape *shape, const NimMark *mark)
{
  NimBox room = find_room (pen, shape);

  if (shape->layout->note_height > 0) {
    paint_under (pen, shape, mark, room);
    return;
  }

  /* Traces say enough without words. */
  if (!paint_beside (pen, shape, mark, room) && mark->kind != NIM_MARK_TAKEN &&
      !paint_across (pen, shape, mark))
    paint_sign (pen, shape, mark, room);
}

/* Each is as near the middle of its own cut as the other allows. */
static void
paint_both_under (const NimPen *pen, const NimRowShape *shape, const NimMark *left,
                  const NimMark *right, NimBox room)
{
  double gap = shape->layout->font / 2;
  double least = measure_label (pen, shape, left) + gap;
  double most = room.width - measure_label (pen, shape, right) - gap;
  double between = (find_centre (shape, left) + find_centre (shape, right)) / 2;
  double x = least < most ? CLAMP (between, least, most) : (least + most) / 2;

  paint_under (pen, shape, left, (NimBox){ 0, room.y, x - gap + 1, room.height });
  paint_under (pen, shape, right,
               (NimBox){ x + gap - 1, room.y, room.width - x - gap + 1, room.height });
}

/* A wrong move and its @reply in one row each have a label, in the colour of their box. */
static void
paint_exchange (const NimPen *pen, const NimRowShape *shape, const NimMark *move,
                const NimMark *reply)
{
  NimBox room = find_room (pen, shape);
  NimInk ink = get_ink (pen, shape, move);
  double height = MIN (room.height / 2, ink.size * NIM_LINE_HEIGHT * 1.1);
  NimBox upper = { room.x, room.y + room.height / 2 - height, room.width, height };
  NimBox lower = { room.x, upper.y + height, room.width, height };
  gboolean reply_is_left = find_centre (shape, reply) < find_centre (shape, move);

  if (shape->layout->note_height > 0)
    paint_both_under (pen, shape, reply_is_left ? reply : move, reply_is_left ? move : reply, room);
  else if (height >= ink.size && paint_beside (pen, shape, move, upper))
    paint_beside (pen, shape, reply, lower);
  else
    paint_sign (pen, shape, move, room);
}

/* The wrong move in the same row that @mark replies to; or NULL. */
static const NimMark *
find_answered (const NimFrame *frame, const NimMark *mark)
{
  const NimMark *move = nim_frame_find_mark (frame, mark->cut.row, NIM_MARK_WRONG);
  gboolean is_reply = mark->kind == NIM_MARK_CHOSEN || mark->kind == NIM_MARK_FOCUS;

  return is_reply && move != NULL && move->label != NULL ? move : NULL;
}

void
nim_paint_note (const NimPen *pen, const NimRowShape *shape, const NimMark *choice)
{
  g_autoptr (GString) words = g_string_new (NULL);
  NimPen legible = *pen;
  const NimMark *answered;
  NimMark gathered;

  legible.smallest = shape->layout->narrow ? shape->layout->small * 0.95 : pen->smallest;
  if (choice != NULL && choice->label != NULL)
    paint_label (&legible, shape, choice);
  if (choice != NULL || !gather_labels (shape, &gathered, words) || *gathered.label == '\0')
    return;

  answered = find_answered (shape->frame, &gathered);
  if (answered != NULL)
    paint_exchange (&legible, shape, answered, &gathered);
  else
    paint_label (&legible, shape, &gathered);
}
