/* A frame made to fit a box on paper, where nothing can scroll. It is set smaller until it fits,
 * but a table of very many rows leaves some out instead, and says how many. */

#pragma once

#include "draw/nim-layout.h"

#define NIM_MAX_ROWS_PICKED 32U

typedef struct {
  const NimFrame *frame; /* Borrowed. */
  NimLayout layout;
  double scale;  /* From the layout's pixels to the page's. */
  double height; /* In the layout's pixels, without the rows that are left out. */

  guint n_picked;                    /* 0 if every row is shown. */
  guint picked[NIM_MAX_ROWS_PICKED]; /* By their places, from the top. */
} NimFittedFrame;

/* About how many lines as high as a row @frame needs, with all that stands around its rows. */
guint nim_fitted_frame_count_lines (const NimFrame *frame);

/* @font is the size of text to aim at. @pen only measures. */
NimFittedFrame nim_fitted_frame_fit (const NimFrame *frame, const NimPen *pen, double width,
                                     double height, double font);

/* Whether the row at @place is shown, and how far it moves down for those left out above it. The
 * number of rows stands for the footer. */
gboolean nim_fitted_frame_place_row (const NimFittedFrame *self, guint place, double *shift);

/* Fits @frame to @box and paints it there: in the middle, or with its rows at the left. */
void nim_fitted_frame_paint (const NimPen *pen, const NimFrame *frame, NimBox box, double font,
                             gboolean at_left);
