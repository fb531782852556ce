/* <number>: give a number. Its "ask" attribute says which. */

#include "learn/nim-attempt-private.h"

/* A guess of up to this many matches is always worth a picture. */
#define SMALL_GUESS 15U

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
  const char *bundle_hint; /* In its place where only bundles are known; may be NULL. */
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

static void
show_paired_off (NimAttempt *self, NimPosition *position)
{
  NimFrame *frame =
      nim_attempt_show (self, position, uses_bundles (self) ? NIM_SHOW_PAIRS : NIM_SHOW_SUM);

  frame->focus = nim_frame_get_sum (frame);
}

static NimFrame *
show_columns (NimAttempt *self, NimPosition *position)
{
  return nim_attempt_show (self, position,
                           uses_bundles (self) ? NIM_SHOW_BUNDLES : NIM_SHOW_DIGITS);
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
explain_wrong_sum (NimAttempt *self, guint64 guess)
{
  NimFrame *frame = show_columns (self, self->position);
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
  if (value_is_mex (self))
    return nim_attempt_explain_mex (self, guess);
  if (!right)
    return explain_wrong_sum (self, guess);

  show_paired_off (self, self->position);
  if (guess == 0)
    return g_strdup (_ ("Everything pairs off, so nothing is left over."));
  return g_strdup (
      uses_bundles (self)
          ? _ ("That’s what is left when you’ve paired off all the bundles that you can.")
          : _ ("That’s what the odd columns add up to."));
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
  g_autofree char *powers = guess > 0 ? nim_dup_powers (guess, "+") : NULL;

  nim_attempt_show (self, position, NIM_SHOW_BINARY);
  if (guess == 0)
    return g_strdup (_ ("With no matches there are no bundles, so every digit is 0."));
  /* Translators: a number, its bundles such as "4 + 1", and its binary digits. */
  return g_strdup_printf (_ ("In bundles, %s is %s, so in binary it’s %s."), NIM_NUMBER (guess),
                          powers, NIM_BINARY (guess));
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
  g_autofree char *column = NULL;

  if (right) {
    show_paired_off (self, changed);
  } else {
    NimFrame *frame = show_columns (self, changed);

    column = point_at_column (frame, nim_count_digits (nim_frame_get_sum (frame)) - 1);
  }

  nim_frame_mark_row (self->frame, NIM_MARK_FOCUS, get_target_row (self),
                      right ? NULL : g_strdup (_ ("your answer")));
  if (right)
    return g_strdup (_ ("Everything pairs off, so nothing is left over."));
  /* Translators: a number, a row's letter, and the name of a size of bundle, such as "4s". */
  return g_strdup_printf (_ ("With %s in row %s, one of the %s has no partner."),
                          NIM_NUMBER (guess), NIM_ROW_NAME (get_target_row (self)), column);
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

  if (guess == 0) {
    nim_attempt_show_spec (self, &self->task->picture);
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

  return g_strdup_printf (
      /* Translators: %s is a number. */
      right ? _ ("The values repeat in steps of %s, and no smaller step works.")
            /* Translators: %s is a number. */
            : _ ("The values do repeat in steps of %s, but a smaller step works too."),
      NIM_NUMBER (guess));
}

static const Question questions[] = {
  [ASK_VALUE] = { solve_missing, explain_value,
                  N_ ("Find the columns with an odd number of 1s, and add up what those columns "
                      "are worth."),
                  N_ ("Pair off bundles of the same size. Then count the matches that are left "
                      "over.") },
  [ASK_MISSING] = { solve_missing, explain_missing,
                    N_ ("Try no matches, then one, then two. If it isn’t a trap yet, you’ll see "
                        "the move that wins.") },
  [ASK_BINARY] = { solve_binary, explain_binary,
                   N_ ("From the right, the digits are worth 1, 2, 4, 8 and so on. Add up the ones "
                       "that show a 1.") },
  [ASK_MEX] = { solve_mex, explain_mex,
                N_ ("Is there a row of 0? A row of 1? A row of 2? Stop as soon as the answer is "
                    "no.") },
  [ASK_TARGET] = { solve_target, explain_target,
                   N_ ("You want every column to be even. So flip this row’s digit in each odd "
                       "column, and leave the rest alone."),
                   N_ ("Pair off the bundles in the other rows. This row needs a partner for each "
                       "one that’s left over.") },
  [ASK_PERIOD] = { solve_period, explain_period,
                   N_ ("Work out the values for 0, 1, 2 and so on, and watch for the point where "
                       "they start to repeat.") },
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

/* A larger guess is plainly too large, and is not drawn. */
static guint64
find_largest_guess (NimAttempt *self)
{
  guint64 answer = questions[self->task->variant].solve (self);
  guint64 matches = nim_position_count_matches (get_start (self));

  if (self->task->variant == ASK_BINARY)
    return nim_bit (nim_count_digits (answer)) - 1;
  return MIN (MAX (MAX (answer, matches), SMALL_GUESS), NIM_MAX_ANSWER);
}

static gboolean
answer_is_a_row (const NimAttempt *self)
{
  return self->task->variant == ASK_MISSING || self->task->variant == ASK_BINARY;
}

/* The question's own picture. If the answer is a row, that has @size matches. */
static void
show_question (NimAttempt *self, guint64 size)
{
  if (self->task->variant == ASK_MISSING) {
    nim_attempt_take_position (self, nim_attempt_dup_with_row (get_start (self), size));
    nim_frame_mark_row (self->frame, NIM_MARK_FOCUS, self->position->n_rows - 1, NULL);
  } else if (self->task->variant == ASK_BINARY) {
    nim_attempt_take_position (self, nim_position_new_with_row (get_start (self), 0, size));
  } else {
    nim_attempt_show_spec (self, &self->task->picture);
  }
}

static void
invite (NimAttempt *self)
{
  nim_attempt_invite (self, (nim_attempt_get_prompt (self)->inputs & NIM_INPUT_TRIALS) != 0
                                ? _ ("Choose a number, from 0 up, and check it. Want to try it out "
                                     "first? Take some matches, and the computer will reply.")
                                : _ ("Type your answer, then check it."));
}

/* A row grows and shrinks as its size is written. Words about the last guess go with its picture.
 */
static void
consider (NimAttempt *self, guint number)
{
  if (!answer_is_a_row (self))
    return;

  show_question (self, number <= find_largest_guess (self) ? number : 0);
  if (nim_attempt_get_feedback (self)->tone == NIM_TONE_WRONG)
    invite (self);
}

static void
ask (NimAttempt *self)
{
  guint variant = self->task->variant;

  if (variant == ASK_MISSING)
    /* Translators: %s is a row's letter. */
    nim_attempt_ask (self, _ ("Add matches to row %s until the position is a trap."),
                     NIM_ROW_NAME (get_start (self)->n_rows));
  else if (variant == ASK_BINARY)
    /* Translators: %s is like 101. */
    nim_attempt_ask (self, _ ("Which number is written %s in binary?"),
                     NIM_BINARY (get_start (self)->rows[0]));
  else if (variant == ASK_MEX)
    nim_attempt_ask (
        self, _ ("Look at the sizes of the rows. What’s the smallest number that’s missing?"));
  else if (variant == ASK_TARGET)
    /* Translators: %s is a row's letter. */
    nim_attempt_ask (self, _ ("How many matches would row %s need for everything to pair off?"),
                     NIM_ROW_NAME (get_target_row (self)));
  else if (variant == ASK_PERIOD)
    nim_attempt_ask (self, _ ("How long is the shortest pattern of values that repeats for ever?"));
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
  invite (self);
  show_question (self, 0);
}

static NimAnswer
solve (NimAttempt *self)
{
  return (NimAnswer){ NIM_ANSWER_NUMBER, questions[self->task->variant].solve (self) };
}

/* Whether @guess is the answer in binary, where binary is how the answer is found. */
static gboolean
gives_the_digits (NimAttempt *self, guint64 guess)
{
  guint variant = self->task->variant;
  gboolean works_in_binary =
      variant == ASK_BINARY || variant == ASK_TARGET ||
      (variant == ASK_VALUE && !value_is_mex (self)) ||
      (variant == ASK_MISSING && nim_position_is_plain_nim (get_start (self)));

  /* Solving is slow, and few guesses are made of 0s and 1s alone. */
  return works_in_binary && self->task->theory == NIM_LESSON_LEVEL_NIM_SUM && guess > 1 &&
         strpbrk (NIM_NUMBER (guess), "23456789") == NULL &&
         guess == nim_mistakes_misread_digits (solve (self).count);
}

static NimMistakes
diagnose_value (NimAttempt *self, guint64 guess)
{
  const NimPosition *position = get_start (self);
  NimMistakes followed = 0;
  guint64 any = 0;

  if (guess == nim_mistakes_add_sizes (position))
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

static NimMistakes
diagnose (NimAttempt *self, NimAnswer given)
{
  guint64 period = self->task->variant == ASK_PERIOD ? solve_period (self) : 0;

  if (given.kind != NIM_ANSWER_NUMBER)
    return 0;
  if (period > 0 && given.count > period && given.count % period == 0)
    return NIM_MISTAKE_PERIOD_MULTIPLE;
  return (self->task->variant == ASK_VALUE ? diagnose_value (self, given.count) : 0) |
         (gives_the_digits (self, given.count) ? NIM_MISTAKE_DIGITS_AS_DECIMAL : 0);
}

static void
answer (NimAttempt *self, NimAnswer given)
{
  gboolean right = given.count == solve (self).count;
  char *reason;

  if (nim_mistakes_get_first (diagnose (self, given)) ==
      nim_mistakes_get_first (NIM_MISTAKE_DIGITS_AS_DECIMAL)) {
    show_question (self, 0);
    if (self->task->variant == ASK_VALUE)
      show_columns (self, self->position)->focus = solve (self).count;
    reason = g_strdup (_ ("From the right, they’re worth 1, 2, 4, 8 and so on."));
  } else if (given.count > find_largest_guess (self)) {
    show_question (self, 0);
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
  const Question *question = &questions[self->task->variant];
  const char *words =
      uses_bundles (self) && question->bundle_hint != NULL ? question->bundle_hint : question->hint;

  if (self->task->variant == ASK_VALUE && value_is_mex (self)) {
    g_autofree char *options = nim_attempt_list_options (self);

    show_question (self, 0);
    nim_attempt_give_hint (self, "%s", options);
    return;
  }

  if (self->task->variant == ASK_VALUE)
    show_columns (self, self->position);
  else if (!answer_is_a_row (self))
    show_question (self, 0);
  nim_attempt_give_hint (self, "%s", _ (words));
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
