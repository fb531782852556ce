/* <win>: beat an opponent that never errs. <sides>: the same, on two boards side by side.
 * The computer begins if the start is lost, so the learner always can win.
 * <challenge>: the same on a position from the ladder, but the learner says who begins. */

#include "learn/nim-attempt-private.h"
#include "play/nim-wording.h"

/* Whether the learner gets a move, and has a choice if it is the first. */
static gboolean
is_playable (const NimTask *task)
{
  g_auto (NimMoveIter) iter = { .position = task->spec.position };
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
  if (g_str_equal (element->name, "sides") && task->spec.split == 0)
    return nim_xml_fail (element, error,
                         _ ("<sides> needs a second position, such as beside=\"2 2\"."));
  if (!is_playable (task))
    return nim_xml_fail (element, error, _ ("This position is too small for a game."));

  return TRUE;
}

static void
begin_game (NimAttempt *self)
{
  gboolean lost = nim_attempt_is_lost (self, self->position);

  nim_attempt_accept (self, NIM_INPUT_MOVES);
  nim_attempt_ask (self, lost ? _ ("Win the game. The computer goes first.")
                              : _ ("Win the game. You go first."));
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
  nim_attempt_say (
      self, NIM_TONE_WRONG, g_strdup (_ ("The computer won")),
      /* Translators: %s is like "took 2 from row A". */
      g_strdup_printf (_ ("You were winning until you %s. Here’s the board as it was then."),
                       taken));
}

/* Explaining a move marks the board, so that is done on a spare one. */
static void
explain_shown_move (NimAttempt *self)
{
  NimGame *game = nim_attempt_get_game (self);
  guint shown = nim_game_get_played (game) - 2;
  g_autoptr (NimAttempt) spare = nim_attempt_new (self->task);
  g_autofree char *reply = nim_wording_dup_move (game, shown + 1);
  g_autofree char *reason = NULL;

  nim_attempt_take_position (spare, nim_position_ref (nim_game_get_position_at (game, shown)));
  reason = nim_attempt_explain_move (spare, nim_game_get_move_at (game, shown));
  nim_attempt_report (self, g_strdup (_ ("Here’s a winning move")),
                      /* Translators: some sentences, and then one like "The computer took 2". */
                      g_strdup_printf (_ ("%s\n%s. Now it’s your move."), reason, reply));
}

static void
end_round (NimAttempt *self)
{
  NimGame *game = nim_attempt_get_game (self);
  const NimAnswer *last = &nim_attempt_get_feedback (self)->answer;

  if (!nim_game_is_over (game) && last->shown && last->kind == NIM_ANSWER_MOVE)
    explain_shown_move (self);
  else if (!nim_game_is_over (game))
    nim_attempt_report_reply (self, _ ("Your move."));
  else if (nim_game_get_winner (game) == NIM_PLAYER_ONE)
    nim_attempt_finish_game (
        self, _ ("The computer never makes a mistake, and it still couldn’t stop you."));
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
    nim_attempt_give_hint (self, "%s %s",
                           _ ("One of your moves let the computer get ahead, so the board has gone "
                              "back to just before it."),
                           nim_attempt_get_feedback (self)->text);
}

static gboolean
read_challenge (NimTask *task, NimXml *element, GError **error)
{
  g_autofree char *id = nim_xml_take (element, "id");

  task->challenge = id != NULL ? nim_challenges_find (id) : NULL;
  if (task->challenge == NULL)
    return nim_xml_fail (element, error,
                         _ ("<challenge> needs the id of a challenge, such as id=\"two-rows\"."));
  return read_task (task, element, error);
}

static void
ask_who_begins (NimAttempt *self)
{
  g_autofree char *rule = nim_wording_dup_rule (self->position);

  nim_attempt_offer (self, _ ("I’ll Start"));
  nim_attempt_offer (self, _ ("Computer Starts"));
  nim_attempt_ask (self, _ ("Who should start, if you want to win?"));
  nim_attempt_invite (self, rule);
}

/* Going first is right just if the start is won, so the choices stand in the order of Win and Trap.
 */
static NimAnswer
solve_challenge (NimAttempt *self)
{
  if (nim_attempt_get_game (self) != NULL)
    return solve (self);
  return nim_attempt_solve_outcome (self, self->position);
}

static void
answer_challenge (NimAttempt *self, NimAnswer given)
{
  if (given.kind == NIM_ANSWER_MOVE) {
    nim_attempt_play_round (self, given);
  } else if (given.count == solve_challenge (self).count) {
    nim_attempt_clear_prompt (self);
    nim_attempt_reset_board (self);
    begin_game (self);
  } else {
    nim_attempt_say (self, NIM_TONE_WRONG,
                     g_strdup (given.count == NIM_CHOICE_WIN
                                   ? _ ("You’d be starting in a trap")
                                   : _ ("Whoever goes first here can win")),
                     nim_attempt_explain_outcome (self));
  }
}

static void
hint_at_challenge (NimAttempt *self)
{
  if (nim_attempt_get_game (self) != NULL) {
    hint (self);
    return;
  }

  nim_attempt_reset_board (self);
  if (!nim_attempt_hint_at_theory (self, self->position))
    nim_attempt_give_hint (self, _ ("Is this a trap? If it is, let the computer go first. If it "
                                    "isn’t, go first yourself and leave one."));
}

const NimTaskClass nim_task_challenge = {
  .element = "challenge",
  .asks_outcome = TRUE,
  .read = read_challenge,
  .start = ask_who_begins,
  .answer = answer_challenge,
  .solve = solve_challenge,
  .hint = hint_at_challenge,
  .end_round = end_round,
};

const NimTaskClass nim_task_win = {
  .element = "win",
  .read = read_task,
  .start = begin_game,
  .answer = nim_attempt_play_round,
  .solve = solve,
  .hint = hint,
  .end_round = end_round,
};

const NimTaskClass nim_task_sides = {
  .element = "sides",
  .read = read_task,
  .start = begin_game,
  .answer = nim_attempt_play_round,
  .solve = solve,
  .hint = hint,
  .end_round = end_round,
};
