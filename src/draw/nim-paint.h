/* Paints a frame with cairo, whole or in the pieces that a window redraws separately. A piece is
 * painted with the top left corner of its box in the layout as the origin. */

#pragma once

#include "draw/nim-row-shape.h"

/* A row is painted in three layers: what lies under its matches, the matches, and what is written
 * over them. @choice, which may be NULL, is a mark that the frame does not hold. */
void nim_paint_row_under (const NimPen *pen, const NimRowShape *shape, const NimMark *choice);
void nim_paint_row_over (const NimPen *pen, const NimRowShape *shape, const NimMark *choice);

void nim_paint_header (const NimPen *pen, const NimLayout *layout, const NimFrame *frame);
void nim_paint_footer (const NimPen *pen, const NimLayout *layout, const NimFrame *frame);

void nim_paint_aside (const NimPen *pen, const NimLayout *layout, const NimFrame *frame);

/* The line between two positions that stand side by side. Its origin is the layout's. */
void nim_paint_divider (const NimPen *pen, const NimLayout *layout, const NimFrame *frame);

/* Everything but the table under it. */
void nim_paint_frame (const NimPen *pen, const NimLayout *layout, const NimFrame *frame);
