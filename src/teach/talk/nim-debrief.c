#include "teach/talk/nim-debrief.h"

#include <glib/gi18n.h>

#include "play/nim-wording.h"

NimDebrief *
nim_debrief_new (NimGame *game)
{
  NimDebrief *self = g_new0 (NimDebrief, 1);

  self->review = nim_review_new (game);
  return self;
}

void
nim_debrief_run (NimSolver *solver, gpointer debrief)
{
  NimDebrief *self = debrief;
  g_autoptr (NimAnalysis) analysis = NULL;
  guint played;

  nim_review_run (solver, self->review);
  played = nim_review_find_losing_move (self->review);
  if (played == NIM_NO_MOVE)
    return;

  analysis = nim_solver_dup_analysis (solver, self->review->positions->pdata[played]);
  if (analysis->winning_moves->len > 0)
    self->missed = nim_move_copy (analysis->winning_moves->pdata[0]);
}

void
nim_debrief_free (NimDebrief *self)
{
  nim_review_unref (self->review);
  g_clear_pointer (&self->missed, nim_move_free);
  g_free (self);
}

static char *
show_slip (const NimDebrief *self, NimGame *game, guint played, NimFrame *frame)
{
  const NimMove *move = nim_game_get_move_at (game, played);
  g_autofree char *deed = nim_wording_dup_move (game, played);
  g_autofree char *better = nim_move_dup_words (self->missed, frame->position, NIM_PHRASE_GERUND);

  nim_frame_mark_cuts (frame, NIM_MARK_WRONG, move, NIM_PHRASE_PAST);
  if (move->part != self->missed->part)
    nim_frame_mark_cuts (frame, NIM_MARK_WINNING, self->missed, NIM_PHRASE_ORDER);
  /* Translators: a move's number, "You took 2 from row A", and "taking 1 from row B". */
  return g_strdup_printf (_ ("Move %u decided it. %s, but %s would have won."), played + 1, deed,
                          better);
}

static char *
show_first_move (NimGame *game, NimFrame *frame)
{
  g_autofree char *deed = nim_wording_dup_move (game, 0);

  nim_frame_mark_cuts (frame, NIM_MARK_WINNING, nim_game_get_move_at (game, 0), NIM_PHRASE_PAST);
  /* Translators: %s is like "You took 2 from row A". */
  return g_strdup_printf (_ ("The very first move decided it. %s, and that left a trap."), deed);
}

NimStep *
nim_debrief_describe (const NimDebrief *self, NimGame *game)
{
  guint played = self->missed != NULL ? nim_review_find_losing_move (self->review) : 0;
  NimOutcome outcome = nim_review_get_outcome (self->review, 0);
  NimFrame *frame = nim_frame_new (nim_game_get_position_at (game, played));
  char *text;

  nim_frame_keep_room (frame, nim_game_get_room (game));
  if (self->missed != NULL)
    text = show_slip (self, game, played, frame);
  else if (outcome == NIM_OUTCOME_UNKNOWN ||
           nim_review_find_losing_move (self->review) != NIM_NO_MOVE)
    text = g_strdup (_ ("The early positions are too big to work out, so there’s no telling where "
                        "the game turned."));
  else if (outcome == NIM_OUTCOME_WIN)
    text = show_first_move (game, frame);
  else
    text = g_strdup (_ ("It was decided before the first move. This start is a trap, so whoever "
                        "goes second can always win."));
  return nim_step_new ("debrief", nim_wording_dup_winner (game), text, frame);
}
