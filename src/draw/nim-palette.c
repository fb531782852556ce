#include "draw/nim-palette.h"

#include <math.h>

#define INKS_ON_LIGHT                                                                              \
  .text = 0x1e2723, .dim = 0x4b5852, .accent = 0x17559f, .winning = 0x14632f, .wrong = 0xa31d26,   \
  .losing = 0xf8c73e, .losing_ink = 0x735200, .on_losing = 0x241a00,                               \
  .columns = { 0x075f68, 0x943a08, 0x17559f, 0x74358f, 0x9a1f5f, 0x4a5c00 }, .wood = 0xdf9f48,     \
  .wood_edge = 0x74450f, .head = 0xcc2127, .stand_in_head = 0x3d6f9e

static const NimPalette projector = { .felt = 0xf3f6f2, INKS_ON_LIGHT, .shadow = 0.34 };
static const NimPalette paper = { .felt = 0xffffff, INKS_ON_LIGHT };

static const NimPalette paper_in_black = {
  .felt = 0xffffff,
  .dim = 0x3a3a3a,
  .on_losing = 0xffffff,
  .wood = 0xffffff,
  .stand_in_head = 0xffffff,
  .line_art = TRUE,
};

/* ui/board/felt.css gives the same felt, text and accent to widgets. */
static const NimPalette green = {
  .felt = 0x1c4a37,
  .text = 0xf8f6ea,
  .dim = 0xc0d6c9,
  .accent = 0xacd3ff,
  .winning = 0x9cf7b0,
  .wrong = 0xffbab3,
  .losing = 0xf9c847,
  .losing_ink = 0xfbd062,
  .on_losing = 0x241a00,
  .columns = { 0x7ce8e4, 0xffbf9b, 0xacd3ff, 0xe2c2ff, 0xffbcdb, 0xcfe88a },
  .wood = 0xf0c67f,
  .wood_edge = 0xb07c30,
  .head = 0xff4b45,
  .stand_in_head = 0x6fb0f0,
  .shadow = 0.6,
  .is_dark = TRUE,
};

static const NimPalette light_high_contrast = {
  .felt = 0xffffff,
  .text = 0x000000,
  .dim = 0x2e2e2e,
  .accent = 0x0a3d80,
  .winning = 0x004d1c,
  .wrong = 0x8c0009,
  .losing = 0xffcc33,
  .losing_ink = 0x4d3600,
  .on_losing = 0x000000,
  .columns = { 0x00484f, 0x732800, 0x0a3d80, 0x591a75, 0x7d0646, 0x384500 },
  .wood = 0xcf8a2b,
  .wood_edge = 0x1f1200,
  .head = 0xb80009,
  .stand_in_head = 0x1c4f80,
  .shadow = 0,
};

static const NimPalette dark_high_contrast = {
  .felt = 0x1e1e1e,
  .text = 0xffffff,
  .dim = 0xdcdcdc,
  .accent = 0xb0d4ff,
  .winning = 0x96ffb8,
  .wrong = 0xffb8b3,
  .losing = 0xffd23f,
  .losing_ink = 0xffd23f,
  .on_losing = 0x000000,
  .columns = { 0x7df0f0, 0xffc09c, 0xb0d4ff, 0xe6c2ff, 0xffb8d6, 0xd8f08a },
  .wood = 0xffd999,
  .wood_edge = 0xfff0d4,
  .head = 0xff5252,
  .stand_in_head = 0x8fc2f2,
  .shadow = 0,
  .is_dark = TRUE,
};

const NimPalette *
nim_palette_get (gboolean is_dark, gboolean high_contrast)
{
  if (high_contrast)
    return is_dark ? &dark_high_contrast : &light_high_contrast;
  return &green;
}

const NimPalette *
nim_palette_get_for_projector (gboolean high_contrast)
{
  return high_contrast ? &light_high_contrast : &projector;
}

const NimPalette *
nim_palette_get_for_paper (gboolean black_and_white)
{
  return black_and_white ? &paper_in_black : &paper;
}

NimColor
nim_palette_get_column (const NimPalette *self, guint column)
{
  return self->columns[column % NIM_COLUMN_COLORS];
}

double
nim_color_get_channel (NimColor color, guint index)
{
  return (color >> (16 - 8 * index) & 0xff) / 255.0;
}

NimColor
nim_color_mix (NimColor from, NimColor to, double amount)
{
  NimColor mixed = 0;

  for (guint i = 0; i < 3; i++) {
    double channel =
        nim_color_get_channel (from, i) * (1 - amount) + nim_color_get_channel (to, i) * amount;

    mixed = mixed << 8 | (NimColor) lround (channel * 255);
  }

  return mixed;
}

void
nim_color_set_source (NimColor color, double opacity, cairo_t *cr)
{
  cairo_set_source_rgba (cr, nim_color_get_channel (color, 0), nim_color_get_channel (color, 1),
                         nim_color_get_channel (color, 2), opacity);
}

void
nim_gradient_add_stop (cairo_pattern_t *gradient, double offset, NimColor color, double opacity)
{
  cairo_pattern_add_color_stop_rgba (gradient, offset, nim_color_get_channel (color, 0),
                                     nim_color_get_channel (color, 1),
                                     nim_color_get_channel (color, 2), opacity);
}

void
nim_gradient_set_source (cairo_pattern_t *gradient, cairo_t *cr)
{
  cairo_set_source (cr, gradient);
  cairo_pattern_destroy (gradient);
}
