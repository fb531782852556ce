/* What the room does for itself in a talk: it votes, and it sends up a volunteer to play. */

#include <glib/gi18n.h>

#include "solver/nim-solver-async.h"
#include "teach/talk/nim-talk-private.h"

/* A vote that is being worked out on another thread. */
typedef struct {
  NimPosition *position;
  GPtrArray *vote;
} Errand;

static void
free_errand (gpointer data)
{
  Errand *errand = data;

  nim_position_unref (errand->position);
  g_clear_pointer (&errand->vote, g_ptr_array_unref);
  g_free (errand);
}

static void
find_vote (NimSolver *solver, gpointer data)
{
  Errand *errand = data;

  errand->vote = nim_vote_new_on_moves (solver, errand->position);
}

/* Takes @vote, which is NULL if there can be none. */
static void
open_vote (NimTalk *self, GPtrArray *vote)
{
  self->vote = vote;
  self->portion = NIM_LAST_PORTION;
  if (vote == NULL)
    nim_board_state_refuse (NIM_BOARD_STATE (self), _ ("There’s nothing to vote on here"));
}

static void
on_vote_found (GObject *source, GAsyncResult *result, gpointer data)
{
  NimTalk *self = data;
  Errand *errand = nim_solver_run_finish (result, NULL);

  if (errand == NULL)
    return;

  nim_talk_begin_change (self);
  g_clear_object (&self->finding_vote);
  open_vote (self, g_steal_pointer (&errand->vote));
  nim_talk_end_change (self);
  free_errand (errand);
}

void
nim_talk_close_vote (NimTalk *self)
{
  nim_cancel (&self->finding_vote);
  g_clear_pointer (&self->vote, g_ptr_array_unref);
  self->picked = 0;
  self->hides_options = FALSE;
}

void
nim_talk_offer_options (NimTalk *self)
{
  if (nim_talk_get_attempt (self) != NULL && self->vote == NULL && !self->hides_options &&
      nim_lesson_run_has_options (self->run))
    self->vote = nim_lesson_run_dup_vote (self->run);
}

gboolean
nim_talk_is_voting (NimTalk *self)
{
  return self->vote != NULL || self->finding_vote != NULL;
}

gboolean
nim_talk_can_vote (NimTalk *self)
{
  if (nim_talk_get_attempt (self) != NULL)
    return nim_lesson_run_is_asking (self->run);
  return nim_talk_get_game (self) != NULL && !nim_game_is_over (nim_talk_get_game (self)) &&
         !self->has_volunteer && !nim_board_state_is_busy (NIM_BOARD_STATE (self));
}

void
nim_talk_set_voting (NimTalk *self, gboolean voting)
{
  if (voting == nim_talk_is_voting (self) || (voting && !nim_talk_can_vote (self)))
    return;

  nim_talk_begin_jump (self);
  if (!voting) {
    self->hides_options = TRUE;
    self->portion = NIM_LAST_PORTION;
  } else if (nim_talk_get_attempt (self) != NULL) {
    open_vote (self, nim_lesson_run_dup_vote (self->run));
  } else {
    Errand errand = { nim_position_ref (nim_game_get_position (nim_talk_get_game (self))) };

    self->screen = 0;
    nim_solver_run_async (find_vote, g_memdup2 (&errand, sizeof errand), free_errand,
                          nim_cancel_and_renew (&self->finding_vote), on_vote_found, self);
  }
  nim_talk_end_change (self);
}

guint
nim_talk_count_choices (NimTalk *self)
{
  g_autoptr (NimScreen) screen = nim_talk_dup_screen (self);

  return screen->choices != NULL ? g_strv_length (screen->choices) : 0;
}

/* After a wrong answer the choices stay, so that the room can think again. */
static void
answer_page (NimTalk *self, NimAnswer answer)
{
  nim_lesson_run_answer (self->run, answer);
  if (nim_attempt_get_feedback (self->run->attempt)->tone != NIM_TONE_WRONG ||
      !nim_lesson_run_is_asking (self->run))
    nim_talk_close_vote (self);
}

void
nim_talk_pick (NimTalk *self, guint number)
{
  g_return_if_fail (self->vote != NULL && number >= 1 && number <= self->vote->len);

  nim_talk_begin_change (self);
  self->picked = number;
  self->portion = 0;
  if (nim_talk_get_attempt (self) != NULL)
    answer_page (self, ((NimChoice *) self->vote->pdata[number - 1])->answer);
  nim_talk_end_change (self);
}

static void
on_debriefed (GObject *source, GAsyncResult *result, gpointer data)
{
  NimTalk *self = data;
  NimDebrief *debrief = nim_solver_run_finish (result, NULL);

  if (debrief == NULL)
    return;

  g_clear_object (&self->debriefing);
  self->debrief = debrief;
  nim_board_state_update (NIM_BOARD_STATE (self));
}

void
nim_talk_follow_volunteer (NimTalk *self)
{
  NimGame *game = nim_talk_get_game (self);

  nim_cancel (&self->debriefing);
  g_clear_pointer (&self->debrief, nim_debrief_free);
  if (self->has_volunteer && nim_game_is_over (game))
    nim_solver_run_async (nim_debrief_run, nim_debrief_new (game),
                          (GDestroyNotify) nim_debrief_free,
                          nim_cancel_and_renew (&self->debriefing), on_debriefed, self);
}

gboolean
nim_talk_has_volunteer (NimTalk *self)
{
  return self->has_volunteer;
}

gboolean
nim_talk_can_call_volunteer (NimTalk *self)
{
  return nim_talk_get_frame (self) != NULL &&
         !nim_position_is_over (nim_talk_get_frame (self)->position);
}

static void
start_volunteer (NimTalk *self, NimPosition *position, NimPlayer starter)
{
  g_autoptr (NimGame) game = nim_game_new (position, NIM_OPPONENT_PERFECT, starter);

  nim_talk_begin_jump (self);
  self->has_volunteer = TRUE;
  self->strayed = TRUE;
  nim_board_state_set_game (NIM_BOARD_STATE (self), game);
  nim_talk_end_change (self);
}

void
nim_talk_restart_volunteer (NimTalk *self, NimPlayer starter)
{
  g_return_if_fail (self->has_volunteer);

  start_volunteer (self, nim_game_get_position_at (nim_talk_get_game (self), 0), starter);
}

void
nim_talk_set_volunteer (NimTalk *self, gboolean plays)
{
  if (plays && !self->has_volunteer && nim_talk_can_call_volunteer (self)) {
    start_volunteer (self, nim_talk_get_frame (self)->position, NIM_PLAYER_ONE);
  } else if (!plays && self->has_volunteer) {
    nim_talk_begin_jump (self);
    nim_talk_return_to_cue (self);
    nim_talk_end_change (self);
  }
}
