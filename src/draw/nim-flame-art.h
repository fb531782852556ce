/* How a flame looks. It is the mark of success: lit for "done unaided", and an outline for "done
 * with help". Each painter centres its work in @box, as large as fits. */

#pragma once

#include "draw/nim-picture.h"

void nim_flame_paint (cairo_t *cr, NimBox box);
void nim_flame_paint_outline (cairo_t *cr, NimBox box, gboolean on_dark);

typedef enum {
  NIM_BURN_SMOKE, /* It has gone out. */
  NIM_BURN_OUTLINE,
  NIM_BURN_FLAME,
} NimBurn;

/* A match that has been struck. @progress runs from 0, when it is still whole, to 1. */
void nim_flame_paint_on_match (cairo_t *cr, NimBox box, const NimPalette *palette, NimBurn burn,
                               double progress);
