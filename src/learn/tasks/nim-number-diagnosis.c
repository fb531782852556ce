#include "learn/tasks/nim-number-diagnosis.h"

#include "learn/tasks/nim-number-question.h"

/* Whether @guess is the answer in binary, where binary is how the answer is found. */
static gboolean
gives_the_digits (NimAttempt *self, guint64 guess)
{
  guint variant = self->task->variant;
  gboolean works_in_binary =
      variant == NIM_ASK_BINARY || variant == NIM_ASK_TARGET ||
      (variant == NIM_ASK_VALUE && !nim_task_number_value_is_mex (self)) ||
      (variant == NIM_ASK_MISSING && nim_position_is_plain_nim (nim_task_number_get_start (self)));

  /* Solving is slow, and few guesses are made of 0s and 1s alone. */
  return works_in_binary && self->task->theory == NIM_LESSON_LEVEL_NIM_SUM && guess > 1 &&
         strpbrk (NIM_NUMBER (guess), "23456789") == NULL &&
         guess == nim_mistakes_misread_digits (nim_task_number_solve (self));
}

static NimMistakes
diagnose_value (NimAttempt *self, guint64 guess)
{
  const NimPosition *position = nim_task_number_get_start (self);
  NimMistakes followed = 0;
  guint64 any = 0;

  if (guess == nim_position_xor_sizes (position))
    followed |= nim_mistakes_of_plain_nim (position);
  if (!nim_position_is_plain_nim (position))
    return followed;

  for (guint row = 0; row < position->n_rows; row++)
    any |= position->rows[row];
  if (guess == any)
    followed |= NIM_MISTAKE_ANY_ONE;
  if (guess == nim_position_count_matches (position))
    followed |= NIM_MISTAKE_CARRIES;
  return followed;
}

NimMistakes
nim_task_number_diagnose (NimAttempt *self, NimAnswer given)
{
  guint64 period = self->task->variant == NIM_ASK_PERIOD ? nim_task_number_solve (self) : 0;

  if (given.kind != NIM_ANSWER_NUMBER)
    return 0;
  if (period > 0 && given.count > period && given.count % period == 0)
    return NIM_MISTAKE_PERIOD_MULTIPLE;
  return (self->task->variant == NIM_ASK_VALUE ? diagnose_value (self, given.count) : 0) |
         (gives_the_digits (self, given.count) ? NIM_MISTAKE_DIGITS_AS_DECIMAL : 0);
}

static void
show_paired_off (NimAttempt *self, NimPosition *position)
{
  NimFrame *frame = nim_attempt_show (
      self, position, nim_task_number_uses_bundles (self) ? NIM_SHOW_PAIRS : NIM_SHOW_SUM);

  frame->focus = nim_frame_get_sum (frame);
}

/* Pairs off just @column and names it. The nim-sum stays hidden, as it may be the answer. */
static char *
point_at_column (NimFrame *frame, guint column)
{
  frame->focus = nim_bit (column) & nim_frame_get_columns (frame);
  frame->summed = frame->n_columns > 1 ? frame->focus : 0;
  return nim_dup_column_name (column);
}

/* The columns that have a 1 in them, as bits. */
static guint64
find_used_columns (const NimFrame *frame)
{
  guint64 used = 0;

  for (guint column = 0; column < frame->n_columns; column++)
    used |= nim_frame_count_ones (frame, column) > 0 ? nim_bit (column) : 0;
  return used;
}

/* The column that best shows why @guess is not the nim-sum. */
static guint
choose_column (const NimFrame *frame, guint64 guess)
{
  guint64 used = find_used_columns (frame);
  guint64 paired = used & ~nim_frame_get_sum (frame);
  guint64 wrong = guess ^ nim_frame_get_sum (frame);

  if (paired != 0 && guess == nim_position_count_matches (frame->position))
    return nim_count_digits (paired) - 1;
  return nim_count_digits ((wrong & used) != 0 ? wrong & used : wrong) - 1;
}

