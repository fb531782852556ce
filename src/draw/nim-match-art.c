#include "draw/nim-match-art.h"

#define SHADOW_LAYERS 5
#define WHITE 0xffffff
#define BLACK 0x000000

/* The measures of a match, in pixels. Small matches are stouter, so that they stay legible. */
typedef struct {
  double top;
  double bottom;
  double stick; /* Half widths. */
  double head;
  double neck; /* Where the head ends. */
} Shape;

static const struct {
  double lean; /* In degrees. */
  double length;
  double shade;
} variants[NIM_MATCH_VARIANTS] = {
  { -1.3, 1.0, 0.0 },  { 0.8, 0.985, 0.07 }, { -0.4, 0.975, -0.05 }, { 1.5, 0.995, 0.03 },
  { 0.2, 1.0, -0.08 }, { -0.9, 0.98, 0.1 },  { 1.1, 0.97, -0.02 },   { -1.7, 0.99, 0.05 },
};

guint
nim_match_pick_variant (guint row, guint64 index)
{
  return (guint) ((index * 3 + index / NIM_MATCH_VARIANTS + (guint64) row * 5) %
                  NIM_MATCH_VARIANTS);
}

static Shape
get_shape (double height, double length)
{
  double stick = height * 0.036 + 0.7;

  return (Shape){
    .top = -height / 2,
    .bottom = height * (length - 0.5),
    .stick = stick,
    .head = stick * 1.45 + height * 0.008 + 0.3,
    .neck = -height / 2 + height * 0.18 + 1.5,
  };
}

static void
trace_stick (cairo_t *cr, const Shape *shape)
{
  double corner = shape->stick * 0.4;

  cairo_move_to (cr, -shape->stick, shape->neck - shape->stick);
  cairo_line_to (cr, shape->stick, shape->neck - shape->stick);
  cairo_arc (cr, shape->stick - corner, shape->bottom - corner, corner, 0, G_PI_2);
  cairo_arc (cr, -shape->stick + corner, shape->bottom - corner, corner, G_PI_2, G_PI);
  cairo_close_path (cr);
}

/* A drop, round on top and narrowing to the stick. */
static void
trace_head (cairo_t *cr, const Shape *shape)
{
  double length = shape->neck - shape->top;
  double widest = shape->top + length * 0.42;
  double foot = shape->stick * 1.08;

  cairo_move_to (cr, 0, shape->top);
  cairo_curve_to (cr, shape->head * 0.62, shape->top, shape->head, shape->top + length * 0.18,
                  shape->head, widest);
  cairo_curve_to (cr, shape->head, widest + length * 0.25, foot * 1.15, shape->neck - length * 0.16,
                  foot, shape->neck - length * 0.04);
  cairo_curve_to (cr, foot / 2, shape->neck + length * 0.05, -foot / 2, shape->neck + length * 0.05,
                  -foot, shape->neck - length * 0.04);
  cairo_curve_to (cr, -foot * 1.15, shape->neck - length * 0.16, -shape->head,
                  widest + length * 0.25, -shape->head, widest);
  cairo_curve_to (cr, -shape->head, shape->top + length * 0.18, -shape->head * 0.62, shape->top, 0,
                  shape->top);
  cairo_close_path (cr);
}

static void
add_stop (cairo_pattern_t *gradient, double offset, NimColor color)
{
  cairo_pattern_add_color_stop_rgb (gradient, offset, nim_color_get_channel (color, 0),
                                    nim_color_get_channel (color, 1),
                                    nim_color_get_channel (color, 2));
}

/* Fills the current path with @gradient, which it takes, and outlines it. */
static void
fill_and_edge (const NimPen *pen, cairo_pattern_t *gradient, NimColor edge, double height)
{
  cairo_set_source (pen->cr, gradient);
  cairo_fill_preserve (pen->cr);
  cairo_pattern_destroy (gradient);

  nim_pen_set_color (pen, edge, 1);
  cairo_set_line_width (pen->cr, 0.6 + height * 0.003);
  cairo_stroke (pen->cr);
}

