/* How any piece looks, for the outputs that paint with cairo. */

#pragma once

#include "draw/nim-picture.h"

/* The same text for all pieces that look the same, so that an output can paint them once. */
char *nim_piece_dup_look (const NimPiece *piece);
/* The box that holds @piece and its shadow, around its middle. */
NimBox nim_piece_get_bounds (const NimPiece *piece);
/* Paints @piece with its middle at the origin. */
void nim_piece_paint (cairo_t *cr, const NimPiece *piece);
