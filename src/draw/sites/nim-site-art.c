#include "draw/sites/nim-site-art.h"

#include <math.h>

#define STAR_TIPS 5
#define SHADOW_LAYERS 3
/* Finer work than the rim and the sign would only smudge a smaller piece. */
#define SMALLEST_DETAILED 22.0

typedef struct {
  NimColor lit;
  NimColor shaded;
  NimColor edge;
  NimColor sign; /* Of what is stamped on it. */
} Material;

/* A head is copper, since a gold disc means a trap. */
static const Material materials[] = {
  [NIM_PIECE_COIN] = { 0xffffff, 0xa3adb8, 0x59636e, 0x929da9 },
  [NIM_PIECE_HEAD] = { 0xffd9c0, 0xd9825a, 0x853f1e, 0x4a1c08 },
  [NIM_PIECE_TAIL] = { 0x6c7d78, 0x3a4845, 0x222c2a },
  [NIM_PIECE_TOKEN] = { 0x5b9bea, 0x1a53a8, 0x0f2f60 },
  [NIM_PIECE_CHOCOLATE] = { 0xa06a42, 0x4f2a14, 0x2f170a, 0x74452a },
  [NIM_PIECE_POISON] = { 0x9a6cc4, 0x42216b, 0x24103d, 0xfaf5ff },
};

typedef struct {
  NimSiteArt art;
  Material material;
  double size;
  gboolean plain; /* With no shading and no fine work. */
} Mint;

/* @layer is measured as a share of the piece's size. */
static void
add (Mint *self, NimLayer layer)
{
  NimBox box = layer.box;
  double size = self->size;

  g_return_if_fail (self->art.n_layers < NIM_MAX_LAYERS);

  layer.box = (NimBox){ box.x * size, box.y * size, box.width * size, box.height * size };
  layer.radius *= size;
  layer.thickness = layer.thickness > 0 ? MAX (layer.thickness * size, 0.8) : 0;
  self->art.layers[self->art.n_layers++] = layer;
}

static void
add_plate (Mint *self, NimBox box, double radius, NimColor lit, NimColor shaded)
{
  add (self, (NimLayer){ box, radius, .lit = lit, .shaded = shaded, .opacity = 1 });
}

static void
add_disc (Mint *self, double x, double y, double radius, NimColor lit, NimColor shaded)
{
  add_plate (self, nim_box_around (x, y, 2 * radius, 2 * radius), radius, lit, shaded);
}

static void
add_rim (Mint *self, double side, double radius, double thickness, NimColor color, double opacity)
{
  add (self, (NimLayer){ nim_box_around (0, 0, side, side), radius, thickness, FALSE, color, color,
                         opacity });
}

static void
add_stroke (Mint *self, NimPoint from, NimPoint to, double thickness, NimColor color)
{
  add (self,
       (NimLayer){
           { from.x, from.y, to.x - from.x, to.y - from.y }, 0, thickness, TRUE, color, color, 1 });
}

/* Larger and larger faint shapes stand in for a blur, and stay vectors on paper. */
static void
add_shadow (Mint *self, double radius, double opacity)
{
  for (int i = 0; opacity > 0 && i < SHADOW_LAYERS; i++) {
    double side = 0.97 + 0.035 * i;

    add (self, (NimLayer){ nim_box_around (0.025, 0.06, side, side), radius * side,
                           .opacity = opacity / SHADOW_LAYERS * 0.7 });
  }
}

/* A disc that shows its thickness below, with a raised rim around a sunken face. */
static void
add_blank (Mint *self, double shadow)
{
  Material metal = self->material;

  add_shadow (self, 0.5, shadow);
  if (self->plain) {
    add_disc (self, 0, 0, 0.48, metal.lit, metal.shaded);
    add_rim (self, 0.96, 0.48, 0.04, metal.edge, 1);
    return;
  }

  add_disc (self, 0, 0.03, 0.49, nim_color_mix (metal.edge, metal.shaded, 0.45), metal.edge);
  add_disc (self, 0, 0, 0.49, metal.lit, metal.shaded);
  add_rim (self, 0.98, 0.49, 0.012, metal.edge, 0.8);
  add_disc (self, 0, 0, 0.405, nim_color_mix (metal.shaded, metal.edge, 0.5), metal.lit);
  add_disc (self, 0, 0, 0.385, nim_color_mix (metal.lit, metal.shaded, 0.12),
            nim_color_mix (metal.lit, metal.shaded, 0.88));
}

/* H is the notation's letter, and so the same in every language. Tails is blank, since a round T is
 * the sign of a trap. */
static void
add_letter_h (Mint *self)
{
  NimColor color = self->material.sign;

  add_stroke (self, (NimPoint){ -0.125, -0.165 }, (NimPoint){ -0.125, 0.165 }, 0.085, color);
  add_stroke (self, (NimPoint){ 0.125, -0.165 }, (NimPoint){ 0.125, 0.165 }, 0.085, color);
  add_stroke (self, (NimPoint){ -0.125, 0 }, (NimPoint){ 0.125, 0 }, 0.075, color);
}

static NimPoint
get_tip (int index)
{
  double angle = 2 * G_PI * index / STAR_TIPS;

  return (NimPoint){ sin (angle) * 0.215, 0.012 - cos (angle) * 0.215 };
}

