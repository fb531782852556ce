/* <win>: beat an opponent that never errs. <sides>: the same, on two boards side by side.
 * The computer begins if the start is lost, so the learner always can win. */

#include "learn/nim-attempt-private.h"
#include "play/nim-wording.h"

/* Whether the learner gets a move, and has a choice if it is the first. */
static gboolean
is_playable (const NimTask *task)
{
  g_auto (NimMoveIter) iter = { .position = task->picture.position };
  gboolean learner_begins = nim_task_judge_start (task) == NIM_OUTCOME_WIN;
  guint moves = 0;

  for (; nim_move_iter_next (&iter); moves++) {
    g_autoptr (NimPosition) result = nim_move_dup_result (iter.move, iter.position);

    if (!learner_begins && nim_position_is_over (result))
      return FALSE;
  }

  return moves > (learner_begins ? 1 : 0);
}

static gboolean
read_task (NimTask *task, NimXml *element, GError **error)
{
  if (!nim_task_check_position (task, element, 0, error))
    return FALSE;
  if (g_str_equal (element->name, "sides") && task->picture.split == 0)
    return nim_xml_fail (element, error,
                         _ ("<sides> needs a second position, such as beside=\"2 2\"."));
  if (!is_playable (task))
    return nim_xml_fail (element, error, _ ("This position is too small for a game."));

  return TRUE;
}

static void
start (NimAttempt *self)
{
  gboolean lost = nim_attempt_is_lost (self, self->position);

  nim_attempt_accept (self, NIM_INPUT_MOVES);
  nim_attempt_ask (self, lost ? _ ("Win the game. The computer begins.")
                              : _ ("Win the game. You begin."));
  nim_attempt_invite (self, nim_wording_instruct (self->position));
  nim_attempt_start_game (self, lost ? NIM_PLAYER_TWO : NIM_PLAYER_ONE);
  nim_attempt_show_game (self);
}

/* Goes back to the last position that the learner could win, and gives the move made there. */
static const NimMove *
rewind_to_win (NimAttempt *self)
{
  NimGame *game = nim_attempt_get_game (self);
  guint played = nim_game_get_played (game);

  while (nim_game_can_undo (game) &&
         (nim_game_is_over (game) || nim_attempt_is_lost (self, nim_game_get_position (game))))
    nim_game_undo (game);
  nim_attempt_show_game (self);

  return nim_game_get_played (game) < played
             ? nim_game_get_move_at (game, nim_game_get_played (game))
             : NULL;
}

static void
show_slip (NimBoardState *state)
{
  NimAttempt *self = NIM_ATTEMPT (state);
  const NimMove *slip = rewind_to_win (self);
  g_autofree char *taken = nim_move_dup_words (slip, self->frame->position, NIM_PHRASE_PAST);

  nim_frame_mark_cuts (self->frame, NIM_MARK_WRONG, slip, NIM_PHRASE_PAST);
  nim_attempt_say (self, NIM_TONE_WRONG, g_strdup (_ ("The computer won")),
                   /* Translators: %s is like "took 2 from row A". */
                   g_strdup_printf (_ ("You were winning until you %s. The board is back at "
                                       "that point, so try another move."),
                                    taken));
}

static void
end_round (NimAttempt *self)
{
  NimGame *game = nim_attempt_get_game (self);

  if (!nim_game_is_over (game))
    nim_attempt_say (self, NIM_TONE_NEUTRAL,
                     nim_wording_dup_move (game, nim_game_get_played (game) - 1),
                     g_strdup (_ ("Your move.")));
  else if (nim_game_get_winner (game) == NIM_PLAYER_ONE)
    nim_attempt_finish (self, nim_wording_dup_winner (game),
                        g_strdup (_ ("The computer never had a chance.")));
  else
    nim_board_state_pause (NIM_BOARD_STATE (self), show_slip);
}

static NimAnswer
solve (NimAttempt *self)
{
  g_autoptr (NimMove) move = NULL;

  rewind_to_win (self);
  move = nim_attempt_find_winning_move (self, self->frame->position);
  return nim_answer_for_move (move);
}

static void
hint (NimAttempt *self)
{
  gboolean slipped = rewind_to_win (self) != NULL;

  nim_attempt_hint_at_move (self);
  if (slipped)
    nim_attempt_give_hint (
        self, "%s %s", _ ("The win had slipped away, so the board is back where you last had it."),
        nim_attempt_get_feedback (self)->text);
}

const NimTaskClass nim_task_win = {
  .element = "win",
  .read = read_task,
  .start = start,
  .answer = nim_attempt_play_round,
  .solve = solve,
  .hint = hint,
  .end_round = end_round,
};

const NimTaskClass nim_task_sides = {
  .element = "sides",
  .read = read_task,
  .start = start,
  .answer = nim_attempt_play_round,
  .solve = solve,
  .hint = hint,
  .end_round = end_round,
};
