#include <math.h>

#include "draw/nim-cell-paint.h"

/* Relative luminance and contrast, as WCAG 2 defines them. */
static double
get_luminance (NimColor color)
{
  static const double weights[] = { 0.2126, 0.7152, 0.0722 };
  double luminance = 0;

  for (guint i = 0; i < 3; i++) {
    double channel = nim_color_get_channel (color, i);

    luminance +=
        weights[i] * (channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4));
  }

  return luminance;
}

static double
get_contrast (NimColor a, NimColor b)
{
  double ratio = (get_luminance (a) + 0.05) / (get_luminance (b) + 0.05);

  return MAX (ratio, 1 / ratio);
}

static void
test_contrast (void)
{
  const NimPalette *palettes[] = {
    nim_palette_get (FALSE, FALSE),        nim_palette_get (TRUE, FALSE),
    nim_palette_get (FALSE, TRUE),         nim_palette_get (TRUE, TRUE),
    nim_palette_get_for_projector (FALSE), nim_palette_get_for_paper (FALSE),
    nim_palette_get_for_paper (TRUE)
  };

  g_assert_cmpfloat_with_epsilon (get_contrast (0x000000, 0xffffff), 21, 0.001);

  for (gsize style = 0; style < G_N_ELEMENTS (palettes); style++) {
    const NimPalette *palette = palettes[style];
    NimColor inks[6 + NIM_COLUMN_COLORS] = {
      palette->text,    palette->dim,   palette->accent,
      palette->winning, palette->wrong, palette->losing_ink
    };

    memcpy (inks + 6, palette->columns, sizeof palette->columns);
    for (gsize i = 0; i < G_N_ELEMENTS (inks); i++) {
      g_assert_cmpfloat (get_contrast (inks[i], palette->felt), >=, 4.5);
      g_assert_cmpfloat (get_contrast (inks[i], nim_color_mix (palette->felt, inks[i], NIM_TINT)),
                         >=, 4.5);
    }

    /* So do the digits in the cells of a chart. */
    for (guint64 value = 0; value < 1000; value++) {
      NimCell cell = nim_cell_for_value (value, 0, NULL);

      g_assert_cmpfloat (get_contrast (value == 0 ? palette->on_losing : palette->text,
                                       nim_cell_get_color (&cell, palette)),
                         >=, 4.5);
    }

    /* A match stands out by its wood or by its edge. */
    g_assert_cmpfloat (MAX (get_contrast (palette->wood, palette->felt),
                            get_contrast (palette->wood_edge, palette->felt)),
                       >=, 4.5);
    g_assert_cmpfloat (get_contrast (palette->head, palette->felt), >=, 3);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/palette/contrast", test_contrast);
  return g_test_run ();
}
