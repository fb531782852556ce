/* A frame made to fit a box on paper, where nothing can scroll. It is set smaller until it fits,
 * but a table of very many rows leaves some out instead, and says how many. */

#pragma once

#include "draw/nim-layout.h"

typedef struct {
  const NimFrame *frame; /* Borrowed. */
  NimLayout layout;
  double scale; /* From the layout's pixels to the page's. */
} NimFittedFrame;

/* About how many lines as high as a row @frame needs, with all that stands around its rows. */
guint nim_fitted_frame_count_lines (const NimFrame *frame);

/* @font is the size of text to aim at. @pen only measures. */
NimFittedFrame nim_fitted_frame_fit (const NimFrame *frame, const NimPen *pen, double width,
                                     double height, double font);

/* Fits @frame to @box and paints it there: in the middle, or with its rows at the left. */
void nim_fitted_frame_paint (const NimPen *pen, const NimFrame *frame, NimBox box, double font,
                             gboolean at_left);
