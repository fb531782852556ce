/* <game>: one game against an opponent that never errs, before the learner knows how to win it.
 * Losing is no mistake here, so the page is done however the game ends. */

#include "learn/nim-attempt-private.h"
#include "play/nim-wording.h"

static gboolean
read_task (NimTask *task, NimXml *element, GError **error)
{
  return nim_task_check_position (task, element, 0, error) &&
         nim_task_check_winning_move (task, element, error);
}

static void
start (NimAttempt *self)
{
  nim_attempt_accept (self, NIM_INPUT_MOVES);
  nim_attempt_ask (self, _ ("Play one game. You go first."));
  nim_attempt_invite (self, nim_wording_instruct (self->position));
  nim_attempt_start_game (self, NIM_PLAYER_ONE);
  nim_attempt_show_game (self);
}

static void
end_round (NimAttempt *self)
{
  NimGame *game = nim_attempt_get_game (self);

  if (!nim_game_is_over (game)) {
    nim_attempt_report_reply (self, _ ("Your move."));
  } else if (nim_game_get_winner (game) == NIM_PLAYER_ONE) {
    nim_attempt_finish (self, nim_wording_dup_winner (game),
                        g_strdup (_ ("Well played: you found a winning move every time. Could you "
                                     "do that with any rows at all? You soon will.")));
  } else {
    nim_attempt_report (
        self, nim_wording_dup_winner (game),
        g_strdup (_ ("Don’t worry, it beats nearly everybody. But there was a way to "
                     "win, and you’re about to learn how to find it.")));
    nim_attempt_set_done (self, TRUE);
  }
}

/* The best that can be done: a winning move, or else the first. */
static NimAnswer
solve (NimAttempt *self)
{
  g_autoptr (NimMove) move = nim_attempt_find_winning_move (self, self->frame->position);
  g_auto (NimMoveIter) iter = { .position = self->frame->position };

  if (move != NULL)
    return nim_answer_for_move (move);
  nim_move_iter_next (&iter);
  return nim_answer_for_move (iter.move);
}

const NimTaskClass nim_task_game = {
  .element = "game",
  .optional = TRUE,
  .read = read_task,
  .start = start,
  .answer = nim_attempt_play_round,
  .solve = solve,
  .end_round = end_round,
};
