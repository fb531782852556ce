#include "teach/export/nim-passage.h"

#define SMALLEST_SIZE 4.0

static gboolean
is_printable (gunichar c)
{
  return (!g_unichar_iscntrl (c) || c == '\n') && (c & 0xfffe) != 0xfffe &&
         (c < 0xfdd0 || c > 0xfdef);
}

char *
nim_dup_printable (const char *text)
{
  char *printable = g_utf8_make_valid (text, -1);

  /* A space for each byte, so that offsets still hold. */
  for (char *next = printable; *next != '\0'; next = g_utf8_next_char (next)) {
    if (!is_printable (g_utf8_get_char (next)))
      memset (next, ' ', (gsize) (g_utf8_next_char (next) - next));
  }

  return printable;
}

static PangoLayout *
new_layout (const NimPassage *self, const NimPen *pen)
{
  PangoLayout *layout = pango_layout_new (pango_layout_get_context (pen->text));
  g_autoptr (PangoAttrList) style = pango_attr_list_new ();
  g_autofree char *text = nim_dup_printable (self->text);

  pango_attr_list_insert (style,
                          pango_attr_size_new_absolute (pango_units_from_double (self->size)));
  pango_attr_list_insert (
      style, pango_attr_weight_new (self->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL));
  pango_attr_list_insert (style, pango_attr_insert_hyphens_new (FALSE));
  pango_layout_set_attributes (layout, style);
  pango_layout_set_width (layout, pango_units_from_double (self->width));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment (layout, self->align);
  pango_layout_set_text (layout, text, -1);

  return layout;
}

double
nim_passage_measure (const NimPassage *self, const NimPen *pen)
{
  g_autoptr (PangoLayout) layout = new_layout (self, pen);
  int height;

  pango_layout_get_size (layout, NULL, &height);
  return pango_units_to_double (height);
}

double
nim_passage_shrink (NimPassage *self, const NimPen *pen, double height)
{
  double needed;

  while ((needed = nim_passage_measure (self, pen)) > height && self->size > SMALLEST_SIZE)
    self->size *= 0.92;
  return needed;
}

char *
nim_passage_take (NimPassage *self, const NimPen *pen, double height)
{
  g_autoptr (PangoLayout) layout = new_layout (self, pen);
  g_autoptr (PangoLayoutIter) iter = pango_layout_get_iter (layout);
  gsize length = strlen (self->text);
  char *taken;

  while (pango_layout_iter_next_line (iter)) {
    int bottom;

    pango_layout_iter_get_line_yrange (iter, NULL, &bottom);
    if (pango_units_to_double (bottom) > height) {
      length = MIN (length, (gsize) pango_layout_iter_get_line_readonly (iter)->start_index);
      break;
    }
  }

  taken = g_strchomp (g_strndup (self->text, length));
  self->text += length;
  return taken;
}

void
nim_passage_paint (const NimPassage *self, const NimPen *pen, double x, double y)
{
  g_autoptr (PangoLayout) layout = new_layout (self, pen);

  nim_pen_set_color (pen, self->dim ? pen->palette->dim : pen->palette->text, 1);
  cairo_move_to (pen->cr, x, y);
  pango_cairo_show_layout (pen->cr, layout);
  cairo_new_path (pen->cr);
}
