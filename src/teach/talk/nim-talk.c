/* Where a talk is, and how it moves on. nim-talk-screens.c says what that looks like. */

#include <glib/gi18n.h>

#include "base/nim-cancel.h"
#include "play/nim-edit.h"
#include "teach/talk/nim-stills.h"
#include "teach/talk/nim-talk-private.h"

G_DEFINE_FINAL_TYPE (NimTalk, nim_talk, NIM_TYPE_BOARD_STATE)

enum {
  PROP_CUE = 1,
  PROP_BLANK,
  PROP_FROZEN,
  PROP_VOTING, /* This and all after it are notified with every update. */
  PROP_VOLUNTEER,
  PROP_NOTE,
  PROP_ANSWER,
  PROP_NEXT_TITLE,
  PROP_NEXT_TEXT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

GPtrArray *
nim_talk_get_cues (NimTalk *self)
{
  return self->cues;
}

guint
nim_talk_get_cue (NimTalk *self)
{
  return self->cue;
}

NimAttempt *
nim_talk_get_attempt (NimTalk *self)
{
  return self->run != NULL && nim_talk_get_game (self) == NULL ? self->run->attempt : NULL;
}

/* Whether a lesson's page is on show, and now takes any of @inputs. */
static gboolean
page_takes (NimTalk *self, NimInputs inputs)
{
  NimAttempt *attempt = nim_talk_get_attempt (self);

  return attempt != NULL && nim_attempt_can_answer (attempt) &&
         (nim_attempt_get_prompt (attempt)->inputs & inputs) != 0;
}

void
nim_talk_begin_change (NimTalk *self)
{
  g_object_freeze_notify (G_OBJECT (self));
  self->lit_row = NIM_NO_ROW;
  self->lit_columns = 0;
  nim_board_state_forget_choice (NIM_BOARD_STATE (self));
}

void
nim_talk_end_change (NimTalk *self)
{
  /* The attempt also changes by itself, when the computer replies in it. */
  if (self->run != NULL) {
    g_signal_handlers_disconnect_by_data (self->run->attempt, self);
    g_signal_connect_swapped (self->run->attempt, "notify::step",
                              G_CALLBACK (nim_board_state_update), self);
  }
  nim_talk_offer_options (self);
  if (nim_talk_get_game (self) != NULL && !self->has_volunteer)
    nim_board_state_ask_insight (NIM_BOARD_STATE (self));
  nim_board_state_update (NIM_BOARD_STATE (self));
  g_object_thaw_notify (G_OBJECT (self));
}

void
nim_talk_begin_jump (NimTalk *self)
{
  nim_talk_begin_change (self);
  self->pending_steps = 0;
  self->part = 0;
  nim_talk_close_vote (self);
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
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CUE]);
}

void
nim_talk_go_to (NimTalk *self, guint cue)
{
  g_return_if_fail (cue < self->cues->len);

  nim_talk_begin_jump (self);
  enter (self, cue, 0);
  nim_talk_end_change (self);
}

static gboolean
has_moved (NimTalk *self)
{
  return nim_talk_get_game (self) != NULL && nim_game_get_played (nim_talk_get_game (self)) > 0;
}

/* Takes back a move of the game, or failing that returns to what the cue has prepared. */
static void
take_back (NimTalk *self)
{
  NimGame *game = nim_talk_get_game (self);

  if (has_moved (self)) {
    nim_game_undo (game);
    nim_game_truncate (game);
    if (!self->has_volunteer && nim_game_get_position (game) == nim_talk_peek_cue (self)->position)
      self->strayed = FALSE;
  } else {
    nim_talk_return_to_cue (self);
  }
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
  guint index, part;
  guint length = nim_talk_count_screens (self, &index);
  guint n_parts = nim_talk_count_parts (self, &part);

  if (self->has_volunteer || has_own_vote (self))
    return TRUE;
  if (direction < 0)
    return index > 0 || part > 0 || (length == 0 && self->screen < 0) || self->cue > 0 ||
           self->strayed || has_moved (self);
  return self->cue + 1 < self->cues->len || index + 1 != length || part + 1 < n_parts;
}

/* Returns FALSE if that has to wait for the solver. */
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
    if (self->strayed || has_moved (self))
      take_back (self);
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

