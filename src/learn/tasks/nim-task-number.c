/* <number>: give a number. Its "ask" attribute says which. */

#include "learn/nim-attempt-private.h"

enum {
  ASK_VALUE,
  ASK_MISSING,
  ASK_BINARY,
  ASK_MEX,
  ASK_TARGET,
  ASK_PERIOD,
};

typedef struct {
  guint64 (*solve) (NimAttempt *self);
  /* Shows on the board why @guess is right, or wrong. */
  char *(*explain) (NimAttempt *self, guint64 guess, gboolean right);
  const char *hint;
} Question;

static NimPosition *
get_start (const NimAttempt *self)
{
  return self->task->picture.position;
}

static gboolean
uses_bundles (const NimAttempt *self)
{
  return self->task->theory == NIM_LESSON_LEVEL_BUNDLES;
}

/* Shows @position paired off, and names its leftmost odd column. */
static char *
show_odd_column (NimAttempt *self, NimPosition *position)
{
  NimFrame *frame =
      nim_attempt_show (self, position, uses_bundles (self) ? NIM_SHOW_PAIRS : NIM_SHOW_SUM);

  frame->focus = nim_frame_get_sum (frame);
  return nim_dup_column_name (nim_count_digits (frame->focus) - 1);
}

static gboolean
value_is_mex (const NimAttempt *self)
{
  return get_start (self)->n_rows == 1 && !uses_bundles (self);
}

static guint64
solve_missing (NimAttempt *self)
{
  return nim_attempt_find_missing_row (self, get_start (self));
}

static char *
explain_value (NimAttempt *self, guint64 guess, gboolean right)
{
  g_autoptr (NimPosition) longer = nim_attempt_dup_with_row (self->position, guess);
  g_autofree char *column = NULL;

  if (value_is_mex (self))
    return nim_attempt_explain_mex (self, guess);

  column = show_odd_column (self, right ? self->position : longer);
  if (right && uses_bundles (self))
    return g_strdup (_ ("Those are the bundles with no partner."));
  if (right)
    return g_strdup (guess == 0 ? _ ("Every column is even.")
                                : _ ("That is what the odd columns add up to."));

  nim_frame_mark_row (self->frame, NIM_MARK_FOCUS, longer->n_rows - 1,
                      g_strdup (_ ("your answer")));
  self->frame->caption =
      /* Translators: %s is a row's letter. */
      g_strdup_printf (_ ("With row %s added"), NIM_ROW_NAME (longer->n_rows - 1));
  if (uses_bundles (self))
    /* Translators: a number, a row's letter, and a column's name such as "4s". */
    return g_strdup_printf (_ ("If it were %s, an extra row of that size, %s, would give every "
                               "bundle a partner. But one of the %s is still left over."),
                            NIM_NUMBER (guess), NIM_ROW_NAME (longer->n_rows - 1), column);
  /* Translators: a number, a row's letter, and a column's name such as "4s". */
  return g_strdup_printf (_ ("If it were %s, an extra row of that size, %s, would even out every "
                             "column. It leaves the %s column odd."),
                          NIM_NUMBER (guess), NIM_ROW_NAME (longer->n_rows - 1), column);
}

static char *
explain_missing (NimAttempt *self, guint64 guess, gboolean right)
{
  nim_attempt_take_position (self, nim_attempt_dup_with_row (get_start (self), guess));
  return nim_attempt_tell_outcome (self);
}

static guint64
solve_binary (NimAttempt *self)
{
  return get_start (self)->rows[0];
}

static char *
explain_binary (NimAttempt *self, guint64 guess, gboolean right)
{
  g_autoptr (NimPosition) position = nim_position_new_with_row (get_start (self), 0, guess);
  g_autofree char *powers = nim_dup_powers (guess, "+");

  nim_attempt_show (self, position, NIM_SHOW_BINARY);
  /* Translators: a number, its bundles such as "4 + 1", and its binary digits. */
  return g_strdup_printf (_ ("%s makes the bundles %s, and is written %s."), NIM_NUMBER (guess),
                          guess > 0 ? powers : "0", NIM_BINARY (guess));
}

