#include "learn/tasks/nim-number-question.h"

/* A guess of up to this many matches is always worth a picture. */
#define SMALL_GUESS 15U

NimPosition *
nim_task_number_get_start (const NimAttempt *self)
{
  return self->task->spec.position;
}

gboolean
nim_task_number_uses_bundles (const NimAttempt *self)
{
  return self->task->theory == NIM_LESSON_LEVEL_BUNDLES;
}

gboolean
nim_task_number_value_is_mex (const NimAttempt *self)
{
  return nim_task_number_get_start (self)->n_rows == 1 && !nim_task_number_uses_bundles (self);
}

gboolean
nim_task_number_answer_is_a_row (const NimAttempt *self)
{
  return self->task->variant == NIM_ASK_MISSING || self->task->variant == NIM_ASK_BINARY;
}

guint
nim_task_number_get_target_row (const NimAttempt *self)
{
  return (guint) g_bit_nth_lsf (self->task->spec.focus, -1);
}

gboolean
nim_task_number_find_row (const NimPosition *position, guint64 size, guint *row)
{
  for (*row = 0; *row < position->n_rows; (*row)++) {
    if (position->rows[*row] == size)
      return TRUE;
  }

  return FALSE;
}

NimPeriod
nim_task_number_find_period (const NimPosition *position)
{
  const NimRule *rule = position->parts[0].rule;
  NimBudget budget = { .remaining = NIM_DEFAULT_BUDGET / 100 };
  NimPeriod period = { 0 };

  return rule->klass->period != NULL && rule->klass->period (rule, &budget, &period)
             ? period
             : (NimPeriod){ 0 };
}

static guint64
solve_mex (NimAttempt *self)
{
  guint64 mex = 0;
  guint row;

  while (nim_task_number_find_row (self->position, mex, &row))
    mex++;
  return mex;
}

static guint64
solve_target (NimAttempt *self)
{
  g_autoptr (NimPosition) others =
      nim_position_new_with_row (self->position, nim_task_number_get_target_row (self), 0);

  return nim_attempt_find_missing_row (self, others);
}

guint64
nim_task_number_solve (NimAttempt *self)
{
  switch (self->task->variant) {
  case NIM_ASK_BINARY:
    return nim_task_number_get_start (self)->rows[0];
  case NIM_ASK_MEX:
    return solve_mex (self);
  case NIM_ASK_TARGET:
    return solve_target (self);
  case NIM_ASK_PERIOD:
    return nim_task_number_find_period (self->position).period;
  default:
    return nim_attempt_find_missing_row (self, nim_task_number_get_start (self));
  }
}

guint64
nim_task_number_find_largest_guess (NimAttempt *self)
{
  guint64 answer = nim_task_number_solve (self);
  guint64 matches = nim_position_count_matches (nim_task_number_get_start (self));

  if (self->task->variant == NIM_ASK_BINARY)
    return nim_bit (nim_count_digits (answer)) - 1;
  return MIN (MAX (MAX (answer, matches), SMALL_GUESS), NIM_MAX_ANSWER);
}

void
nim_task_number_show_question (NimAttempt *self, guint64 size)
{
  if (self->task->variant == NIM_ASK_MISSING) {
    nim_attempt_take_position (self,
                               nim_attempt_dup_with_row (nim_task_number_get_start (self), size));
    nim_frame_mark_row (self->frame, NIM_MARK_FOCUS, self->position->n_rows - 1, NULL);
  } else if (self->task->variant == NIM_ASK_BINARY) {
    nim_attempt_take_position (
        self, nim_position_new_with_row (nim_task_number_get_start (self), 0, size));
  } else {
    nim_attempt_show_spec (self, &self->task->spec);
  }
}

NimFrame *
nim_task_number_show_columns (NimAttempt *self, NimPosition *position)
{
  return nim_attempt_show (
      self, position, nim_task_number_uses_bundles (self) ? NIM_SHOW_BUNDLES : NIM_SHOW_DIGITS);
}