/* The same. A volunteer who touches Space must not bring the notes back. */
static gboolean
take_step (NimTalk *self, int direction)
{
  guint index, part;
  gboolean is_settled = nim_talk_count_screens (self, &index) > 0 || self->screen == 0;
  guint n_parts = nim_talk_count_parts (self, &part);

  if (is_settled && (direction < 0 ? part > 0 : part + 1 < n_parts)) {
    self->part = part + (guint) direction;
  } else if (self->has_volunteer && !nim_game_is_over (nim_talk_get_game (self))) {
    nim_board_state_refuse (NIM_BOARD_STATE (self), _ ("The game isn’t over. Esc breaks it off."));
  } else if (nim_talk_can_step (self, direction)) {
    if (!leave_screen (self, direction))
      return FALSE;
    nim_talk_close_vote (self);
    nim_talk_offer_options (self);
    self->part = direction < 0 ? NIM_PART_LAST : 0;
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

static void
on_insight (NimTalk *self)
{
  if (self->pending_steps != 0)
    nim_talk_step (self, 0);
}

void
nim_talk_reveal (NimTalk *self)
{
  g_return_if_fail (!self->has_volunteer);

  nim_talk_begin_jump (self);
  show_screen (self, NIM_SCREEN_WINNING_MOVES);
  nim_talk_end_change (self);
}

NimPosition *
nim_talk_get_position (NimTalk *self)
{
  if (page_takes (self, NIM_INPUT_SIZES))
    return nim_attempt_get_position (self->run->attempt);
  return nim_talk_get_frame (self) != NULL ? nim_talk_get_frame (self)->position : NULL;
}

static const char *
nim_talk_find_lock (NimBoardState *state)
{
  NimTalk *self = NIM_TALK (state);
  const NimFrame *frame = nim_talk_get_frame (self);

  if (page_takes (self, NIM_INPUT_ANY_MOVE | NIM_INPUT_SIZES))
    return nim_board_state_get_lock (NIM_BOARD_STATE (self->run->attempt));
  if (self->has_volunteer)
    return NIM_BOARD_STATE_CLASS (nim_talk_parent_class)->find_lock (state);
  if (frame == NULL || frame->bundled)
    return _ ("Go to a step with loose matches to make a move");
  if (nim_position_is_over (frame->position))
    return _ ("The game is over");
  return NIM_BOARD_STATE_CLASS (nim_talk_parent_class)->find_lock (state);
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

static void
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
    return !has_moved (self) && !nim_board_state_is_busy (NIM_BOARD_STATE (self));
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
    take_back (self);
  else
    nim_lesson_run_go_to (self->run, self->run->turns->len - 1);
  nim_talk_end_change (self);
}

gboolean
nim_talk_is_blank (NimTalk *self)
{
  return self->blank;
}

gboolean
nim_talk_is_frozen (NimTalk *self)
{
  return self->frozen != NULL;
}

static void
on_graph_explained (NimTalk *self)
{
  on_insight (self);
  nim_board_state_update (NIM_BOARD_STATE (self));
}

/* Each new position starts as a question. */
static void
nim_talk_game_changed (NimBoardState *state)
{
  NimTalk *self = NIM_TALK (state);
  NimGame *game = nim_talk_get_game (self);

  self->screen = 0;
  self->part = 0;
  nim_talk_follow_volunteer (self);
  if (self->walk != NULL) {
    nim_graph_walk_follow (self->walk, nim_game_get_position (game));
  } else if (nim_talk_peek_cue (self)->on_graph) {
    self->walk = nim_graph_walk_new (nim_game_get_position (game));
    g_signal_connect_swapped (self->walk, "explained", G_CALLBACK (on_graph_explained), self);
  }
}

static gboolean
nim_talk_update (NimBoardState *state)
{
  for (guint property = PROP_VOTING; property <= PROP_NEXT_TEXT; property++)
    g_object_notify_by_pspec (G_OBJECT (state), properties[property]);

  /* Stepping into the explanation calls off the computer's reply. */
  return NIM_TALK (state)->screen == 0;
}

static void
nim_talk_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  NimTalk *self = NIM_TALK (object);

  if (id == PROP_CUE) {
    g_value_set_uint (value, self->cue);
  } else if (id == PROP_BLANK || id == PROP_FROZEN) {
    g_value_set_boolean (value, id == PROP_BLANK ? self->blank : self->frozen != NULL);
  } else if (id == PROP_VOTING || id == PROP_VOLUNTEER) {
    g_value_set_boolean (value,
                         id == PROP_VOTING ? nim_talk_is_voting (self) : self->has_volunteer);
  } else if (id == PROP_NOTE) {
    g_value_set_string (value, self->has_volunteer ? NULL : nim_talk_peek_cue (self)->note);
  } else if (id == PROP_ANSWER) {
    g_value_take_string (value, nim_talk_dup_answer (self));
  } else {
    g_autoptr (NimStep) next = nim_talk_describe_next (self);

    g_value_set_string (value, id == PROP_NEXT_TITLE ? next->title : next->text);
  }
}

static void
nim_talk_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  NimTalk *self = NIM_TALK (object);

  if (id == PROP_CUE && g_value_get_uint (value) != self->cue) {
    nim_talk_go_to (self, g_value_get_uint (value));
  } else if (id == PROP_VOTING) {
    nim_talk_set_voting (self, g_value_get_boolean (value));
  } else if (id == PROP_VOLUNTEER) {
    nim_talk_set_volunteer (self, g_value_get_boolean (value));
  } else if (id == PROP_BLANK) {
    self->blank = g_value_get_boolean (value);
  } else if (id == PROP_FROZEN) {
    nim_talk_begin_change (self);
    nim_talk_end_change (self);
    g_clear_pointer (&self->frozen, nim_screen_unref);
    self->frozen = g_value_get_boolean (value) ? nim_talk_dup_screen (self) : NULL;
  }
}