static gboolean
find_row (const NimPosition *position, guint64 size, guint *row)
{
  for (*row = 0; *row < position->n_rows; (*row)++) {
    if (position->rows[*row] == size)
      return TRUE;
  }

  return FALSE;
}

static guint64
solve_mex (NimAttempt *self)
{
  guint64 mex = 0;
  guint row;

  while (find_row (self->position, mex, &row))
    mex++;
  return mex;
}

static char *
explain_mex (NimAttempt *self, guint64 guess, gboolean right)
{
  NimFrame *frame = nim_attempt_reset_board (self);
  guint row;

  if (find_row (self->position, guess, &row)) {
    nim_frame_mark_row (frame, NIM_MARK_FOCUS, row, NULL);
    /* Translators: a row's letter, and a number. */
    return g_strdup_printf (_ ("Row %s has that size, so %s is not missing."), NIM_ROW_NAME (row),
                            NIM_NUMBER (guess));
  }

  return g_strdup_printf (
      /* Translators: %s is a number. */
      right ? _ ("No row has the size %s, and every smaller size is there.")
            /* Translators: %s is a number. */
            : _ ("No row has the size %s, but a smaller size is missing too. Start from 0."),
      NIM_NUMBER (guess));
}

static guint
get_target_row (const NimAttempt *self)
{
  return (guint) g_bit_nth_lsf (self->task->picture.focus, -1);
}

static guint64
solve_target (NimAttempt *self)
{
  g_autoptr (NimPosition) others =
      nim_position_new_with_row (self->position, get_target_row (self), 0);

  return nim_attempt_find_missing_row (self, others);
}

static char *
explain_target (NimAttempt *self, guint64 guess, gboolean right)
{
  g_autoptr (NimPosition) changed =
      nim_position_new_with_row (self->position, get_target_row (self), guess);
  g_autofree char *column = show_odd_column (self, changed);

  nim_frame_mark_row (self->frame, NIM_MARK_FOCUS, get_target_row (self), NULL);
  if (right)
    return g_strdup (_ ("Every column is even."));
  /* Translators: a number, a row's letter, and a column's name such as "4s". */
  return g_strdup_printf (_ ("With %s in row %s, the %s column is odd."), NIM_NUMBER (guess),
                          NIM_ROW_NAME (get_target_row (self)), column);
}

static NimPeriod
find_period (const NimPosition *position)
{
  const NimRule *rule = position->parts[0].rule;
  NimBudget budget = { .remaining = NIM_DEFAULT_BUDGET / 100 };
  NimPeriod period = { 0 };

  return rule->klass->period != NULL && rule->klass->period (rule, &budget, &period)
             ? period
             : (NimPeriod){ 0 };
}

static guint64
solve_period (NimAttempt *self)
{
  return find_period (self->position).period;
}

static char *
explain_period (NimAttempt *self, guint64 guess, gboolean right)
{
  NimPeriod period = find_period (self->position);

  for (guint64 size = period.preperiod; size < period.preperiod + period.period; size++) {
    g_autoptr (NimPosition) pair = nim_position_new_rows (
        self->position->parts[0].rule, (guint64[]){ size, size + guess }, 2, FALSE);
    const NimFrame *frame = nim_attempt_show (self, pair, NIM_SHOW_VALUES);

    if (nim_frame_get_value (frame, 0) != nim_frame_get_value (frame, 1))
      return g_strdup_printf (
          /* Translators: two sizes, and their two values. */
          _ ("Then %s and %s would have the same value, but they have %s and %s."),
          NIM_NUMBER (size), NIM_NUMBER (size + guess), NIM_NUMBER (nim_frame_get_value (frame, 0)),
          NIM_NUMBER (nim_frame_get_value (frame, 1)));
  }

  if (guess == 0)
    return g_strdup (_ ("A period is at least 1."));
  return g_strdup_printf (
      /* Translators: %s is a number. */
      right ? _ ("Rows that differ by %s have the same value, and no smaller step will do.")
            /* Translators: %s is a number. */
            : _ ("Rows that differ by %s do have the same value, but the values come round sooner "
                 "than that."),
      NIM_NUMBER (guess));
}

