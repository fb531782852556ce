/* Paragraphs of plain text in any script, which wrap and are never cut short. */

#pragma once

#include "draw/nim-pen.h"

typedef struct {
  const char *text;
  double width;
  double size;
  gboolean bold;
  gboolean dim;
  PangoAlignment align; /* Mirrored in a paragraph that runs from right to left. */
} NimPassage;

/* @text without what XML, cairo and TeX refuse: control characters other than the end of a line,
 * and code points that are no characters. */
char *nim_dup_printable (const char *text);

/* The height. */
double nim_passage_measure (const NimPassage *self, const NimPen *pen);
/* Makes the text smaller until it is no higher than @height. Returns its height. */
double nim_passage_shrink (NimPassage *self, const NimPen *pen, double height);
/* Returns the whole lines that fit in @height, at least one, and moves the text past them. */
char *nim_passage_take (NimPassage *self, const NimPen *pen, double height);
void nim_passage_paint (const NimPassage *self, const NimPen *pen, double x, double y);
