/* What is done on a talk's board: moves, replies and changes to the position. */

#include <glib/gi18n.h>

#include "play/nim-edit.h"
#include "teach/talk/nim-talk-private.h"

/* Whether a lesson's page is on show, and now takes any of @inputs. */
static gboolean
page_takes (NimTalk *self, NimInputs inputs)
{
  NimAttempt *attempt = nim_talk_get_attempt (self);

  return attempt != NULL && nim_attempt_can_answer (attempt) &&
         (nim_attempt_get_prompt (attempt)->inputs & inputs) != 0;
}

static void
start_game (NimTalk *self, NimPosition *position)
{
  g_autoptr (NimGame) game =
      position != NULL ? nim_game_new (position, NIM_OPPONENT_NONE, NIM_PLAYER_ONE) : NULL;

  nim_board_state_set_game (NIM_BOARD_STATE (self), game);
}

void
nim_talk_return_to_cue (NimTalk *self)
{
  self->strayed = FALSE;
  self->has_volunteer = FALSE;
  start_game (self, nim_talk_peek_cue (self)->position);
}

void
nim_talk_take_back (NimTalk *self)
{
  NimGame *game = nim_talk_get_game (self);

  if (nim_talk_has_moved (self)) {
    nim_game_undo (game);
    nim_game_truncate (game);
    if (!self->has_volunteer && nim_game_get_position (game) == nim_talk_peek_cue (self)->position)
      self->strayed = FALSE;
  } else {
    nim_talk_return_to_cue (self);
  }
}

NimPosition *
nim_talk_get_position (NimTalk *self)
{
  if (page_takes (self, NIM_INPUT_SIZES))
    return nim_attempt_get_position (self->run->attempt);
  return nim_talk_get_frame (self) != NULL ? nim_talk_get_frame (self)->position : NULL;
}

const char *
nim_talk_find_lock (NimBoardState *state)
{
  NimTalk *self = NIM_TALK (state);
  const NimBoardStateClass *usual = g_type_class_peek (NIM_TYPE_BOARD_STATE);
  const NimFrame *frame = nim_talk_get_frame (self);

  if (page_takes (self, NIM_INPUT_ANY_MOVE | NIM_INPUT_SIZES))
    return nim_board_state_get_lock (NIM_BOARD_STATE (self->run->attempt));
  if (self->has_volunteer)
    return usual->find_lock (state);
  if (frame == NULL || frame->bundled)
    return _ ("Go to a step with loose matches to make a move");
  if (nim_position_is_over (frame->position))
    return _ ("The game is over");
  return usual->find_lock (state);
}

/* Makes the position on show the one that the game is at. */
static void
stray (NimTalk *self)
{
  g_autoptr (NimPosition) shown = nim_position_ref (nim_talk_get_frame (self)->position);

  if (nim_talk_get_game (self) == NULL ||
      !nim_position_equal (shown, nim_game_get_position (nim_talk_get_game (self))))
    start_game (self, shown);
  self->strayed = TRUE;
  self->screen = 0;
}

void
nim_talk_play (NimBoardState *state, const NimMove *move)
{
  NimTalk *self = NIM_TALK (state);

  nim_talk_begin_jump (self);
  if (page_takes (self, NIM_INPUT_ANY_MOVE)) {
    nim_lesson_run_answer (self->run, nim_answer_for_move (move));
  } else {
    stray (self);
    nim_game_play (nim_talk_get_game (self), move, NULL);
  }
  nim_talk_end_change (self);
}

gboolean
nim_talk_can_reply (NimTalk *self)
{
  if (self->has_volunteer)
    return !nim_talk_has_moved (self) && !nim_board_state_is_busy (NIM_BOARD_STATE (self));
  return nim_talk_get_frame (self) != NULL && !nim_board_state_is_busy (NIM_BOARD_STATE (self)) &&
         !nim_position_is_over (nim_talk_get_frame (self)->position);
}

void
nim_talk_reply (NimTalk *self)
{
  g_return_if_fail (nim_talk_can_reply (self));

  if (self->has_volunteer) {
    nim_talk_restart_volunteer (self, NIM_PLAYER_TWO);
    return;
  }

  nim_talk_begin_jump (self);
  stray (self);
  nim_board_state_let_computer_move (NIM_BOARD_STATE (self));
  nim_talk_end_change (self);
}

/* Whether @position differs from the page's own numbers only in the sizes of its rows. */
static gboolean
fits_page (NimTalk *self, const NimPosition *position)
{
  g_autoptr (NimPosition) own =
      page_takes (self, NIM_INPUT_SIZES) ? nim_position_ref (nim_talk_get_position (self)) : NULL;

  if (own == NULL || own->n_rows != position->n_rows)
    return FALSE;

  for (guint row = 0; row < position->n_rows; row++) {
    g_autoptr (NimPosition) before = own;
    gboolean is_fixed = (nim_attempt_get_prompt (self->run->attempt)->fixed_rows >> row & 1) != 0;

    own = nim_position_new_with_row (before, row, (is_fixed ? before : position)->rows[row]);
  }
  return nim_position_equal (own, position);
}

void
nim_talk_set_position (NimTalk *self, NimPosition *position)
{
  nim_talk_begin_jump (self);
  if (!fits_page (self, position)) {
    self->has_volunteer = FALSE;
    start_game (self, position);
    self->strayed = TRUE;
  } else if (nim_position_get_longest_row (position) > self->run->page->task->room) {
    g_autofree char *reason = g_strdup_printf (_ ("The limit in this task is %u matches in a row."),
                                               (guint) self->run->page->task->room);

    nim_board_state_refuse (NIM_BOARD_STATE (self), reason);
  } else {
    for (guint row = 0; row < position->n_rows; row++) {
      if (position->rows[row] != nim_talk_get_position (self)->rows[row] &&
          page_takes (self, NIM_INPUT_SIZES))
        nim_lesson_run_answer (self->run,
                               (NimAnswer){ NIM_ANSWER_RESIZE, position->rows[row], row });
    }
  }
  nim_talk_end_change (self);
}

void
nim_talk_resize_row (NimTalk *self, guint row, gboolean longer)
{
  const NimPosition *position = nim_talk_get_position (self);
  g_autoptr (NimPosition) other = NULL;
  g_autoptr (GError) error = NULL;
  guint64 size;

  g_return_if_fail (position != NULL);

  /* A lesson draws rows of its own below those that can be changed. */
  row = MIN (row, position->n_rows - 1);
  size = position->rows[row];
  other = nim_edit_set_size (position, row,
                             MIN (longer ? size + 1 : MAX (size, 1) - 1, NIM_MAX_MATCHES), &error);
  if (other != NULL)
    nim_talk_set_position (self, other);
  else
    nim_board_state_refuse (NIM_BOARD_STATE (self), error->message);
}

gboolean
nim_talk_has_strayed (NimTalk *self)
{
  if (self->has_volunteer)
    return nim_game_can_undo (nim_talk_get_game (self));
  return self->strayed || (self->run != NULL && nim_lesson_run_has_own_answer (self->run));
}

void
nim_talk_undo (NimTalk *self)
{
  g_return_if_fail (nim_talk_has_strayed (self));

  nim_talk_begin_jump (self);
  if (self->strayed)
    nim_talk_take_back (self);
  else
    nim_lesson_run_go_to (self->run, self->run->turns->len - 1);
  nim_talk_end_change (self);
}
