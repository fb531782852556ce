/* The words on a line: its name and count, the tags of its pieces, and the label of a mark. */

#include "base/nim-text.h"
#include "draw/nim-layout-private.h"
#include "draw/nim-mark-look.h"
#include "draw/nim-paint-private.h"

/* A piece is underlined, and has its name under it, and its count where that fits. */
static void
paint_tag (const NimPen *pen, const NimRowShape *shape)
{
  const NimLayout *layout = shape->layout;
  const char *name = NIM_PART_ROW_NAME (shape->part, shape->row);
  const char *count = NIM_NUMBER (shape->size);
  NimBox area = nim_row_shape_get_area (shape);
  NimBox tag = nim_row_shape_get_name (shape);
  double size = MIN (layout->small, layout->pitch / NIM_TAG_PITCH);
  NimInk ink = { size, .color = pen->palette->dim, .align = 0.5, .width = tag.width + 2 };
  double name_width = nim_pen_measure (pen, name, size, FALSE);
  double count_width = nim_pen_measure (pen, count, size, TRUE) + size * 0.6;
  double middle = tag.x + tag.width / 2;
  double y = tag.y + tag.height / 2;
  double inset = layout->pitch * 0.15;

  nim_pen_line (pen, area.x + inset, tag.y - 2, area.x + area.width - inset, tag.y - 2,
                layout->font * 0.07, pen->palette->dim, 0.45);
  if (shape->size > 2 && name_width + count_width <= tag.width) {
    nim_pen_write (pen, count, middle + (name_width + count_width) / 2, y,
                   (NimInk){ size, TRUE, pen->palette->text, 1 });
    middle -= count_width / 2;
  }
  nim_pen_write (pen, name, middle, y, ink);
}

static void
paint_count (const NimPen *pen, const NimRowShape *shape)
{
  const NimLayout *layout = shape->layout;
  NimBox name = nim_layout_get_name (layout);
  NimInk ink = { layout->font * 1.15, .bold = TRUE, .color = pen->palette->text, .align = 1 };
  NimPoint place = { layout->count_x, nim_layout_get_middle (layout) };

  if (layout->count_is_stacked) {
    place = (NimPoint){ name.x + name.width / 2, place.y + layout->font * 0.8 };
    ink.align = 0.5;
  }
  nim_pen_write (pen, NIM_NUMBER (shape->size), place.x, place.y, ink);
}

void
nim_paint_name (const NimPen *pen, const NimRowShape *shape)
{
  const NimLayout *layout = shape->layout;
  const NimPart *part = shape->part;
  gboolean is_piece = nim_layout_is_piece (layout, part);
  NimInk ink = { layout->font * 1.15, .bold = TRUE, .color = pen->palette->dim };

  if (part == nim_layout_get_first_piece (layout, part))
    nim_pen_write_in (
        pen, is_piece ? NIM_ROW_NAME (part->place.line) : NIM_PART_ROW_NAME (part, shape->row),
        nim_layout_get_name (layout), ink);

  if (is_piece && shape->size > 0)
    paint_tag (pen, shape);
  else if (!is_piece && layout->count_width > 0 && shape->packed == 0)
    paint_count (pen, shape);
}

static void
paint_paper (const NimPen *pen, const char *text, NimBox band, NimInk ink)
{
  nim_pen_fill (pen, band, ink.size * 0.35, pen->palette->felt, 1);
  nim_pen_outline (pen, band, ink.size * 0.35, ink.size * 0.07, ink.color, 1);
  nim_pen_write_in (pen, text, band, ink);
}

void
nim_paint_band (const NimPen *pen, const char *text, NimBox matches, double wanted_size,
                NimColor color)
{
  double size = MAX (wanted_size, pen->smallest);
  double width = MIN (nim_pen_measure (pen, text, size, TRUE) + size * 1.1, matches.width);
  NimBox band = nim_box_around (matches.x + matches.width / 2, matches.y + matches.height * 0.58,
                                width, CLAMP (matches.height * 0.75, size, size * 1.45));

  paint_paper (pen, text, band, (NimInk){ .size = size, .bold = TRUE, .color = color });
}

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
  NimBox cut = { 0 };

  for (guint line = marked.lines; line-- > 0 && cut.width <= 0;)
    cut = nim_row_shape_get_cut (&marked, &mark->cut, line);
  return cut.width > 0 ? cut : nim_row_shape_get_gap (&marked, &mark->cut);
}

