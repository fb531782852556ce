#pragma once

#include "draw/nim-paint.h"

/* A row's value, its digits, and the trays that its bundles stand in. */
void nim_paint_row_table (const NimPen *pen, const NimRowShape *shape);
/* The label with a row's rule, and the terrace that it stands on. */
void nim_paint_rule (const NimPen *pen, const NimRowShape *shape);
void nim_paint_rule_words (const NimPen *pen, const NimRowShape *shape);
void nim_paint_step (const NimPen *pen, const NimRowShape *shape);
double nim_sheet_get_height (const NimDiagram *sheet, double font);
void nim_paint_sheet (const NimPen *pen, const NimLayout *layout, const NimDiagram *sheet);
void nim_paint_totals (const NimPen *pen, const NimLayout *layout, const NimFrame *frame);
void nim_paint_strip (const NimPen *pen, const NimLayout *layout, const NimFrame *frame);
