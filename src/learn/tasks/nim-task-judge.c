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
  nim_attempt_offer (self, _ ("Lose"));
  nim_attempt_ask (self, _ ("It is your move. With best play, do you win or lose?"));
  nim_attempt_invite (self, !self->frame->bundled
                                ? _ ("Answer with the buttons. To try the position first, take "
                                     "some matches, and the computer will reply.")
                                : _ ("Answer with the buttons."));
}

static NimAnswer
solve (NimAttempt *self)
{
  gboolean lost = nim_attempt_is_lost (self, self->position);

  return (NimAnswer){ NIM_ANSWER_CHOICE, lost ? NIM_CHOICE_LOSE : NIM_CHOICE_WIN };
}

static void
answer (NimAttempt *self, NimAnswer given)
{
  gboolean said_win = given.count == NIM_CHOICE_WIN;

  if (given.count != solve (self).count) {
    nim_attempt_say (self, NIM_TONE_WRONG,
                     g_strdup (said_win ? _ ("No move wins here") : _ ("There is a way to win")),
                     nim_attempt_explain_outcome (self));
  } else {
    const char *praise = said_win ? _ ("Yes, you win") : _ ("Yes, you lose");
    const char *fact = said_win ? _ ("You win") : _ ("You lose");

    nim_attempt_finish (self, g_strdup (given.shown ? fact : praise),
                        nim_attempt_explain_outcome (self));
    if (self->task->picture.show == NIM_SHOW_BUNDLES)
      nim_attempt_show (self, self->position, NIM_SHOW_PAIRS);
  }
}

static void
hint (NimAttempt *self)
{
  nim_attempt_reset_board (self);
  if (nim_attempt_hint_at_theory (self, self->position))
    return;
  if (self->task->theory == NIM_LESSON_LEVEL_NONE || self->position->misere) {
    nim_attempt_give_hint (self, _ ("You win if even one move leaves your opponent a losing "
                                    "position. Try the moves on the board, one by one."));
  } else if (self->task->theory == NIM_LESSON_LEVEL_BUNDLES) {
    nim_attempt_show (self, self->position, NIM_SHOW_PAIRS);
    nim_attempt_give_hint (
        self, _ ("Equal bundles are joined in pairs. You lose exactly when none is left over."));
  } else {
    nim_attempt_show (self, self->position, NIM_SHOW_DIGITS);
    nim_attempt_give_hint (
        self, _ ("Count the 1s in each column. You lose exactly when every count is even."));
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

  if (said_lost == (nim_mistakes_add_sizes (position) == 0))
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
