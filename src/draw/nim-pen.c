#include "draw/nim-pen.h"

#include <math.h>

/* Text that does not fit shrinks to this share of its size before it is cut short. */
#define SMALLEST_SHARE 0.8

static void
set_text (const NimPen *pen, const char *text, double size, gboolean bold)
{
  PangoFontDescription *font = pango_font_description_new ();

  /* The family is the context's. */
  pango_font_description_set_absolute_size (font, MAX (round (size * 2) / 2, pen->smallest) *
                                                      PANGO_SCALE);
  pango_font_description_set_weight (font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (pen->text, font);
  pango_font_description_free (font);

  pango_layout_set_width (pen->text, -1);
  pango_layout_set_text (pen->text, text, -1);
}

static double
get_width (const NimPen *pen)
{
  int width;

  pango_layout_get_size (pen->text, &width, NULL);
  return pango_units_to_double (width);
}

double
nim_pen_measure (const NimPen *pen, const char *text, double size, gboolean bold)
{
  set_text (pen, text, size, bold);
  return get_width (pen);
}

static void
fit_text (const NimPen *pen, const char *text, const NimInk *ink)
{
  double share = ink->width / get_width (pen) * 0.97;
  double size = MAX (ink->size * MAX (share, SMALLEST_SHARE), pen->smallest);
  int lines = strchr (text, ' ') != NULL ? (int) (ink->height / (size * NIM_LINE_HEIGHT)) : 1;

  if (share < SMALLEST_SHARE && lines > 1 && ink->height >= 2 * ink->size * NIM_LINE_HEIGHT &&
      share > 0.6)
    size = ink->size;

  set_text (pen, text, size, ink->bold);
  pango_layout_set_width (pen->text, pango_units_from_double (ink->width));
  pango_layout_set_height (pen->text, -MAX (lines, 1));
  pango_layout_set_ellipsize (pen->text, PANGO_ELLIPSIZE_END);
}

gboolean
nim_pen_fits (const NimPen *pen, const char *text, NimInk ink)
{
  if (nim_pen_measure (pen, text, ink.size, ink.bold) <= ink.width)
    return TRUE;

  fit_text (pen, text, &ink);
  return !pango_layout_is_ellipsized (pen->text) && get_width (pen) <= ink.width;
}

double
nim_pen_write (const NimPen *pen, const char *text, double x, double y, NimInk ink)
{
  PangoRectangle extents;
  double top;

  set_text (pen, text, ink.size, ink.bold);
  pango_layout_set_alignment (pen->text, ink.align < 0.25   ? PANGO_ALIGN_LEFT
                                         : ink.align < 0.75 ? PANGO_ALIGN_CENTER
                                                            : PANGO_ALIGN_RIGHT);
  if (ink.width > 0 && get_width (pen) > ink.width)
    fit_text (pen, text, &ink);
  pango_layout_get_extents (pen->text, NULL, &extents);

  /* One line is placed by its baseline, which a fallback font for ⊕ does not move. */
  if (pango_layout_get_line_count (pen->text) == 1)
    top =
        round (y + ink.size * 0.35) - pango_units_to_double (pango_layout_get_baseline (pen->text));
  else
    top = round (y - pango_units_to_double (extents.height) / 2);

  nim_pen_set_color (pen, ink.color, 1);
  cairo_move_to (pen->cr,
                 round (x - pango_units_to_double (extents.x) -
                        pango_units_to_double (extents.width) * ink.align),
                 top);
  pango_cairo_show_layout (pen->cr, pen->text);
  cairo_new_path (pen->cr);

  return pango_units_to_double (extents.width);
}

void
nim_pen_set_color (const NimPen *pen, NimColor color, double opacity)
{
  cairo_set_source_rgba (pen->cr, nim_color_get_channel (color, 0),
                         nim_color_get_channel (color, 1), nim_color_get_channel (color, 2),
                         opacity);
}

static void
trace_box (cairo_t *cr, NimBox box, double radius)
{
  double right = box.x + box.width;
  double bottom = box.y + box.height;

  radius = CLAMP (radius, 0, MIN (box.width, box.height) / 2);
  cairo_new_sub_path (cr);
  cairo_arc (cr, right - radius, box.y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, right - radius, bottom - radius, radius, 0, G_PI_2);
  cairo_arc (cr, box.x + radius, bottom - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, box.x + radius, box.y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

/* Edges on whole pixels stay crisp. */
static NimBox
snap (NimBox box)
{
  return (NimBox){ round (box.x), round (box.y), round (box.x + box.width) - round (box.x),
                   round (box.y + box.height) - round (box.y) };
}

void
nim_pen_fill (const NimPen *pen, NimBox box, double radius, NimColor color, double opacity)
{
  trace_box (pen->cr, snap (box), radius);
  nim_pen_set_color (pen, color, opacity);
  cairo_fill (pen->cr);
}

void
nim_pen_outline (const NimPen *pen, NimBox box, double radius, double thickness, NimColor color,
                 double opacity)
{
  thickness = MAX (round (thickness), 1);
  trace_box (pen->cr, nim_box_inset (snap (box), thickness / 2), radius - thickness / 2);
  nim_pen_set_color (pen, color, opacity);
  cairo_set_line_width (pen->cr, thickness);
  cairo_stroke (pen->cr);
}

void
nim_pen_line (const NimPen *pen, double x1, double y1, double x2, double y2, double thickness,
              NimColor color, double opacity)
{
  double half;

  thickness = MAX (round (thickness), 1);
  half = fmod (thickness, 2) / 2;
  cairo_move_to (pen->cr, round (x1) + half, round (y1) + (y1 < y2 || y1 > y2 ? 0 : half));
  cairo_line_to (pen->cr, round (x2) + half, round (y2) + (y1 < y2 || y1 > y2 ? 0 : half));
  nim_pen_set_color (pen, color, opacity);
  cairo_set_line_width (pen->cr, thickness);
  cairo_stroke (pen->cr);
}

void
nim_pen_set_dashes (const NimPen *pen, double length)
{
  cairo_set_dash (pen->cr, &length, length > 0 ? 1 : 0, 0);
}
