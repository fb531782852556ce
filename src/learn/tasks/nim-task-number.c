/* <number>: give a number. Its "ask" attribute says which. */

#include "learn/tasks/nim-number-diagnosis.h"
#include "learn/tasks/nim-number-question.h"

typedef struct {
  const char *words;
  const char *in_bundles; /* In their place where only bundles are known; may be NULL. */
} Hint;

static const Hint hints[] = {
  [NIM_ASK_VALUE] = { N_ ("Find the columns with an odd number of 1s, and add up what those "
                          "columns are worth."),
                      N_ ("Pair off bundles of the same size. Then count the matches that are left "
                          "over.") },
  [NIM_ASK_MISSING] = { N_ (
      "Try no matches, then one, then two. If it isn’t a trap yet, you’ll see "
      "the move that wins.") },
  [NIM_ASK_BINARY] = { N_ (
      "From the right, the digits are worth 1, 2, 4, 8 and so on. Add up the ones "
      "that show a 1.") },
  [NIM_ASK_MEX] = { N_ (
      "Is there a row of 0? A row of 1? A row of 2? Stop as soon as the answer is "
      "no.") },
  [NIM_ASK_TARGET] = { N_ ("You want every column to be even. So flip this row’s digit in each odd "
                           "column, and leave the rest alone."),
                       N_ ("Pair off the bundles in the other rows. This row needs a partner for "
                           "each one that’s left over.") },
  [NIM_ASK_PERIOD] = { N_ (
      "Work out the values for 0, 1, 2 and so on, and watch for the point where "
      "they start to repeat.") },
};

static gboolean
read_task (NimTask *task, NimXml *element, GError **error)
{
  const NimPosition *position = task->spec.position;
  NimPeriod period;

  if (!nim_xml_take_word (element, "ask", "value missing binary mex target period", &task->variant,
                          error) ||
      !nim_task_check_position (task, element, task->variant == NIM_ASK_MISSING ? 31 : 0, error))
    return FALSE;
  if (position->misere || task->spec.split > 0)
    return nim_xml_fail (element, error,
                         _ ("This task takes one position, in which the last move wins."));
  if (task->theory == NIM_LESSON_LEVEL_NONE && task->variant != NIM_ASK_MISSING &&
      task->variant != NIM_ASK_MEX)
    return nim_xml_fail (element, error, _ ("This task needs more theory than the lesson has."));
  if (nim_position_has_joined_rows (position) && task->variant != NIM_ASK_MISSING)
    return nim_xml_fail (element, error, _ ("This task takes rows that are each a game alone."));
  if (task->variant == NIM_ASK_TARGET &&
      (task->spec.focus == 0 || !nim_position_is_plain_nim (position)))
    return nim_xml_fail (element, error,
                         _ ("A target is asked of a row of plain Nim, named as in focus=\"A\"."));
  if (task->variant == NIM_ASK_BINARY &&
      (position->n_rows > 1 || !nim_position_is_plain_nim (position)))
    return nim_xml_fail (element, error, _ ("This task takes one Nim row."));

  period = task->variant == NIM_ASK_PERIOD ? nim_task_number_find_period (position)
                                           : (NimPeriod){ .period = 1 };
  if (period.period == 0 || period.preperiod + period.period > NIM_MAX_LESSON_MATCHES)
    return nim_xml_fail (element, error,
                         _ ("This rule has no period that is short enough to ask for."));

  task->room = task->variant == NIM_ASK_MISSING ? 7 : 0;
  return TRUE;
}

static void
invite (NimAttempt *self)
{
  nim_attempt_invite (self, (nim_attempt_get_prompt (self)->inputs & NIM_INPUT_TRIALS) != 0
                                ? _ ("Type your answer, then check it. To try it out first, make a "
                                     "move, and the computer will reply.")
                                : _ ("Type your answer, then check it."));
}

/* A row grows and shrinks as its size is written. Words about the last guess go with its picture.
 */
static void
consider (NimAttempt *self, guint number)
{
  if (!nim_task_number_answer_is_a_row (self))
    return;

  nim_task_number_show_question (self,
                                 number <= nim_task_number_find_largest_guess (self) ? number : 0);
  if (nim_attempt_get_feedback (self)->tone == NIM_TONE_WRONG)
    invite (self);
}

static void
ask (NimAttempt *self)
{
  guint variant = self->task->variant;

  if (variant == NIM_ASK_MISSING)
    /* Translators: %s is a row's letter. */
    nim_attempt_ask (self, _ ("Add matches to row %s until the position is a trap."),
                     NIM_ROW_NAME (nim_task_number_get_start (self)->n_rows));
  else if (variant == NIM_ASK_BINARY)
    /* Translators: %s is like 101. */
    nim_attempt_ask (self, _ ("Which number is written %s in binary?"),
                     NIM_BINARY (nim_task_number_get_start (self)->rows[0]));
  else if (variant == NIM_ASK_MEX)
    nim_attempt_ask (
        self, _ ("Look at the sizes of the rows. What’s the smallest number that’s missing?"));
  else if (variant == NIM_ASK_TARGET)
    /* Translators: %s is a row's letter. */
    nim_attempt_ask (self, _ ("How many matches would row %s need for everything to pair off?"),
                     NIM_ROW_NAME (nim_task_number_get_target_row (self)));
  else if (variant == NIM_ASK_PERIOD)
    nim_attempt_ask (self, _ ("How long is the shortest pattern of values that repeats for ever?"));
  else if (nim_task_number_uses_bundles (self))
    nim_attempt_ask (self, _ ("How many matches are in the bundles that have no partner?"));
  else if (nim_task_number_value_is_mex (self))
    nim_attempt_ask (self, _ ("What is the value of this row?"));
  else if (nim_position_is_plain_nim (self->position))
    nim_attempt_ask (self, _ ("What is the nim-sum?"));
  else
    nim_attempt_ask (self, _ ("What is the value of the whole position?"));
}

static void
start (NimAttempt *self)
{
  gboolean can_try = self->task->variant == NIM_ASK_MISSING && !self->frame->bundled;

  nim_attempt_accept (self, NIM_INPUT_NUMBER | (can_try ? NIM_INPUT_TRIALS : 0));
  ask (self);
  invite (self);
  nim_task_number_show_question (self, 0);
}

static NimAnswer
solve (NimAttempt *self)
{
  return (NimAnswer){ NIM_ANSWER_NUMBER, nim_task_number_solve (self) };
}

static void
answer (NimAttempt *self, NimAnswer given)
{
  gboolean right = given.count == solve (self).count;
  char *reason = nim_task_number_explain (self, given, right);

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
  const Hint *own = &hints[self->task->variant];
  const char *words =
      nim_task_number_uses_bundles (self) && own->in_bundles != NULL ? own->in_bundles : own->words;

  if (self->task->variant == NIM_ASK_VALUE && nim_task_number_value_is_mex (self)) {
    g_autofree char *options = nim_attempt_describe_options (self);

    nim_task_number_show_question (self, 0);
    nim_attempt_give_hint (self, "%s", options);
    return;
  }

  if (self->task->variant == NIM_ASK_VALUE)
    nim_task_number_show_columns (self, self->position);
  else if (!nim_task_number_answer_is_a_row (self))
    nim_task_number_show_question (self, 0);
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
  .diagnose = nim_task_number_diagnose,
};
