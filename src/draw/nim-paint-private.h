/* The painters of a frame's parts. The origin of each is the corner of its own box. */

#pragma once

#include "draw/nim-paint.h"

/* A row's value, its digits, and the trays that its bundles stand in. */
void nim_paint_row_table (const NimPen *pen, const NimRowShape *shape);
/* The label with a row's rule, and the terrace that it stands on. */
void nim_paint_rule (const NimPen *pen, const NimRowShape *shape);
void nim_paint_step (const NimPen *pen, const NimRowShape *shape);
/* The outlines around the columns in focus. Its origin is the layout's. */
void nim_paint_bands (const NimPen *pen, const NimLayout *layout, const NimFrame *frame);
void nim_paint_header (const NimPen *pen, const NimLayout *layout, const NimFrame *frame);
void nim_paint_totals (const NimPen *pen, const NimLayout *layout, const NimFrame *frame);
