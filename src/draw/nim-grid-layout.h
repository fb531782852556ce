/* Where the cells of a grid stand. */

#pragma once

#include "draw/nim-pen.h"
#include "frame/nim-grid.h"

/* Heights, in sizes of the font. */
#define NIM_GRID_HEADING 1.6
#define NIM_GRID_BRACE 1.2

typedef struct {
  double font;         /* Of the headings and the caption. */
  double text_size;    /* In the cells. */
  NimBox area;         /* Around all the cells. */
  double headroom;     /* Above them, for a strip's arcs. */
  gboolean has_braces; /* Under each period of a strip, if there is room. */
  double lefts[NIM_MAX_GRID_COLUMNS];
  double widths[NIM_MAX_GRID_COLUMNS]; /* 0 for a column that is left out. */
  NimBox caption;
} NimGridLayout;

/* The height at which @grid reads well, or if @compact the least at which it can be read.
 * @font is the size of its headings. */
double nim_grid_layout_measure (const NimGrid *grid, double font, gboolean compact);
/* Puts @grid in the middle of @width by @height. @pen only measures. */
NimGridLayout nim_grid_layout_compute (const NimPen *pen, const NimGrid *grid, double width,
                                       double height, double smallest_font);
/* The box of the cell with the index @cell. */
NimBox nim_grid_layout_get_box (const NimGridLayout *self, const NimGrid *grid, guint cell);
