/* The picture of one match. */

#pragma once

#include "draw/nim-pen.h"

/* Matches differ a little in lean, length and shade, in this many ways. */
#define NIM_MATCH_VARIANTS 8U

/* The box that holds a match of height 1 and its shadow, around the match's middle. */
#define NIM_MATCH_BOX_WIDTH 0.36
#define NIM_MATCH_BOX_HEIGHT 1.16

/* The same match of the same row always looks the same. */
guint nim_match_pick_variant (guint row, guint64 index);

/* Paints a match with its middle at the origin. */
void nim_match_paint (const NimPen *pen, double height, guint variant, gboolean stand_in);
/* Paints the outline that a taken match leaves. */
void nim_match_paint_trace (const NimPen *pen, double x, double y, double height);