static const Question questions[] = {
  [ASK_VALUE] = { solve_missing, explain_value,
                  N_ ("Go through the columns one at a time, and add up the sizes of those "
                      "with one left over.") },
  [ASK_MISSING] = { solve_missing, explain_missing,
                    N_ ("Start from 0 and go up. Each size that fails shows you the move that "
                        "beats it.") },
  [ASK_BINARY] = { solve_binary, explain_binary,
                   N_ ("From the right, the digits stand for bundles of 1, 2, 4, 8 and so on. "
                       "Add up those that have a 1.") },
  [ASK_MEX] = { solve_mex, explain_mex,
                N_ ("Is there a row of 0? Of 1? Of 2? Stop at the first no.") },
  [ASK_TARGET] = { solve_target, explain_target,
                   N_ ("Flip this row’s digit in each odd column, and keep its other "
                       "digits.") },
  [ASK_PERIOD] = { solve_period, explain_period,
                   N_ ("Work out the values from 0 up, and look for the shortest block that "
                       "comes again and again.") },
};

static gboolean
read_task (NimTask *task, NimXml *element, GError **error)
{
  const NimPosition *position = task->picture.position;
  NimPeriod period;

  if (!nim_xml_take_word (element, "ask", "value missing binary mex target period", &task->variant,
                          error) ||
      !nim_task_check_position (task, element, task->variant == ASK_MISSING ? 31 : 0, error))
    return FALSE;
  if (position->misere || task->picture.split > 0)
    return nim_xml_fail (element, error,
                         _ ("This task takes one position, in which the last move wins."));
  if (task->theory == NIM_LESSON_LEVEL_NONE && task->variant != ASK_MISSING &&
      task->variant != ASK_MEX)
    return nim_xml_fail (element, error, _ ("This task needs more theory than the lesson has."));
  if (nim_position_has_joined_rows (position) && task->variant != ASK_MISSING)
    return nim_xml_fail (element, error, _ ("This task takes rows that are each a game alone."));
  if (task->variant == ASK_TARGET &&
      (task->picture.focus == 0 || !nim_position_is_plain_nim (position)))
    return nim_xml_fail (element, error,
                         _ ("A target is asked of a row of plain Nim, named as in focus=\"A\"."));
  if (task->variant == ASK_BINARY &&
      (position->n_rows > 1 || !nim_position_is_plain_nim (position)))
    return nim_xml_fail (element, error, _ ("This task takes one Nim row."));

  period = task->variant == ASK_PERIOD ? find_period (position) : (NimPeriod){ .period = 1 };
  if (period.period == 0 || period.preperiod + period.period > NIM_MAX_LESSON_MATCHES)
    return nim_xml_fail (element, error,
                         _ ("This rule has no period that is short enough to ask for."));

  task->room = task->variant == ASK_MISSING ? 7 : 0;
  return TRUE;
}

/* Where the number is the length of a row, the row grows and shrinks as it is written. */
static void
consider (NimAttempt *self, guint number)
{
  if (self->task->variant == ASK_MISSING) {
    nim_attempt_take_position (self, nim_attempt_dup_with_row (get_start (self), number));
    nim_frame_mark_row (self->frame, NIM_MARK_FOCUS, self->position->n_rows - 1, NULL);
  } else if (self->task->variant == ASK_BINARY) {
    nim_attempt_take_position (self, nim_position_new_with_row (get_start (self), 0, number));
  } else {
    nim_attempt_show_spec (self, &self->task->picture);
  }
}