static void
nim_talk_finalize (GObject *object)
{
  NimTalk *self = NIM_TALK (object);

  nim_talk_close_vote (self);
  nim_cancel (&self->debriefing);
  g_clear_pointer (&self->debrief, nim_debrief_free);
  g_clear_pointer (&self->stills, g_ptr_array_unref);
  g_clear_pointer (&self->whole, nim_screen_unref);
  g_clear_pointer (&self->run, nim_lesson_run_free);
  g_clear_pointer (&self->frozen, nim_screen_unref);
  g_clear_object (&self->walk);
  g_ptr_array_unref (self->cues);

  G_OBJECT_CLASS (nim_talk_parent_class)->finalize (object);
}

static void
nim_talk_class_init (NimTalkClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  NimBoardStateClass *state_class = NIM_BOARD_STATE_CLASS (klass);

  object_class->get_property = nim_talk_get_property;
  object_class->set_property = nim_talk_set_property;
  object_class->finalize = nim_talk_finalize;
  state_class->describe = nim_talk_describe;
  state_class->find_lock = nim_talk_find_lock;
  state_class->play = nim_talk_play;
  state_class->game_changed = nim_talk_game_changed;
  state_class->update = nim_talk_update;

  properties[PROP_CUE] = g_param_spec_uint ("cue", NULL, NULL, 0, G_MAXUINT, 0,
                                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_BLANK] = g_param_spec_boolean ("blank", NULL, NULL, FALSE, G_PARAM_READWRITE);
  properties[PROP_FROZEN] = g_param_spec_boolean ("frozen", NULL, NULL, FALSE, G_PARAM_READWRITE);
  properties[PROP_VOTING] = g_param_spec_boolean ("voting", NULL, NULL, FALSE, G_PARAM_READWRITE);
  properties[PROP_VOLUNTEER] =
      g_param_spec_boolean ("volunteer", NULL, NULL, FALSE, G_PARAM_READWRITE);
  properties[PROP_NOTE] = g_param_spec_string ("note", NULL, NULL, NULL, G_PARAM_READABLE);
  properties[PROP_ANSWER] = g_param_spec_string ("answer", NULL, NULL, NULL, G_PARAM_READABLE);
  properties[PROP_NEXT_TITLE] =
      g_param_spec_string ("next-title", NULL, NULL, NULL, G_PARAM_READABLE);
  properties[PROP_NEXT_TEXT] =
      g_param_spec_string ("next-text", NULL, NULL, NULL, G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
nim_talk_init (NimTalk *self)
{
  g_signal_connect (self, "notify::insight", G_CALLBACK (on_insight), NULL);
}

NimTalk *
nim_talk_new (GPtrArray *cues, guint first)
{
  NimTalk *self = g_object_new (NIM_TYPE_TALK, NULL);

  self->cues = cues;
  nim_talk_go_to (self, first);
  return self;
}
