#include "play/nim-review.h"

NimReview *
nim_review_new (NimGame *game)
{
  NimReview *self = g_atomic_rc_box_new0 (NimReview);

  self->positions = g_ptr_array_new_with_free_func ((GDestroyNotify) nim_position_unref);
  for (guint played = 0; played <= nim_game_get_length (game); played++)
    g_ptr_array_add (self->positions, nim_position_ref (nim_game_get_position_at (game, played)));

  self->outcomes = g_new0 (NimOutcome, self->positions->len);

  return self;
}

void
nim_review_run (NimSolver *solver, gpointer review)
{
  NimReview *self = review;

  /* From the end, so that a search spends its budget on what it can decide. */
  for (guint played = self->positions->len; played-- > 0;)
    self->outcomes[played] = nim_solver_judge (solver, self->positions->pdata[played]);
}

NimReview *
nim_review_ref (NimReview *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_review (gpointer data)
{
  NimReview *self = data;

  g_ptr_array_unref (self->positions);
  g_free (self->outcomes);
}

void
nim_review_unref (NimReview *self)
{
  g_atomic_rc_box_release_full (self, clear_review);
}

gboolean
nim_review_is_of (const NimReview *self, NimGame *game)
{
  /* Playing a move drops all later positions, so the last one stands for them all. */
  return self->positions->pdata[self->positions->len - 1] ==
         nim_game_get_position_at (game, nim_game_get_length (game));
}

NimOutcome
nim_review_get_outcome (const NimReview *self, guint played)
{
  return played < self->positions->len ? self->outcomes[played] : NIM_OUTCOME_UNKNOWN;
}

gboolean
nim_review_find_leader (const NimReview *self, NimGame *game, guint played, NimPlayer *leader)
{
  NimOutcome outcome = nim_review_get_outcome (self, played);

  *leader = nim_game_get_player_at (game, outcome == NIM_OUTCOME_WIN ? played : played + 1);
  return outcome != NIM_OUTCOME_UNKNOWN;
}

gboolean
nim_review_is_blunder (const NimReview *self, guint played)
{
  return nim_review_get_outcome (self, played) == NIM_OUTCOME_WIN &&
         nim_review_get_outcome (self, played + 1) == NIM_OUTCOME_WIN;
}

guint
nim_review_find_losing_move (const NimReview *self)
{
  for (guint played = self->positions->len; played-- > 0;) {
    if (nim_review_is_blunder (self, played))
      return played;
  }

  return NIM_NO_MOVE;
}
