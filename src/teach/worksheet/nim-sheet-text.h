/* What a sheet, its key and the answer grid set in the same way. */

#pragma once

#include "teach/export/nim-booklet.h"
#include "teach/worksheet/nim-question.h"

/* Of all that stands under a question's number. */
#define NIM_SHEET_INDENT 26.0
#define NIM_SHEET_GAP 14.0

/* What is said of a question's position, beside its own words. */
typedef struct {
  const char *rules; /* May be NULL. */
  gboolean has_notation;
} NimSheetCaptions;

/* Puts @title over a line, with @label at its right, and moves y to the line. */
void nim_sheet_text_put_heading (NimBooklet *booklet, const char *title, const char *label);

/* The height of a question's title and words, with its captions. */
double nim_sheet_text_measure_question (const NimBooklet *booklet, const NimQuestion *question,
                                        NimSheetCaptions captions);
/* Puts them at y and moves it on, to further pages if they are long. */
void nim_sheet_text_put_question (NimBooklet *booklet, const NimQuestion *question, guint number,
                                  NimSheetCaptions captions);

/* Whether the picture needs the page's width, so that nothing can stand beside it. */
gboolean nim_sheet_text_goes_under (const NimFrame *frame);
