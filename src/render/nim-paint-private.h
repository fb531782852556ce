#pragma once

#include "render/nim-paint.h"

/* A row's value, its digits, and the trays that its bundles stand in. */
void nim_paint_row_table (const NimPen *pen, const NimRowShape *shape);
void nim_paint_totals (const NimPen *pen, const NimLayout *layout, const NimFrame *frame);
void nim_paint_strip (const NimPen *pen, const NimLayout *layout, const NimFrame *frame);