static void
ask (NimAttempt *self)
{
  guint variant = self->task->variant;

  if (variant == ASK_MISSING)
    /* Translators: %s is a row's letter. */
    nim_attempt_ask (self, _ ("How long must row %s be for the player to move to lose?"),
                     NIM_ROW_NAME (get_start (self)->n_rows));
  else if (variant == ASK_BINARY)
    /* Translators: %s is like 101. */
    nim_attempt_ask (self, _ ("Which number is written %s in binary?"),
                     NIM_BINARY (get_start (self)->rows[0]));
  else if (variant == ASK_MEX)
    nim_attempt_ask (self, _ ("What is the smallest size that no row here has?"));
  else if (variant == ASK_TARGET)
    /* Translators: %s is a row's letter. */
    nim_attempt_ask (self, _ ("How many matches would row %s need, for every column to be even?"),
                     NIM_ROW_NAME (get_target_row (self)));
  else if (variant == ASK_PERIOD)
    nim_attempt_ask (self, _ ("How long is the shortest block of values that repeats for ever?"));
  else if (uses_bundles (self))
    nim_attempt_ask (self, _ ("How many matches are in the bundles that have no partner?"));
  else if (value_is_mex (self))
    nim_attempt_ask (self, _ ("What is the value of this row?"));
  else if (nim_position_is_plain_nim (self->position))
    nim_attempt_ask (self, _ ("What is the nim-sum?"));
  else
    nim_attempt_ask (self, _ ("What is the value of the whole position?"));
}

static void
start (NimAttempt *self)
{
  gboolean can_try = self->task->variant == ASK_MISSING && !self->frame->bundled;

  nim_attempt_accept (self, NIM_INPUT_NUMBER | (can_try ? NIM_INPUT_TRIALS : 0));
  ask (self);
  nim_attempt_invite (self, can_try
                                ? _ ("Set a number and check it. To try the position first, take "
                                     "some matches, and the computer will reply.")
                                : _ ("Set a number and check it."));
  consider (self, 0);
}

static NimAnswer
solve (NimAttempt *self)
{
  return (NimAnswer){ NIM_ANSWER_NUMBER, questions[self->task->variant].solve (self) };
}

static void
answer (NimAttempt *self, NimAnswer given)
{
  gboolean right = given.count == solve (self).count;
  char *reason;

  if (given.count > NIM_MAX_ANSWER) {
    consider (self, 0);
    reason = g_strdup (_ ("The answer is smaller than that."));
  } else {
    reason = questions[self->task->variant].explain (self, given.count, right);
  }
  if (given.shown)
    /* Translators: %s is a number. */
    nim_attempt_finish (self, g_strdup_printf (_ ("The answer is %s"), NIM_NUMBER (given.count)),
                        reason);
  else if (right)
    /* Translators: %s is a number. */
    nim_attempt_finish (self, g_strdup_printf (_ ("Yes, %s"), NIM_NUMBER (given.count)), reason);
  else
    nim_attempt_say (self, NIM_TONE_WRONG, g_strdup_printf (_ ("Not %s"), NIM_NUMBER (given.count)),
                     reason);
}

static void
hint (NimAttempt *self)
{
  if (self->task->variant == ASK_VALUE && value_is_mex (self)) {
    g_autofree char *options = nim_attempt_list_options (self);

    nim_attempt_give_hint (self, "%s", options);
    return;
  }

  if (self->task->variant == ASK_VALUE)
    nim_attempt_show (self, self->position, uses_bundles (self) ? NIM_SHOW_PAIRS : NIM_SHOW_DIGITS);
  nim_attempt_give_hint (self, "%s", _ (questions[self->task->variant].hint));
}

static NimMistakes
diagnose (NimAttempt *self, NimAnswer given)
{
  const NimPosition *position = self->position;
  guint64 period = self->task->variant == ASK_PERIOD ? solve_period (self) : 0;
  NimMistakes followed = 0;

  if (period > 0 && given.count > period && given.count % period == 0)
    return NIM_MISTAKE_PERIOD_MULTIPLE;
  if (self->task->variant != ASK_VALUE)
    return 0;

  if (given.count == nim_mistakes_add_sizes (position))
    followed |= nim_mistakes_of_plain_nim (position);
  if (given.count == nim_position_count_matches (position) && nim_position_is_plain_nim (position))
    followed |= NIM_MISTAKE_CARRIES;
  return followed;
}

const NimTaskClass nim_task_number = {
  .element = "number",
  .read = read_task,
  .start = start,
  .answer = answer,
  .solve = solve,
  .hint = hint,
  .consider = consider,
  .diagnose = diagnose,
};
