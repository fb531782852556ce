/* Games within a lesson, against an opponent that never errs: for a task, or to try a position. */

#include "learn/tasks/nim-tasks.h"
#include "play/nim-wording.h"

/* In a lost position it varies its moves, so that the learner's plan meets more than one. */
static NimMove *
choose_reply (NimAttempt *self, NimPosition *position)
{
  g_autoptr (NimMove) move = nim_attempt_find_winning_move (self, position);
  g_auto (NimMoveIter) iter = { .position = position };
  gint32 seen = 0;

  if (move != NULL)
    return g_steal_pointer (&move);

  while (nim_move_iter_next (&iter)) {
    gboolean modest = iter.move->cuts[0].taken <= iter.move->cuts[0].kept + 1;

    if (move == NULL || (modest && g_rand_int_range (self->random, 0, ++seen + 1) == 0)) {
      g_clear_pointer (&move, nim_move_free);
      move = nim_move_copy (iter.move);
    }
  }

  return g_steal_pointer (&move);
}

static NimFrame *
new_game_frame (NimAttempt *self)
{
  guint played = nim_game_get_played (self->game);
  NimShow show = self->task->picture.show;
  NimFrame *frame = nim_attempt_new_frame (self, nim_game_get_position (self->game),
                                           show > NIM_SHOW_BINARY ? show : NIM_SHOW_MATCHES);

  frame->room = MAX (frame->room, nim_position_get_longest_row (self->position));
  if (played > 0)
    nim_frame_set_move (frame, nim_game_get_position_at (self->game, played - 1),
                        nim_game_get_move_at (self->game, played - 1), TRUE);

  return frame;
}

void
nim_attempt_play_round (NimAttempt *self, const NimMove *move)
{
  if (move != NULL)
    nim_game_play (self->game, move, NULL);

  if (nim_game_is_computers_turn (self->game)) {
    g_autoptr (NimMove) reply = choose_reply (self, nim_game_get_position (self->game));
    NimFrame *shown = new_game_frame (self);

    g_ptr_array_add (self->film, nim_frame_copy (shown));
    nim_frame_mark_cuts (shown, NIM_MARK_CHOSEN, reply, NIM_PHRASE_PRESENT);
    g_ptr_array_add (self->film, shown);
    nim_game_play (self->game, reply, NULL);
  }

  g_clear_pointer (&self->frame, nim_frame_unref);
  self->frame = new_game_frame (self);
}

void
nim_attempt_play_trial (NimAttempt *self, NimAnswer answer)
{
  g_autoptr (NimMove) move = nim_answer_dup_move (&answer, self->frame->position);

  if (self->game == NULL)
    self->game = nim_game_new (self->frame->position, NIM_OPPONENT_PERFECT, NIM_PLAYER_ONE);
  nim_attempt_play_round (self, move);

  if (!nim_game_is_over (self->game)) {
    nim_attempt_say (self, NIM_TONE_NEUTRAL,
                     nim_game_describe_move (self->game, nim_game_get_played (self->game) - 1),
                     g_strdup (_ ("This is only a trial. Play it out, or answer for the position "
                                  "that it started from.")));
    return;
  }

  nim_attempt_say (self, NIM_TONE_NEUTRAL, nim_game_describe_winner (self->game),
                   g_strdup (_ ("That was only a trial, and the matches are back. Try another way, "
                                "or give your answer.")));
  g_ptr_array_add (self->film, nim_frame_ref (self->frame));
  nim_attempt_reset_board (self);
}

gboolean
nim_attempt_can_take_back (const NimAttempt *self)
{
  return !self->done && self->game != NULL && nim_game_can_undo (self->game);
}

void
nim_attempt_take_back (NimAttempt *self)
{
  g_return_if_fail (nim_attempt_can_take_back (self));

  g_ptr_array_set_size (self->film, 0);
  nim_game_undo (self->game);
  nim_attempt_play_round (self, NULL);
  nim_attempt_invite (self, _ ("That move is taken back."));
}
