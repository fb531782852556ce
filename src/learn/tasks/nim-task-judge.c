/* <judge>: does the player to move win? */

#include "learn/nim-attempt-private.h"
#include "solver/nim-misere.h"

static gboolean
read_task (NimTask *task, NimXml *element, GError **error)
{
  return nim_task_check_position (task, element, 0, error);
}

static void
start (NimAttempt *self)
{
  nim_attempt_accept (self, self->frame->bundled ? 0 : NIM_INPUT_TRIALS);
  nim_attempt_offer (self, _ ("Win"));
  nim_attempt_offer (self, _ ("Trap"));
  nim_attempt_ask (self, _ ("It’s your move. Can you win, or is it a trap?"));
  nim_attempt_invite (
      self, !self->frame->bundled
                ? _ ("Not sure? Try a move on the board first, and the computer will reply.")
                : _ ("Look at the bundles, and then give your answer."));
}

static NimAnswer
solve (NimAttempt *self)
{
  return nim_attempt_solve_outcome (self, self->position);
}

static void
answer (NimAttempt *self, NimAnswer given)
{
  gboolean said_win = given.count == NIM_CHOICE_WIN;

  if (given.count != solve (self).count) {
    nim_attempt_say (
        self, NIM_TONE_WRONG,
        g_strdup (said_win ? _ ("No, this one’s a trap") : _ ("No, you can win this one")),
        nim_attempt_explain_outcome (self));
  } else {
    const char *praise = said_win ? _ ("Yes, you can win") : _ ("Yes, it’s a trap");
    const char *fact = said_win ? _ ("You can win this one") : _ ("It’s a trap");

    nim_attempt_finish (self, g_strdup (given.shown ? fact : praise),
                        nim_attempt_explain_outcome (self));
    if (self->task->spec.show == NIM_SHOW_BUNDLES)
      nim_attempt_show (self, self->position, NIM_SHOW_PAIRS);
  }
}

static void
hint (NimAttempt *self)
{
  nim_attempt_reset_board (self);
  if (nim_attempt_hint_at_theory (self, self->position))
    return;
  if (self->task->theory == NIM_LESSON_LEVEL_NONE || self->position->misere ||
      self->position->n_rows == 1) {
    nim_attempt_give_hint (self, _ ("You can win if just one move leaves your opponent in a trap. "
                                    "Try the moves on the board, one by one."));
  } else if (self->task->theory == NIM_LESSON_LEVEL_BUNDLES) {
    nim_attempt_show (self, self->position, NIM_SHOW_PAIRS);
    nim_attempt_give_hint (
        self, _ ("Bundles of the same size pair off. If none is left over, it’s a trap."));
  } else {
    nim_attempt_show (self, self->position, NIM_SHOW_DIGITS);
    nim_attempt_give_hint (
        self, _ ("Count the 1s in each column of the table. If every count is even, it’s a trap."));
  }
}

static guint
count_winning_parts (NimAttempt *self)
{
  guint count = 0;

  for (guint i = 0; self->position->n_parts > 1 && i < self->position->n_parts; i++)
    count += nim_solver_get_value (self->solver, &self->position->parts[i]) != 0;
  return count;
}

static NimMistakes
diagnose (NimAttempt *self, NimAnswer given)
{
  const NimPosition *position = self->position;
  gboolean said_lost = given.count == NIM_CHOICE_LOSE;
  NimMistakes followed = 0;
  NimMisereCount count;

  if (given.kind != NIM_ANSWER_CHOICE)
    return 0;

  if (said_lost == (nim_position_xor_sizes (position) == 0))
    followed |= nim_mistakes_of_plain_nim (position);
  if (!position->misere && said_lost && count_winning_parts (self) == 2)
    followed |= NIM_MISTAKE_TWO_WINS_CANCEL;
  if (!position->misere && nim_position_is_plain_nim (position) &&
      said_lost == (nim_position_count_matches (position) % 2 == 0))
    followed |= NIM_MISTAKE_CARRIES;
  if (position->misere && nim_misere_count (position, &count) && count.long_rows == 0 &&
      count.singles < position->n_rows && said_lost == (position->n_rows % 2 == 1))
    followed |= NIM_MISTAKE_EMPTY_ROWS;
  return followed;
}

const NimTaskClass nim_task_judge = {
  .element = "judge",
  .asks_outcome = TRUE,
  .read = read_task,
  .start = start,
  .answer = answer,
  .solve = solve,
  .hint = hint,
  .diagnose = diagnose,
};
