/* Chooses the questions of one sheet after another, as nim-worksheets.h describes. */

#pragma once

#include "teach/worksheet/nim-question.h"

/* Owns all but @cancellable. One of @drills and @slides is NULL. */
typedef struct {
  GArray *drills;
  GPtrArray *slides;
  guint level;
  guint count;
  guint copies;
  GRand *random;
  NimRulePool *pool;
  GCancellable *cancellable;

  /* Private. */
  GHashTable *uses; /* How often each question has stood in each place on a sheet. */
  GHashTable *memo;
  GArray *models; /* What the first sheet had in each place. */
} NimQuestionPicker;

/* The NimQuestion of the sheet with the index @copy, not yet solved. @try counts how often they
 * have come out the same as an earlier sheet's, and makes them stray further. */
GPtrArray *nim_question_picker_dup_sheet (NimQuestionPicker *self, guint copy, guint try,
                                          GError **error);
void nim_question_picker_clear (NimQuestionPicker *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NimQuestionPicker, nim_question_picker_clear)
