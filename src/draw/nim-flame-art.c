#include "draw/nim-flame-art.h"

#include <math.h>

#include "draw/nim-match-art.h"

/* The shapes are 1 high, and stand on the origin. */
#define FLAME_WIDTH 0.72
#define OUTLINE 0.075

/* A struck match, as shares of the whole picture's height. */
#define MATCH_HEIGHT 0.52
#define MATCH_TOP 0.46
#define FLAME_HEIGHT 0.47
#define FLAME_FOOT 0.585
#define GLOW_MIDDLE 0.4
#define GLOW_RADIUS 0.4

static void
trace_flame (cairo_t *cr)
{
  cairo_move_to (cr, 0, 0);
  cairo_curve_to (cr, 0.21, 0, 0.36, -0.14, 0.36, -0.34);
  cairo_curve_to (cr, 0.36, -0.6, 0.08, -0.68, 0.07, -1);
  cairo_curve_to (cr, -0.1, -0.9, -0.19, -0.7, -0.12, -0.49);
  cairo_curve_to (cr, -0.19, -0.52, -0.235, -0.58, -0.245, -0.66);
  cairo_curve_to (cr, -0.32, -0.57, -0.36, -0.46, -0.36, -0.34);
  cairo_curve_to (cr, -0.36, -0.14, -0.21, 0, 0, 0);
  cairo_close_path (cr);
}

static void
trace_core (cairo_t *cr)
{
  cairo_move_to (cr, 0, -0.035);
  cairo_curve_to (cr, 0.11, -0.035, 0.185, -0.11, 0.185, -0.21);
  cairo_curve_to (cr, 0.185, -0.34, 0.06, -0.39, 0.03, -0.53);
  cairo_curve_to (cr, -0.04, -0.42, -0.185, -0.34, -0.185, -0.21);
  cairo_curve_to (cr, -0.185, -0.11, -0.11, -0.035, 0, -0.035);
  cairo_close_path (cr);
}

static void
fill_upwards (cairo_t *cr, double height, NimColor foot, NimColor middle, NimColor tip)
{
  cairo_pattern_t *gradient = cairo_pattern_create_linear (0, 0, 0, -height);

  nim_gradient_add_stop (gradient, 0, foot, 1);
  nim_gradient_add_stop (gradient, 0.45, middle, 1);
  nim_gradient_add_stop (gradient, 1, tip, 1);
  nim_gradient_set_source (gradient, cr);
  cairo_fill (cr);
}

/* Makes a shape of height 1 stand in @box, and returns its height there. */
static double
stand_in (cairo_t *cr, NimBox box)
{
  double height = MIN (box.height, box.width / FLAME_WIDTH);

  cairo_translate (cr, box.x + box.width / 2, box.y + (box.height + height) / 2);
  cairo_scale (cr, height, height);
  return height;
}

void
nim_flame_paint (cairo_t *cr, NimBox box)
{
  if (box.width <= 0 || box.height <= 0)
    return;

  cairo_save (cr);
  stand_in (cr, box);
  trace_flame (cr);
  fill_upwards (cr, 1, 0xffb020, 0xff8712, 0xf0491a);
  trace_core (cr);
  fill_upwards (cr, 0.53, 0xfffbe0, 0xffec96, 0xffcf3f);
  cairo_restore (cr);
}

void
nim_flame_paint_outline (cairo_t *cr, NimBox box, gboolean on_dark)
{
  double height;

  if (box.width <= 0 || box.height <= 0)
    return;

  cairo_save (cr);
  height = stand_in (cr, nim_box_inset (box, MIN (box.width, box.height) * OUTLINE / 2));
  trace_flame (cr);
  /* A large flame has a finer line, in proportion. */
  cairo_set_line_width (cr, MIN (OUTLINE, OUTLINE / 3 + 1.4 / height));
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  nim_color_set_source (on_dark ? 0xffb24d : 0xc24a00, 1, cr);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
paint_glow (cairo_t *cr, double y, double radius, double opacity)
{
  cairo_pattern_t *gradient = cairo_pattern_create_radial (0, y, 0, 0, y, radius);

  /* It fades more and more slowly, so that it has no rim. */
  for (int i = 0; i <= 8; i++)
    nim_gradient_add_stop (gradient, i / 8.0, 0xffc95c, opacity * pow (1 - i / 8.0, 2));
  nim_gradient_set_source (gradient, cr);
  cairo_arc (cr, 0, y, radius, 0, 2 * G_PI);
  cairo_fill (cr);
}

static void
paint_smoke (cairo_t *cr, NimBox box, NimColor color)
{
  cairo_pattern_t *gradient = cairo_pattern_create_linear (0, 0, 0, -1);

  cairo_save (cr);
  stand_in (cr, box);
  cairo_move_to (cr, 0, 0);
  cairo_curve_to (cr, -0.02, -0.16, 0.2, -0.26, 0.13, -0.46);
  cairo_curve_to (cr, 0.07, -0.64, -0.11, -0.72, 0.06, -1);
  cairo_curve_to (cr, -0.26, -0.78, -0.07, -0.6, 0.02, -0.46);
  cairo_curve_to (cr, 0.13, -0.28, -0.08, -0.18, 0, 0);
  nim_gradient_add_stop (gradient, 0, color, 0.75);
  nim_gradient_add_stop (gradient, 1, color, 0.1);
  nim_gradient_set_source (gradient, cr);
  cairo_fill (cr);
  cairo_restore (cr);
}

/* Its head is charred by the share @burnt. */
static void
paint_match (cairo_t *cr, double size, const NimPalette *palette, double burnt)
{
  NimPalette charred = *palette;
  /* Of the ways in which matches lean, this one's is the most upright. */
  NimPiece match = { .id.index = 4, .height = size * MATCH_HEIGHT, .palette = &charred };

  charred.head = nim_color_mix (palette->head, 0x3a3230, burnt);
  cairo_save (cr);
  cairo_translate (cr, 0, size * (MATCH_TOP + MATCH_HEIGHT / 2));
  nim_match_paint (cr, &match);
  cairo_restore (cr);
}

void
nim_flame_paint_on_match (cairo_t *cr, NimBox box, const NimPalette *palette, NimBurn burn,
                          double progress)
{
  double size = MIN (box.height, box.width / (2 * GLOW_RADIUS));
  double height = size * FLAME_HEIGHT * progress;
  double foot = size * (burn == NIM_BURN_SMOKE ? MATCH_TOP - 0.01 : FLAME_FOOT);
  NimBox flame = { -height / 2, foot - height, height, height };

  if (size <= 0)
    return;

  cairo_save (cr);
  cairo_translate (cr, box.x + box.width / 2, box.y + (box.height - size) / 2);
  if (burn != NIM_BURN_SMOKE && palette->shadow > 0)
    paint_glow (cr, size * GLOW_MIDDLE, size * GLOW_RADIUS,
                progress * (burn == NIM_BURN_FLAME ? 0.8 : 0.3));
  if (burn == NIM_BURN_FLAME)
    nim_flame_paint (cr, flame);
  else if (burn == NIM_BURN_OUTLINE)
    nim_flame_paint_outline (cr, flame, palette->is_dark);
  else if (height > 0)
    paint_smoke (cr, flame, palette->dim);
  paint_match (cr, size, palette, burn == NIM_BURN_SMOKE ? CLAMP (progress, 0, 1) : 0);
  cairo_restore (cr);
}