/* A silver coin bears a star, since a number would be taken for its value. */
static void
add_star (Mint *self)
{
  NimColor color = self->material.sign;

  if (self->plain) {
    add_rim (self, 0.56, 0.28, 0.04, color, 1);
    return;
  }

  for (int i = 0; i < STAR_TIPS; i++)
    add_stroke (self, get_tip (i), get_tip (i + 2), 0.075, color);
  add_disc (self, 0, 0.012, 0.09, color, color);
}

static void
add_square (Mint *self, double shadow)
{
  Material bar = self->material;

  add_shadow (self, 0.07, shadow);
  if (self->plain) {
    add_plate (self, nim_box_around (0, 0, 0.96, 0.96), 0.07,
               nim_color_mix (bar.lit, bar.shaded, 0.4), nim_color_mix (bar.lit, bar.shaded, 0.6));
    add_rim (self, 0.96, 0.07, 0.04, bar.edge, 1);
    return;
  }

  add_plate (self, nim_box_around (0, 0, 1, 1), 0.07, nim_color_mix (bar.edge, bar.shaded, 0.8),
             bar.edge);
  add_plate (self, nim_box_around (0, 0, 0.92, 0.92), 0.08, nim_color_mix (bar.lit, NIM_WHITE, 0.1),
             nim_color_mix (bar.shaded, bar.edge, 0.6));
  add_plate (self, nim_box_around (0, -0.005, 0.72, 0.72), 0.05,
             nim_color_mix (bar.lit, bar.shaded, 0.42), nim_color_mix (bar.lit, bar.shaded, 0.62));
  add_rim (self, 0.72, 0.05, 0.012, nim_color_mix (bar.lit, NIM_WHITE, 0.3), 0.3);
}

static void
add_skull (Mint *self)
{
  NimColor bone = self->material.sign;
  NimColor hollow = self->material.shaded;

  add_stroke (self, (NimPoint){ -0.22, 0.1 }, (NimPoint){ 0.22, 0.27 }, 0.055, bone);
  add_stroke (self, (NimPoint){ 0.22, 0.1 }, (NimPoint){ -0.22, 0.27 }, 0.055, bone);
  add_disc (self, 0, -0.115, 0.18, bone, bone);
  add_plate (self, nim_box_around (0, 0.04, 0.19, 0.15), 0.035, bone, bone);
  add_disc (self, -0.072, -0.1, 0.05, hollow, hollow);
  add_disc (self, 0.072, -0.1, 0.05, hollow, hollow);
  add_disc (self, 0, -0.005, 0.02, hollow, hollow);
}

/* In line art, what counts is black and the rest is white. */
static Material
get_ink (NimPieceKind kind)
{
  if (kind == NIM_PIECE_HEAD || kind == NIM_PIECE_TOKEN || kind == NIM_PIECE_POISON)
    return (Material){ NIM_BLACK, NIM_BLACK, NIM_BLACK, NIM_WHITE };
  return (Material){ NIM_WHITE, NIM_WHITE, NIM_BLACK, NIM_BLACK };
}

NimSiteArt
nim_site_art_get (const NimPiece *piece)
{
  const NimPalette *palette = piece->palette;
  NimPieceKind kind = piece->id.kind;
  Mint self = { .material = palette->line_art ? get_ink (kind) : materials[kind],
                .size = piece->height,
                .plain = palette->line_art || piece->height < SMALLEST_DETAILED };
  gboolean is_square = kind == NIM_PIECE_CHOCOLATE || kind == NIM_PIECE_POISON;

  if (is_square)
    add_square (&self, palette->shadow);
  else
    add_blank (&self, palette->shadow);
  /* With no shadow to lift it off the felt, a piece needs a line around it. */
  if (palette->shadow <= 0 && !palette->line_art)
    add_rim (&self, 0.98, is_square ? 0.07 : 0.49, 0.025, palette->dim, 1);

  if (kind == NIM_PIECE_HEAD)
    add_letter_h (&self);
  else if (kind == NIM_PIECE_COIN)
    add_star (&self);
  else if (kind == NIM_PIECE_POISON)
    add_skull (&self);

  return self.art;
}

static void
set_source (cairo_t *cr, const NimLayer *layer)
{
  NimBox span = nim_box_inset (layer->box, layer->box.width * 0.14);
  cairo_pattern_t *gradient;

  if (layer->lit == layer->shaded) {
    nim_color_set_source (layer->lit, layer->opacity, cr);
    return;
  }

  gradient =
      cairo_pattern_create_linear (span.x, span.y, span.x + span.width, span.y + span.height);
  nim_gradient_add_stop (gradient, 0, layer->lit, 1);
  nim_gradient_add_stop (gradient, 1, layer->shaded, 1);
  nim_gradient_set_source (gradient, cr);
}

void
nim_site_art_paint (cairo_t *cr, const NimPiece *piece)
{
  NimSiteArt art = nim_site_art_get (piece);

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (const NimLayer *layer = art.layers; layer < art.layers + art.n_layers; layer++) {
    if (layer->is_stroke) {
      cairo_move_to (cr, layer->box.x, layer->box.y);
      cairo_rel_line_to (cr, layer->box.width, layer->box.height);
    } else {
      nim_box_trace (layer->box, layer->radius, cr);
    }

    set_source (cr, layer);
    cairo_set_line_width (cr, layer->thickness);
    if (layer->thickness > 0)
      cairo_stroke (cr);
    else
      cairo_fill (cr);
  }
  cairo_restore (cr);
}
