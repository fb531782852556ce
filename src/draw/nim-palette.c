#include "draw/nim-palette.h"

#include <math.h>

#define INKS_ON_LIGHT                                                                              \
  .text = 0x1e2723, .dim = 0x4b5852, .accent = 0x17559f, .winning = 0x14632f, .wrong = 0xa31d26,   \
  .columns = { 0x075f68, 0x7d4700, 0x17559f, 0x74358f, 0x9a1f5f, 0x4a5c00 }, .wood = 0xdf9f48,     \
  .wood_edge = 0x74450f, .head = 0xcc2127, .stand_in_head = 0x3d6f9e

static const NimPalette light = { .felt = 0xe9efeb, INKS_ON_LIGHT, .shadow = 0.34 };
static const NimPalette paper = { .felt = 0xffffff, INKS_ON_LIGHT };

static const NimPalette paper_in_black = {
  .felt = 0xffffff,
  .dim = 0x3a3a3a,
  .wood = 0xffffff,
  .stand_in_head = 0xffffff,
  .line_art = TRUE,
};

static const NimPalette dark = {
  .felt = 0x182f28,
  .text = 0xf2f6f3,
  .dim = 0xaebdb6,
  .accent = 0x92c0f7,
  .winning = 0x7fe0a0,
  .wrong = 0xffa09a,
  .columns = { 0x62d6d6, 0xf3c25e, 0x92c0f7, 0xd5a9f0, 0xf9a0c5, 0xbfd96b },
  .wood = 0xe9bd78,
  .wood_edge = 0xa9772f,
  .head = 0xe5383b,
  .stand_in_head = 0x6ea3d6,
  .shadow = 0.7,
};

static const NimPalette light_high_contrast = {
  .felt = 0xffffff,
  .text = 0x000000,
  .dim = 0x2e2e2e,
  .accent = 0x0a3d80,
  .winning = 0x004d1c,
  .wrong = 0x8c0009,
  .columns = { 0x00484f, 0x613500, 0x0a3d80, 0x591a75, 0x7d0646, 0x384500 },
  .wood = 0xcf8a2b,
  .wood_edge = 0x1f1200,
  .head = 0xb80009,
  .stand_in_head = 0x1c4f80,
  .shadow = 0,
};

static const NimPalette dark_high_contrast = {
  .felt = 0x000000,
  .text = 0xffffff,
  .dim = 0xdcdcdc,
  .accent = 0xb0d4ff,
  .winning = 0x96ffb8,
  .wrong = 0xffb8b3,
  .columns = { 0x7df0f0, 0xffd77d, 0xb0d4ff, 0xe6c2ff, 0xffb8d6, 0xd8f08a },
  .wood = 0xffd999,
  .wood_edge = 0xfff0d4,
  .head = 0xff5252,
  .stand_in_head = 0x8fc2f2,
  .shadow = 0,
};

const NimPalette *
nim_palette_get (gboolean is_dark, gboolean high_contrast)
{
  if (high_contrast)
    return is_dark ? &dark_high_contrast : &light_high_contrast;
  return is_dark ? &dark : &light;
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
