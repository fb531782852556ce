/* How coins, tokens and chocolate look. Each is a few layers of plain shapes, so that cairo and
 * TikZ draw the same thing. */

#pragma once

#include "draw/nim-picture.h"

/* The square that holds a piece of height 1 and its shadow, around the piece's middle. */
#define NIM_SITE_PIECE_BOX 1.2
#define NIM_MAX_LAYERS 24U

typedef struct {
  NimBox box;       /* A stroke runs from this corner to the opposite one, and has round ends. */
  double radius;    /* Of the box's corners. */
  double thickness; /* Of a stroke, or of the line around the box; 0 fills the box instead. */
  gboolean is_stroke;
  NimColor lit; /* The colour at the top left, which runs into @shaded at the bottom right. */
  NimColor shaded;
  double opacity;
} NimLayer;

typedef struct {
  NimLayer layers[NIM_MAX_LAYERS];
  guint n_layers;
} NimSiteArt;

/* From the bottom up, around the origin. */
NimSiteArt nim_site_art_get (const NimPiece *piece);
void nim_site_art_paint (cairo_t *cr, const NimPiece *piece);
