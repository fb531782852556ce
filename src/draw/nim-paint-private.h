/* The painters of a frame's parts. The origin of each is the corner of its own box. */

#pragma once

#include "draw/nim-paint.h"

typedef enum {
  NIM_STRESS_NONE,
  NIM_STRESS_SLIGHT,
  NIM_STRESS_STRONG,
} NimStress;

/* The tinted box round matches that belong together, as those of a bundle do. */
void nim_paint_group_box (const NimPen *pen, const NimLayout *layout, NimBox box, NimColor color,
                          NimStress stress);
/* Of its corners. */
double nim_paint_get_group_radius (const NimLayout *layout, NimBox box);

/* A row's name and count, or a piece's tag. */
void nim_paint_name (const NimPen *pen, const NimRowShape *shape);
/* The label of @choice, or else of a mark, on the line that ends with @shape. */
void nim_paint_note (const NimPen *pen, const NimRowShape *shape, const NimMark *choice);
/* @text on a slip of paper that fills @band. */
void nim_paint_paper (const NimPen *pen, const char *text, NimBox band, NimInk ink);
/* A paper band around @matches, as when they are too many to draw. */
void nim_paint_band (const NimPen *pen, const char *text, NimBox matches, double wanted_size,
                     NimColor color);
/* A row's value, its digits, and the trays that its bundles stand in. */
void nim_paint_row_table (const NimPen *pen, const NimRowShape *shape);
/* The matches of a row in a frame with handwork, and all that a person has done to them. */
void nim_paint_handwork (const NimPen *pen, const NimRowShape *shape, const NimCut *lifted);
/* Whether a tray of the row is empty, and has its size written in it. */
gboolean nim_paint_numbers_tray (const NimRowShape *shape, guint column);
/* The label with a row's rule, and the terrace that it stands on. */
void nim_paint_rule (const NimPen *pen, const NimRowShape *shape);
void nim_paint_step (const NimPen *pen, const NimRowShape *shape);
/* The line over the first row of a position that stands under another. */
void nim_paint_divider (const NimPen *pen, const NimRowShape *shape);
/* The outlines around the columns in focus. Its origin is the layout's. */
void nim_paint_bands (const NimPen *pen, const NimLayout *layout, const NimFrame *frame);
void nim_paint_header (const NimPen *pen, const NimLayout *layout, const NimFrame *frame);
/* Under each tray that has been paired off, how that came out. */
void nim_paint_pairs (const NimPen *pen, const NimLayout *layout, const NimFrame *frame, double y);
void nim_paint_totals (const NimPen *pen, const NimLayout *layout, const NimFrame *frame);
