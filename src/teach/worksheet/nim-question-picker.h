/* Chooses the questions of one sheet after another, as nim-worksheets.h describes. */

#pragma once

#include "teach/worksheet/nim-question.h"

/* Owns all but @cancellable. One of @drills and @slides is NULL. */
typedef struct {
  GPtrArray *drills;
  GPtrArray *slides;
  guint level;
  guint count;
  GRand *random;
  NimRulePool *pool;
  GCancellable *cancellable;

  /* Private. */
  GHashTable *used; /* Each place on a sheet, with each question that has stood there. */
  GHashTable *memo;
  GArray *models; /* What the first sheet had in each place. */
} NimQuestionPicker;

/* The NimQuestion of the sheet with the index @copy, not yet solved. @try counts how often they
 * have come out the same as an earlier sheet's, and makes them stray further. */
GPtrArray *nim_question_picker_set (NimQuestionPicker *self, guint copy, guint try, GError **error);
void nim_question_picker_clear (NimQuestionPicker *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NimQuestionPicker, nim_question_picker_clear)
