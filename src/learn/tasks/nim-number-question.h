/* What a <number> asks: its answer, and its picture. */

#pragma once

#include "learn/nim-attempt-private.h"

/* The task's variant, in the order of the words that its "ask" attribute takes. */
enum {
  NIM_ASK_VALUE,
  NIM_ASK_MISSING,
  NIM_ASK_BINARY,
  NIM_ASK_MEX,
  NIM_ASK_TARGET,
  NIM_ASK_PERIOD,
};

/* The position as it was set, with no answer drawn into it. */
NimPosition *nim_task_number_get_start (const NimAttempt *self);
gboolean nim_task_number_uses_bundles (const NimAttempt *self);
/* Whether a value is found as a mex, and not as a nim-sum. */
gboolean nim_task_number_value_is_mex (const NimAttempt *self);
gboolean nim_task_number_answer_is_a_row (const NimAttempt *self);
guint nim_task_number_get_target_row (const NimAttempt *self);

gboolean nim_task_number_find_row (const NimPosition *position, guint64 size, guint *row);
/* Its length is 0 if none is found quickly. */
NimPeriod nim_task_number_find_period (const NimPosition *position);

guint64 nim_task_number_solve (NimAttempt *self);
/* A larger guess is plainly too large, and is not drawn. */
guint64 nim_task_number_find_largest_guess (NimAttempt *self);

/* The question's own picture. If the answer is a row, that has @size matches. */
void nim_task_number_show_question (NimAttempt *self, guint64 size);
/* In bundles or in digits, as far as the lesson has got. */
NimFrame *nim_task_number_show_columns (NimAttempt *self, NimPosition *position);
