/* Games within a lesson, against an opponent that never errs: for a task, or to try a position. */

#include "learn/nim-attempt-private.h"
#include "play/nim-wording.h"

NimGame *
nim_attempt_get_game (NimAttempt *self)
{
  return nim_board_state_get_game (NIM_BOARD_STATE (self));
}

void
nim_attempt_start_game (NimAttempt *self, NimPlayer starter)
{
  g_autoptr (NimGame) game = nim_game_new (self->frame->position, NIM_OPPONENT_TUTOR, starter);

  nim_board_state_set_game (NIM_BOARD_STATE (self), game);
}

NimStep *
nim_attempt_describe_game (NimAttempt *self)
{
  NimStep *step = nim_board_state_describe_game (NIM_BOARD_STATE (self));
  g_autoptr (NimFrame) plain = step->frame;
  NimShow show = self->task->spec.show;

  step->frame = nim_attempt_new_frame (self, plain->position,
                                       show > NIM_SHOW_BINARY ? show : NIM_SHOW_MATCHES);
  nim_frame_keep_room (step->frame, plain->room);
  nim_board_state_mark_move (NIM_BOARD_STATE (self), step->frame);
  return step;
}

void
nim_attempt_show_game (NimAttempt *self)
{
  g_autoptr (NimStep) step = nim_attempt_describe_game (self);

  g_clear_pointer (&self->frame, nim_frame_unref);
  self->frame = nim_frame_ref (step->frame);
}

void
nim_attempt_play_round (NimAttempt *self, NimAnswer answer)
{
  g_autoptr (NimMove) move = nim_answer_dup_move (&answer, self->frame->position);

  if (nim_attempt_get_game (self) == NULL)
    nim_attempt_start_game (self, NIM_PLAYER_ONE);
  nim_game_play (nim_attempt_get_game (self), move, NULL);
  nim_attempt_report (self, NULL, NULL);
  if (nim_game_is_over (nim_attempt_get_game (self)))
    nim_attempt_end_round (NIM_BOARD_STATE (self));
}

void
nim_attempt_report_reply (NimAttempt *self, const char *next)
{
  NimGame *game = nim_attempt_get_game (self);

  nim_attempt_report (self, nim_wording_dup_move (game, nim_game_get_played (game) - 1),
                      g_strdup (next));
}

static void
end_trial (NimBoardState *state)
{
  nim_attempt_report (NIM_ATTEMPT (state),
                      nim_wording_dup_winner (nim_board_state_get_game (state)),
                      g_strdup (_ ("That was just a test, so everything is back where it was. Try "
                                   "another way, or give your answer.")));
  nim_attempt_reset_board (NIM_ATTEMPT (state));
}

void
nim_attempt_end_round (NimBoardState *state)
{
  NimAttempt *self = NIM_ATTEMPT (state);
  NimGame *game = nim_attempt_get_game (self);

  nim_attempt_show_game (self);
  if (self->task->klass->end_round != NULL)
    self->task->klass->end_round (self);
  else if (nim_game_is_over (game))
    nim_board_state_pause (state, end_trial);
  else
    nim_attempt_report_reply (self,
                              _ ("You’re just trying it out. Keep playing, or answer the question "
                                 "about the position you started from."));
}

gboolean
nim_attempt_can_take_back (NimAttempt *self)
{
  return nim_attempt_can_answer (self) && nim_attempt_get_game (self) != NULL &&
         nim_game_can_undo (nim_attempt_get_game (self));
}

void
nim_attempt_take_back (NimAttempt *self)
{
  g_return_if_fail (nim_attempt_can_take_back (self));

  g_object_freeze_notify (G_OBJECT (self));
  nim_game_undo (nim_attempt_get_game (self));
  nim_attempt_show_game (self);
  /* Taking a move back is part of a trial, but in a real game it counts as help. */
  if (self->task->klass->end_round != NULL)
    nim_attempt_note_help (self);
  nim_attempt_invite (self, _ ("You’ve taken that move back. Try another."));
  g_object_thaw_notify (G_OBJECT (self));
}
