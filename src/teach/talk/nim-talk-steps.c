/* How the clicker takes a talk from screen to screen, and from cue to cue. */

#include <glib/gi18n.h>

#include "teach/talk/nim-stills.h"
#include "teach/talk/nim-talk-private.h"

static void
show_screen (NimTalk *self, int screen)
{
  if (nim_talk_get_attempt (self) != NULL)
    nim_lesson_run_go_to (self->run, screen >= 0 ? (guint) screen : self->run->n_screens - 1);
  self->screen = screen;
}

static void
enter (NimTalk *self, guint index, int screen)
{
  const NimCue *cue = self->cues->pdata[index];

  self->cue = index;
  self->screen = 0;
  g_clear_pointer (&self->run, nim_lesson_run_free);
  g_clear_pointer (&self->stills, g_ptr_array_unref);
  g_clear_object (&self->walk);
  if (cue->page != NULL)
    self->run = nim_lesson_run_new (cue);
  else if (cue->position == NULL)
    self->stills = nim_stills_list (cue);
  nim_talk_return_to_cue (self);
  while (screen == NIM_SCREEN_LAST && nim_talk_get_saved_move (self) != NULL)
    nim_game_play (nim_talk_get_game (self), nim_talk_get_saved_move (self), NULL);
  if (screen != 0)
    show_screen (self, screen);
  g_object_notify (G_OBJECT (self), "cue");
}

void
nim_talk_go_to (NimTalk *self, guint cue)
{
  g_return_if_fail (cue < self->cues->len);

  nim_talk_begin_jump (self);
  enter (self, cue, 0);
  nim_talk_end_change (self);
}

/* Whether the speaker has called for the vote, so that going back closes it. */
static gboolean
has_own_vote (NimTalk *self)
{
  return nim_talk_is_voting (self) && nim_talk_get_game (self) != NULL;
}

gboolean
nim_talk_can_step (NimTalk *self, int direction)
{
  guint index, portion;
  guint length = nim_talk_count_screens (self, &index);
  guint n_portions = nim_talk_count_portions (self, &portion);

  if (self->has_volunteer || has_own_vote (self))
    return TRUE;
  if (direction < 0)
    return index > 0 || portion > 0 || (length == 0 && self->screen < 0) || self->cue > 0 ||
           self->strayed || nim_talk_has_moved (self);
  return self->cue + 1 < self->cues->len || index + 1 != length || portion + 1 < n_portions;
}

/* Goes to the next screen or the one before. Returns FALSE if that has to wait for the solver. */
static gboolean
leave_screen (NimTalk *self, int direction)
{
  guint index;
  guint length = nim_talk_count_screens (self, &index);
  gboolean at_question = index == 0 && (length > 0 || self->screen == 0);

  if (self->has_volunteer) {
    nim_talk_return_to_cue (self);
  } else if (has_own_vote (self) &&
             (direction < 0 || (length == 1 && self->cue + 1 == self->cues->len))) {
    return TRUE;
  } else if (at_question && direction > 0 && nim_talk_get_saved_move (self) != NULL) {
    nim_game_play (nim_talk_get_game (self), nim_talk_get_saved_move (self), NULL);
  } else if (at_question && direction < 0) {
    if (self->strayed || nim_talk_has_moved (self))
      nim_talk_take_back (self);
    else
      enter (self, self->cue - 1, NIM_SCREEN_LAST);
  } else if (length == 0) {
    return FALSE;
  } else if ((int) index + direction < (int) length) {
    show_screen (self, (int) index + direction);
  } else {
    enter (self, self->cue + 1, 0);
  }

  return TRUE;
}

/* Returns FALSE if it has to wait for the solver. It never ends a volunteer's game, since a stray
 * Space would then show the speaker's notes to the volunteer. */
static gboolean
take_step (NimTalk *self, int direction)
{
  guint index, portion;
  gboolean is_settled = nim_talk_count_screens (self, &index) > 0 || self->screen == 0;
  guint n_portions = nim_talk_count_portions (self, &portion);

  if (is_settled && (direction < 0 ? portion > 0 : portion + 1 < n_portions)) {
    self->portion = portion + (guint) direction;
  } else if (self->has_volunteer && !nim_game_is_over (nim_talk_get_game (self))) {
    nim_board_state_refuse (NIM_BOARD_STATE (self),
                            _ ("The game isn’t over. Press Esc to stop playing."));
  } else if (nim_talk_can_step (self, direction)) {
    if (!leave_screen (self, direction))
      return FALSE;
    nim_talk_close_vote (self);
    nim_talk_offer_options (self);
    self->portion = direction < 0 ? NIM_LAST_PORTION : 0;
  }

  nim_board_state_update (NIM_BOARD_STATE (self));
  return TRUE;
}

void
nim_talk_step (NimTalk *self, int direction)
{
  nim_talk_begin_change (self);
  self->pending_steps += direction;
  while (self->pending_steps != 0 && take_step (self, CLAMP (self->pending_steps, -1, 1)))
    self->pending_steps -= CLAMP (self->pending_steps, -1, 1);
  nim_talk_end_change (self);
}

void
nim_talk_reveal (NimTalk *self)
{
  g_return_if_fail (!self->has_volunteer);

  nim_talk_begin_jump (self);
  show_screen (self, NIM_SCREEN_WINNING_MOVES);
  nim_talk_end_change (self);
}
