/* How a match looks. */

#pragma once

#include "draw/nim-picture.h"

/* The box that holds a match of height 1 and its shadow, around the match's middle. */
#define NIM_MATCH_BOX_WIDTH 0.24
#define NIM_MATCH_BOX_HEIGHT 1.16

/* A match in line art, as shares of its height. All are half sizes. */
#define NIM_PLAIN_STICK 0.045
#define NIM_PLAIN_HEAD 0.078
#define NIM_PLAIN_HEAD_LENGTH 0.11

/* The same text for all pieces that look the same, so that an output can paint them once. */
char *nim_match_dup_look (const NimPiece *piece);
/* Paints @piece with its middle at the origin. */
void nim_match_paint (cairo_t *cr, const NimPiece *piece);