static char *
explain_wrong_sum (NimAttempt *self, guint64 guess)
{
  NimFrame *frame = nim_task_number_show_columns (self, self->position);
  guint column = choose_column (frame, guess);
  g_autofree char *name = point_at_column (frame, column);
  guint ones = nim_frame_count_ones (frame, column);

  if (ones == 0)
    /* Translators: a number, and the name of a size of bundle, such as "4s". */
    return g_strdup_printf (_ ("To make %s you’d need one of the %s, and there aren’t any here."),
                            NIM_NUMBER (guess), name);
  if (ones % 2 == 0)
    /* Translators: %s is the name of a size of bundle, such as "4s". */
    return g_strdup_printf (_ ("The %s pair off, so they don’t count. What’s left?"), name);
  /* Translators: %s is the name of a size of bundle, such as "4s". */
  return g_strdup_printf (_ ("One of the %s has no partner, so it has to be part of your answer."),
                          name);
}

static char *
explain_value (NimAttempt *self, guint64 guess, gboolean right)
{
  if (nim_task_number_value_is_mex (self))
    return nim_attempt_explain_mex (self, guess);
  if (!right)
    return explain_wrong_sum (self, guess);

  show_paired_off (self, self->position);
  if (guess == 0)
    return g_strdup (_ ("Everything pairs off, so nothing is left over."));
  return g_strdup (
      nim_task_number_uses_bundles (self)
          ? _ ("That’s what is left when you’ve paired off all the bundles that you can.")
          : _ ("That’s what the odd columns add up to."));
}

static char *
explain_missing (NimAttempt *self, guint64 guess, gboolean right)
{
  g_autofree char *reason = NULL;

  nim_attempt_take_position (self,
                             nim_attempt_dup_with_row (nim_task_number_get_start (self), guess));
  if (right) {
    g_autofree char *rows = nim_prose_dup_rows (self->position, 0);

    /* Translators: %s is a position, such as (1, 2, 3). */
    return g_strdup_printf (_ ("%s is a trap. With any other size in the last row, you could win."),
                            rows);
  }

  reason = nim_attempt_explain_outcome (self);
  /* Translators: a number, a row's letter, and a sentence or two on the winning move. */
  return g_strdup_printf (_ ("With %s in row %s, this isn’t a trap. %s"), NIM_NUMBER (guess),
                          NIM_ROW_NAME (self->position->n_rows - 1), reason);
}

static char *
explain_binary (NimAttempt *self, guint64 guess, gboolean right)
{
  g_autoptr (NimPosition) position =
      nim_position_new_with_row (nim_task_number_get_start (self), 0, guess);
  g_autofree char *powers = guess > 0 ? nim_dup_powers (guess, "+") : NULL;

  nim_attempt_show (self, position, NIM_SHOW_BINARY);
  if (guess == 0)
    return g_strdup (_ ("With no matches there are no bundles, so every digit is 0."));
  /* Translators: a number, its bundles such as "4 + 1", and its binary digits. */
  return g_strdup_printf (_ ("In bundles, %s is %s, so in binary it’s %s."), NIM_NUMBER (guess),
                          powers, NIM_BINARY (guess));
}

static char *
explain_mex (NimAttempt *self, guint64 guess, gboolean right)
{
  NimFrame *frame = nim_attempt_reset_board (self);
  guint row;

  if (nim_task_number_find_row (self->position, guess, &row)) {
    nim_frame_mark_row (frame, NIM_MARK_FOCUS, row, NULL);
    /* Translators: a row's letter, and a number. */
    return g_strdup_printf (_ ("Row %s has exactly %s, so that number isn’t missing."),
                            NIM_ROW_NAME (row), NIM_NUMBER (guess));
  }

  return g_strdup_printf (
      /* Translators: %s is a number. */
      right ? _ ("Counting up from 0, the first number that’s missing is %s.")
            /* Translators: %s is a number. */
            : _ ("It’s true that %s is missing, but so is a smaller number. Count up from 0."),
      NIM_NUMBER (guess));
}

