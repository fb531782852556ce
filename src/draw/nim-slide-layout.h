/* Where the words and the picture of a slide go. An export paints the words, and the projector puts
 * a label in the place of each, so that a screen reader can read it. */

#pragma once

#include "draw/nim-pen.h"

/* In the order of reading. */
typedef enum {
  NIM_SLIDE_TITLE,
  NIM_SLIDE_TEXT,
  NIM_SLIDE_QUESTION,
  NIM_SLIDE_HEADING, /* These two are small, and share a line over the title. */
  NIM_SLIDE_STATUS,
  NIM_N_SLIDE_PARTS,
} NimSlidePart;

typedef struct {
  NimPassage passage; /* Its text is borrowed, and is NULL if the slide has no such part. */
  NimBox box;
  NimColor color;
} NimSlideWords;

typedef struct {
  double unit; /* The size of the smallest text, in the picture too. */
  double margin;
  NimSlideWords words[NIM_N_SLIDE_PARTS];
  NimBox picture; /* As wide as the slide. */
} NimSlideLayout;

/* The smallest text that the back row can read on a screen of this size. */
double nim_slide_layout_choose_unit (double width, double height);
/* Any of @texts may be NULL. @pen only measures. */
NimSlideLayout nim_slide_layout_compute (const char *const texts[NIM_N_SLIDE_PARTS], double width,
                                         double height, double unit, const NimPen *pen);
void nim_slide_layout_paint_words (const NimSlideLayout *self, const NimPen *pen);
