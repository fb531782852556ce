/* The words under the trays, which say how each column of bundles pairs off. */

#include <glib/gi18n.h>
#include <math.h>

#include "draw/nim-paint-private.h"

#define SMALLEST_SHARE 0.8

static char *
dup_pairs (guint bundles)
{
  if (bundles % 2 == 1)
    /* Translators: a short label under a column of bundles. */
    return g_strdup (_ ("one left over"));
  if (bundles == 0)
    /* Translators: a short label under a column that holds no bundle. */
    return g_strdup (_ ("none"));
  /* Translators: a short label under a column of bundles. */
  return g_strdup_printf (ngettext ("%u pair", "%u pairs", bundles / 2), bundles / 2);
}

/* Its width is 0 if the column is too narrow for words. */
static NimInk
get_ink (const NimLayout *layout, guint column, double size)
{
  double width = layout->tray_width[column] + layout->tray_gap * 0.9;

  return (NimInk){ .size = size,
                   .bold = TRUE,
                   .align = 0.5,
                   .width = width >= MAX (layout->small * 3, layout->smallest * 3.9) ? width : 0,
                   .height = layout->font * 2.8 };
}

/* All have the size at which the longest fits any column, so that none changes as bundles go. */
static NimPen
choose_pen (const NimPen *pen, const NimLayout *layout)
{
  g_autofree char *longest = dup_pairs (1);
  double least = MAX (round (layout->small * SMALLEST_SHARE), ceil (pen->smallest * 2) / 2);
  NimPen fixed = *pen;

  /* A pen sets text in half pixels. */
  fixed.smallest = MAX (round (layout->small * 2) / 2, least);
  for (guint column = 0; column < layout->n_trays; column++) {
    while (fixed.smallest > least && get_ink (layout, column, fixed.smallest).width > 0 &&
           !nim_pen_fits (&fixed, longest, get_ink (layout, column, fixed.smallest)))
      fixed.smallest -= 0.5;
  }

  return fixed;
}

void
nim_paint_pairs (const NimPen *pen, const NimLayout *layout, const NimFrame *frame, double y)
{
  NimPen fixed = choose_pen (pen, layout);

  for (guint column = 0; column < layout->n_trays; column++) {
    guint bundles = nim_frame_count_ones (frame, column);
    g_autofree char *words = dup_pairs (bundles);
    NimInk ink = get_ink (layout, column, fixed.smallest);

    ink.bold = bundles % 2 == 1;
    ink.color = ink.bold ? nim_palette_get_column (pen->palette, column) : pen->palette->dim;
    if ((frame->summed & nim_bit (column)) != 0 && ink.width > 0)
      nim_pen_write (&fixed, words, layout->tray_x[column], y, ink);
  }
}