/* Wider and wider faint strokes stand in for a blur, and stay vectors on paper. */
static void
paint_shadow (const NimPen *pen, const Shape *shape, double height)
{
  cairo_t *cr = pen->cr;

  cairo_save (cr);
  cairo_translate (cr, height * 0.03, height * 0.022);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  nim_pen_set_color (pen, BLACK, pen->palette->shadow / SHADOW_LAYERS * 0.7);
  for (int i = 0; i < SHADOW_LAYERS; i++) {
    cairo_set_line_width (cr, shape->stick * 1.2 + height * 0.018 * i);
    cairo_move_to (cr, 0, shape->top + shape->head);
    cairo_line_to (cr, 0, shape->bottom - shape->stick);
    cairo_stroke (cr);
  }
  cairo_restore (cr);
}

static void
paint_stick (const NimPen *pen, const Shape *shape, double height, NimColor wood, double grain)
{
  cairo_pattern_t *gradient = cairo_pattern_create_linear (-shape->stick, 0, shape->stick, 0);
  NimColor edge = pen->palette->wood_edge;

  /* A square stick shows a lit face and a shaded one. */
  add_stop (gradient, 0, nim_color_mix (wood, WHITE, 0.38));
  add_stop (gradient, 0.58, wood);
  add_stop (gradient, 0.7, nim_color_mix (wood, 0x5c3408, 0.24));
  add_stop (gradient, 1, nim_color_mix (wood, 0x5c3408, 0.36));
  trace_stick (pen->cr, shape);
  fill_and_edge (pen, gradient, edge, height);

  nim_pen_set_color (pen, 0x5c3408, 0.2);
  cairo_set_line_width (pen->cr, height * 0.005);
  for (int i = 0; i < 2; i++) {
    double start = shape->neck + height * (0.1 + 0.33 * i + grain);

    cairo_move_to (pen->cr, shape->stick * (-0.45 + 0.4 * i), start);
    cairo_line_to (pen->cr, shape->stick * (-0.35 + 0.3 * i), start + height * 0.24);
  }
  cairo_stroke (pen->cr);
}

static void
paint_head (const NimPen *pen, const Shape *shape, double height, NimColor color)
{
  double x = -shape->head * 0.35;
  double y = shape->top + shape->head * 0.85;
  cairo_pattern_t *gradient = cairo_pattern_create_radial (x, y, 0, x, y, shape->head * 2.3);

  add_stop (gradient, 0, nim_color_mix (color, WHITE, 0.55));
  add_stop (gradient, 0.22, nim_color_mix (color, WHITE, 0.08));
  add_stop (gradient, 0.55, color);
  add_stop (gradient, 1, nim_color_mix (color, BLACK, 0.36));
  trace_head (pen->cr, shape);
  fill_and_edge (pen, gradient, nim_color_mix (color, BLACK, 0.38), height);
}

void
nim_match_paint (const NimPen *pen, double height, guint variant, gboolean stand_in)
{
  Shape shape = get_shape (height, variants[variant].length);
  double shade = variants[variant].shade;
  NimColor wood =
      nim_color_mix (pen->palette->wood, shade > 0 ? WHITE : 0x8a5a1c, 1.6 * ABS (shade));

  cairo_save (pen->cr);
  cairo_rotate (pen->cr, variants[variant].lean * G_PI / 180);
  paint_shadow (pen, &shape, height);
  paint_stick (pen, &shape, height, stand_in ? nim_color_mix (wood, 0xc8ccd0, 0.65) : wood, shade);
  paint_head (pen, &shape, height, stand_in ? pen->palette->stand_in_head : pen->palette->head);
  cairo_restore (pen->cr);
}

void
nim_match_paint_trace (const NimPen *pen, double x, double y, double height)
{
  Shape shape = get_shape (height, 1);

  cairo_save (pen->cr);
  cairo_translate (pen->cr, x, y);
  trace_stick (pen->cr, &shape);
  trace_head (pen->cr, &shape);
  nim_pen_set_color (pen, pen->palette->dim, 0.16);
  cairo_fill (pen->cr);
  cairo_restore (pen->cr);
}
