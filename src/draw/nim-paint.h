/* Paints a frame, whole or in the parts that a window redraws separately. The pen's origin is the
 * layout's. */

#pragma once

#include "draw/nim-row-shape.h"

/* @choice, which may be NULL, is a mark that the frame does not hold. The first row of a game also
 * paints the label that the game's rows share, and so reaches outside its own box. */
void nim_paint_row (const NimPen *pen, const NimRowShape *shape, const NimMark *choice);
/* All that stands around the rows: a table's heading and totals, or a grid. */
void nim_paint_surroundings (const NimPen *pen, const NimLayout *layout, const NimFrame *frame);

/* Everything but the felt under it. */
void nim_paint_frame (const NimPen *pen, const NimLayout *layout, const NimFrame *frame);