static char *
explain_target (NimAttempt *self, guint64 guess, gboolean right)
{
  g_autoptr (NimPosition) changed =
      nim_position_new_with_row (self->position, nim_task_number_get_target_row (self), guess);
  g_autofree char *column = NULL;

  if (right) {
    show_paired_off (self, changed);
  } else {
    NimFrame *frame = nim_task_number_show_columns (self, changed);

    column = point_at_column (frame, nim_count_digits (nim_frame_get_sum (frame)) - 1);
  }

  nim_frame_mark_row (self->frame, NIM_MARK_FOCUS, nim_task_number_get_target_row (self),
                      right ? NULL : g_strdup (_ ("your answer")));
  if (right)
    return g_strdup (_ ("Everything pairs off, so nothing is left over."));
  /* Translators: a number, a row's letter, and the name of a size of bundle, such as "4s". */
  return g_strdup_printf (_ ("With %s in row %s, one of the %s has no partner."),
                          NIM_NUMBER (guess), NIM_ROW_NAME (nim_task_number_get_target_row (self)),
                          column);
}

static char *
explain_period (NimAttempt *self, guint64 guess, gboolean right)
{
  NimPeriod period = nim_task_number_find_period (self->position);

  if (guess == 0) {
    nim_attempt_show_spec (self, &self->task->spec);
    return g_strdup (_ ("A pattern has to be at least 1 long."));
  }

  for (guint64 size = period.preperiod; size < period.preperiod + period.period; size++) {
    g_autoptr (NimPosition) pair = nim_position_new_rows (
        self->position->parts[0].rule, (guint64[]){ size, size + guess }, 2, FALSE);
    const NimFrame *frame = nim_attempt_show (self, pair, NIM_SHOW_VALUES);

    if (nim_frame_get_value (frame, 0) != nim_frame_get_value (frame, 1))
      return g_strdup_printf (
          /* Translators: two sizes, and their two values. */
          _ ("If that were right, rows of %s and %s would have the same value. But their values "
             "are %s and %s."),
          NIM_NUMBER (size), NIM_NUMBER (size + guess), NIM_NUMBER (nim_frame_get_value (frame, 0)),
          NIM_NUMBER (nim_frame_get_value (frame, 1)));
  }

  nim_attempt_show_spec (self, &self->task->spec);
  return g_strdup_printf (
      /* Translators: %s is a number. */
      right ? _ ("The values repeat every %s, and no shorter pattern works.")
            /* Translators: %s is a number. */
            : _ ("The values do repeat every %s, but a shorter pattern works too."),
      NIM_NUMBER (guess));
}

char *
nim_task_number_explain (NimAttempt *self, NimAnswer given, gboolean right)
{
  static char *(*const explain[]) (NimAttempt * self, guint64 guess, gboolean right) = {
    [NIM_ASK_VALUE] = explain_value,   [NIM_ASK_MISSING] = explain_missing,
    [NIM_ASK_BINARY] = explain_binary, [NIM_ASK_MEX] = explain_mex,
    [NIM_ASK_TARGET] = explain_target, [NIM_ASK_PERIOD] = explain_period,
  };

  if (nim_mistakes_get_first (nim_task_number_diagnose (self, given)) ==
      nim_mistakes_get_first (NIM_MISTAKE_DIGITS_AS_DECIMAL)) {
    nim_task_number_show_question (self, 0);
    if (self->task->variant == NIM_ASK_VALUE)
      nim_task_number_show_columns (self, self->position)->focus = nim_task_number_solve (self);
    return g_strdup (_ ("From the right, the digits are worth 1, 2, 4, 8 and so on."));
  }
  if (given.count > nim_task_number_find_largest_guess (self)) {
    nim_task_number_show_question (self, 0);
    return g_strdup (_ ("The answer is smaller than that."));
  }

  return explain[self->task->variant](self, given.count, right);
}
