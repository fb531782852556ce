/* What nim_paint_frame() draws, as a list of shapes, words and matches. So the same code paints the
 * screen and paper, and yet a PDF holds each kind of match once, a photocopy gets plain black
 * ones, and LaTeX gets real text. Everything is in the pixels of the figure's layout. */

#pragma once

#include "teach/export/nim-fitted-frame.h"

/* The plain match, as shares of its height. */
#define NIM_PLAIN_STICK 0.045 /* Half widths. */
#define NIM_PLAIN_HEAD 0.078
#define NIM_PLAIN_HEAD_LENGTH 0.11
#define NIM_PLAIN_EDGE 0.022

typedef enum {
  NIM_STROKE_FILL,
  NIM_STROKE_LINE,
  NIM_STROKE_TEXT,
  NIM_STROKE_MATCH,
} NimStrokeKind;

typedef struct {
  NimStrokeKind kind;
  NimColor color;
  double opacity;

  /* Of a fill or a line. */
  cairo_path_t *path;
  NimBox clip; /* Its width is 0 if it would cut nothing off. */
  double thickness;
  double dashes;
  gboolean round;

  double x; /* The top left of a text, or the middle of a match. */
  double y;
  PangoLayout *text;

  double height; /* Of a match. */
  guint variant;
  gboolean stand_in;
} NimStroke;

/* NimStroke, from the bottom up. @pen gives the palette and the fonts, and paints nothing. */
GArray *nim_strokes_trace (const NimFittedFrame *figure, const NimPen *pen);
void nim_strokes_paint (GArray *strokes, const NimPen *pen);
