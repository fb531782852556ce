/* <judge>: does the player to move win? */

#include "learn/tasks/nim-tasks.h"

void
nim_attempt_offer_outcomes (NimAttempt *self)
{
  nim_attempt_offer (self, _ ("Win"));
  nim_attempt_offer (self, _ ("Lose"));
}

guint
nim_attempt_get_outcome_choice (NimAttempt *self, const NimPosition *position)
{
  return nim_attempt_is_lost (self, position) ? NIM_CHOICE_LOSE : NIM_CHOICE_WIN;
}

static gboolean
read_task (NimTask *task, NimXml *element, GError **error)
{
  return nim_task_check_position (task, element, 0, 0, error);
}

static void
start (NimAttempt *self)
{
  self->takes_moves = !self->frame->bundled;
  nim_attempt_offer_outcomes (self);
  nim_attempt_ask (self, g_strdup (_ ("It is your move. With best play, do you win or lose?")));
  nim_attempt_invite (self, self->takes_moves
                                ? _ ("Answer with the buttons. To try the position first, take "
                                     "some matches, and the computer will reply.")
                                : _ ("Answer with the buttons."));
}

static NimAnswer
solve (NimAttempt *self)
{
  return (NimAnswer){ NIM_ANSWER_CHOICE, nim_attempt_get_outcome_choice (self, self->position) };
}

static void
answer (NimAttempt *self, NimAnswer given)
{
  gboolean said_win = given.count == NIM_CHOICE_WIN;

  if (given.kind == NIM_ANSWER_MOVE) {
    nim_attempt_play_trial (self, given);
  } else if (given.count != solve (self).count) {
    nim_attempt_say (self, NIM_TONE_WRONG,
                     g_strdup (said_win ? _ ("No move wins here") : _ ("There is a way to win")),
                     nim_attempt_explain_outcome (self));
  } else {
    const char *praise = said_win ? _ ("Yes, you win") : _ ("Yes, you lose");
    const char *fact = said_win ? _ ("You win") : _ ("You lose");

    nim_attempt_finish (self, g_strdup (self->showing ? fact : praise),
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
    nim_attempt_give_hint (self,
                           g_strdup (_ ("You win if even one move leaves your opponent a losing "
                                        "position. Try the moves on the board, one by one.")));
  } else if (self->task->theory == NIM_LESSON_LEVEL_BUNDLES) {
    nim_attempt_show (self, self->position, NIM_SHOW_PAIRS);
    nim_attempt_give_hint (
        self, g_strdup (_ (
                  "Equal bundles are joined in pairs. You lose exactly when none is left over.")));
  } else {
    nim_attempt_show (self, self->position, NIM_SHOW_DIGITS);
    nim_attempt_give_hint (
        self,
        g_strdup (_ ("Count the 1s in each column. You lose exactly when every count is even.")));
  }
}

const NimTaskClass nim_task_judge = {
  .element = "judge",
  .read = read_task,
  .start = start,
  .answer = answer,
  .solve = solve,
  .hint = hint,
};
