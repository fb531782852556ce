/* Paints a frame, whole or in the parts that a window redraws separately. The pen's origin is the
 * layout's. */

#pragma once

#include "draw/nim-row-shape.h"

/* @choice, which may be NULL, is a mark on the row's line that the frame does not hold. A row may
 * reach outside its own box: the first of a run paints the rule that the run shares, and the pieces
 * at the ends of a line paint its name and its label. */
void nim_paint_row (const NimPen *pen, const NimRowShape *shape, const NimMark *choice);
/* Where a frame with handwork is tapped for @column, within the line of @shape. */
NimBox nim_paint_locate_handle (const NimRowShape *shape, guint column);
/* All that stands around the rows: a table's heading and totals, or a grid. */
void nim_paint_surroundings (const NimPen *pen, const NimLayout *layout, const NimFrame *frame);

/* Everything but the felt under it. */
void nim_paint_frame (const NimPen *pen, const NimLayout *layout, const NimFrame *frame);