static void
paint_note_under_matches (const NimPen *pen, const NimRowShape *shape, const NimMark *mark,
                          const char *text, NimInk ink)
{
  const NimLayout *layout = shape->layout;
  NimBox cut = find_cut (shape, mark);
  double half = MIN (nim_pen_measure (pen, text, ink.size, ink.bold), layout->notes_end) / 2;
  double x = mark->cut.taken > 0 || mark->cut.kept > 0 ? cut.x + cut.width / 2
                                                       : (layout->matches_x + find_end (shape)) / 2;

  ink = (NimInk){ ink.size, ink.bold, ink.color, .align = 0.5, .width = layout->notes_end };
  nim_pen_write (pen, text, CLAMP (x, half, layout->notes_end - half),
                 layout->row_height - layout->note_height / 2, ink);
}

/* With no room beside the matches, a label lies across their feet, clear of its cut if it can.
 * Returns FALSE, and paints nothing, if it would hide the cut. */
static gboolean
paint_note_on_matches (const NimPen *pen, const NimRowShape *shape, const NimMark *mark,
                       const char *text, NimInk ink)
{
  const NimLayout *layout = shape->layout;
  NimBox cut = find_cut (shape, mark);
  double room = layout->notes_end - layout->matches_x;
  double needed = nim_pen_measure (pen, text, ink.size, ink.bold) + ink.size;
  NimBox band = { .width = MIN (needed, room),
                  .height = ink.size * (needed * 0.85 > room ? 2.7 : 1.5) };
  double foot = MIN ((layout->tier + shape->lines * layout->match_height * 1.2) / 2, layout->tier);

  if (mark->cut.taken == 0 && mark->cut.kept == 0)
    cut = (NimBox){ layout->notes_end };
  band.x = cut.x - band.width - 3 >= layout->matches_x
               ? cut.x - band.width - 3
               : MIN (cut.x + cut.width + 3, layout->notes_end - band.width);
  if (cut.width > 0 && band.x < cut.x + cut.width / 2 && band.x + band.width > cut.x &&
      band.height > layout->match_height / 2)
    return FALSE;

  band.y = MAX (foot - band.height, 0);
  ink.width = band.width - ink.size * 0.5;
  ink.height = band.height;
  paint_paper (pen, text, band, ink);
  return TRUE;
}

static void
paint_label (const NimPen *pen, const NimRowShape *shape, const NimMark *mark)
{
  const NimLayout *layout = shape->layout;
  double end = find_end (shape);
  double x = end + (end > layout->matches_x ? layout->font * 0.6 : 0);
  NimMarkLook look = nim_mark_look_get (mark, pen->palette);
  NimMarkLook shown = is_lit (shape->frame, &mark->cut)
                          ? nim_mark_look_for_kind (NIM_MARK_WINNING, pen->palette)
                          : look;
  const char *sign = shown.sign;
  NimInk ink = { .size = look.is_quiet ? layout->small : MAX (layout->small, layout->font * 0.9),
                 .bold = !look.is_quiet,
                 .color = shown.color,
                 .width = layout->notes_end - x - layout->font * 0.2,
                 .height = 2 * nim_layout_get_middle (layout) };
  NimPen legible = *pen;
  g_autofree char *text = NULL;

  legible.smallest = layout->narrow ? layout->small * 0.95 : pen->smallest;
  if (layout->note_height > 0) {
    text = g_strconcat (sign, mark->label, NULL);
    paint_note_under_matches (&legible, shape, mark, text, ink);
    return;
  }

  text = dup_note (&legible, sign, mark, ink);
  if (!layout->narrow || (ink.width > layout->font * 3 && !g_str_equal (text, sign))) {
    nim_pen_write (&legible, text, x, nim_layout_get_middle (layout), ink);
  } else if (mark->kind != NIM_MARK_TAKEN) { /* Whose traces say enough. */
    g_autofree char *brief = nim_mark_dup_brief (mark);
    g_autofree char *signed_brief = g_strconcat (sign, brief, NULL);

    ink.width = 0;
    if (!paint_note_on_matches (&legible, shape, mark, signed_brief, ink))
      nim_pen_write (&legible, sign, end + 2, nim_layout_get_middle (layout), ink);
  }
}

void
nim_paint_note (const NimPen *pen, const NimRowShape *shape, const NimMark *choice)
{
  g_autoptr (GString) words = g_string_new (NULL);
  NimMark gathered;

  if (choice != NULL && choice->label != NULL)
    paint_label (pen, shape, choice);
  else if (choice == NULL && gather_labels (shape, &gathered, words) && *gathered.label != '\0')
    paint_label (pen, shape, &gathered);
}
