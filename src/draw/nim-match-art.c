#include "draw/nim-match-art.h"

#define N_VARIANTS 4U
#define PLAIN_EDGE 0.022
#define SHADOW_LAYERS 5

/* The measures of a match, in pixels. Small matches are stouter, so that they stay legible. */
typedef struct {
  double top;
  double bottom;
  double stick; /* Half widths. */
  double head;
  double neck; /* Where the head ends. */
} Shape;

/* Matches differ a little, as real ones do. Each variant takes time to paint at every size. */
static const struct {
  double lean; /* In degrees. */
  double length;
  double shade;
} variants[N_VARIANTS] = {
  { -1.3, 1.0, 0.0 },
  { 0.5, 0.985, 0.08 },
  { -0.4, 0.975, -0.06 },
  { 1.3, 0.995, 0.03 },
};

static guint
pick_variant (const NimPiece *piece)
{
  NimPieceId id = piece->id;

  if (piece->palette->line_art || id.kind == NIM_PIECE_TRACE)
    return 0;
  return (guint) ((id.index * 3 + id.index / N_VARIANTS + (guint64) id.row * 5) % N_VARIANTS);
}

char *
nim_match_dup_look (const NimPiece *piece)
{
  return g_strdup_printf ("%u %u %d %p", piece->id.kind, pick_variant (piece),
                          (int) (piece->height * 4), piece->palette);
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

/* Fills the current path with @gradient, which it takes, and outlines it. */
static void
fill_and_edge (cairo_t *cr, cairo_pattern_t *gradient, NimColor edge, double height)
{
  nim_gradient_set_source (gradient, cr);
  cairo_fill_preserve (cr);

  nim_color_set_source (edge, 1, cr);
  cairo_set_line_width (cr, 0.6 + height * 0.003);
  cairo_stroke (cr);
}

/* Wider and wider faint strokes stand in for a blur, and stay vectors on paper. */
static void
paint_shadow (cairo_t *cr, const Shape *shape, double height, double opacity)
{
  cairo_save (cr);
  cairo_translate (cr, height * 0.03, height * 0.022);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  nim_color_set_source (NIM_BLACK, opacity / SHADOW_LAYERS * 0.7, cr);
  for (int i = 0; i < SHADOW_LAYERS; i++) {
    cairo_set_line_width (cr, shape->stick * 1.2 + height * 0.018 * i);
    cairo_move_to (cr, 0, shape->top + shape->head);
    cairo_line_to (cr, 0, shape->bottom - shape->stick);
    cairo_stroke (cr);
  }
  cairo_restore (cr);
}

static void
paint_stick (cairo_t *cr, const Shape *shape, double height, NimColor wood, NimColor edge,
             double grain)
{
  cairo_pattern_t *gradient = cairo_pattern_create_linear (-shape->stick, 0, shape->stick, 0);

  /* A square stick shows a lit face and a shaded one. */
  nim_gradient_add_stop (gradient, 0, nim_color_mix (wood, NIM_WHITE, 0.38), 1);
  nim_gradient_add_stop (gradient, 0.58, wood, 1);
  nim_gradient_add_stop (gradient, 0.7, nim_color_mix (wood, 0x5c3408, 0.24), 1);
  nim_gradient_add_stop (gradient, 1, nim_color_mix (wood, 0x5c3408, 0.36), 1);
  trace_stick (cr, shape);
  fill_and_edge (cr, gradient, edge, height);

  nim_color_set_source (0x5c3408, 0.2, cr);
  cairo_set_line_width (cr, height * 0.005);
  for (int i = 0; i < 2; i++) {
    double start = shape->neck + height * (0.1 + 0.33 * i + grain);

    cairo_move_to (cr, shape->stick * (-0.45 + 0.4 * i), start);
    cairo_line_to (cr, shape->stick * (-0.35 + 0.3 * i), start + height * 0.24);
  }
  cairo_stroke (cr);
}

static void
paint_head (cairo_t *cr, const Shape *shape, double height, NimColor color)
{
  double x = -shape->head * 0.35;
  double y = shape->top + shape->head * 0.85;
  cairo_pattern_t *gradient = cairo_pattern_create_radial (x, y, 0, x, y, shape->head * 2.3);

  nim_gradient_add_stop (gradient, 0, nim_color_mix (color, NIM_WHITE, 0.55), 1);
  nim_gradient_add_stop (gradient, 0.22, nim_color_mix (color, NIM_WHITE, 0.08), 1);
  nim_gradient_add_stop (gradient, 0.55, color, 1);
  nim_gradient_add_stop (gradient, 1, nim_color_mix (color, NIM_BLACK, 0.36), 1);
  trace_head (cr, shape);
  fill_and_edge (cr, gradient, nim_color_mix (color, NIM_BLACK, 0.38), height);
}

static void
paint_in_color (cairo_t *cr, const NimPiece *piece, NimColor head)
{
  const NimPalette *palette = piece->palette;
  guint variant = pick_variant (piece);
  Shape shape = get_shape (piece->height, variants[variant].length);
  double shade = variants[variant].shade;
  NimColor wood =
      nim_color_mix (palette->wood, shade > 0 ? NIM_WHITE : 0x8a5a1c, 1.6 * ABS (shade));

  if (piece->id.kind == NIM_PIECE_STAND_IN)
    wood = nim_color_mix (wood, 0xc8ccd0, 0.65);

  cairo_rotate (cr, variants[variant].lean * G_PI / 180);
  if (palette->shadow > 0)
    paint_shadow (cr, &shape, piece->height, palette->shadow);
  paint_stick (cr, &shape, piece->height, wood, palette->wood_edge, shade);
  paint_head (cr, &shape, piece->height, head);
}

static void
fill_plain_head (cairo_t *cr, double height, double growth, NimColor color)
{
  cairo_save (cr);
  cairo_translate (cr, 0, height * (NIM_PLAIN_HEAD_LENGTH - 0.5));
  cairo_scale (cr, MAX (height * NIM_PLAIN_HEAD + growth, 0.01),
               MAX (height * NIM_PLAIN_HEAD_LENGTH + growth, 0.01));
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  nim_color_set_source (color, 1, cr);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
paint_line_art (cairo_t *cr, const NimPiece *piece, NimColor head)
{
  double height = piece->height;
  double middle = height * (NIM_PLAIN_HEAD_LENGTH - 0.5);
  double edge = MAX (height * PLAIN_EDGE, 1);

  cairo_set_line_width (cr, edge);
  cairo_rectangle (cr, -height * NIM_PLAIN_STICK, middle, 2 * height * NIM_PLAIN_STICK,
                   height / 2 - middle);
  nim_color_set_source (piece->palette->wood, 1, cr);
  cairo_fill_preserve (cr);
  nim_color_set_source (piece->palette->wood_edge, 1, cr);
  cairo_stroke (cr);

  /* Cairo would work out the shape of a curved stroke for every match in a PDF. */
  fill_plain_head (cr, height, edge / 2, piece->palette->wood_edge);
  if (head != piece->palette->wood_edge)
    fill_plain_head (cr, height, -edge / 2, head);
}

static void
paint_trace (cairo_t *cr, const NimPiece *piece)
{
  Shape shape = get_shape (piece->height, 1);

  trace_stick (cr, &shape);
  trace_head (cr, &shape);
  nim_color_set_source (piece->palette->dim, 1, cr);
  cairo_fill (cr);
}

void
nim_match_paint (cairo_t *cr, const NimPiece *piece)
{
  const NimPalette *palette = piece->palette;
  NimColor head = piece->id.kind == NIM_PIECE_STAND_IN ? palette->stand_in_head : palette->head;

  cairo_save (cr);
  if (piece->id.kind == NIM_PIECE_TRACE)
    paint_trace (cr, piece);
  else if (palette->line_art)
    paint_line_art (cr, piece, head);
  else
    paint_in_color (cr, piece, head);
  cairo_restore (cr);
}
