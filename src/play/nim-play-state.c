/* The game on the Play page, its mode and its review. Help, editing and the words for all of these
 * have files of their own. */

#include <glib/gi18n.h>

#include "explain/nim-explain.h"
#include "play/nim-play-state-private.h"
#include "solver/nim-solver-async.h"

G_DEFINE_FINAL_TYPE (NimPlayState, nim_play_state, NIM_TYPE_BOARD_STATE)

enum {
  PROP_NAME = 1,
  PROP_RULE,
  PROP_REVIEW,
  PROP_SHOW_TABLE,
  PROP_SHOW_WINNING,
  PROP_SHOW_GRAPH,
  PROP_WALK,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint round_changed_signal;

static void
notify (NimPlayState *self, guint property)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

NimGame *
nim_play_state_get_game (NimPlayState *self)
{
  return nim_board_state_get_game (NIM_BOARD_STATE (self));
}

NimPosition *
nim_play_state_get_position (NimPlayState *self)
{
  return self->drafts->len > 0 ? self->drafts->pdata[self->drafts->len - 1]
                               : nim_game_get_position (nim_play_state_get_game (self));
}

NimPlayMode
nim_play_state_get_mode (NimPlayState *self)
{
  return self->mode;
}

NimRound *
nim_play_state_get_round (NimPlayState *self)
{
  return self->round;
}

NimRecord *
nim_play_state_get_record (NimPlayState *self)
{
  return self->record;
}

static void
note_help (NimPlayState *self)
{
  gboolean was_helped = self->round->helped;

  nim_round_note_help (self->round);
  if (self->round->helped != was_helped)
    g_signal_emit (self, round_changed_signal, 0);
}

static NimPlayMode
find_mode (NimPlayState *self, NimGame *game)
{
  if (self->drafts->len > 0)
    return NIM_PLAY_MODE_EDITING;
  if (self->explaining)
    return NIM_PLAY_MODE_EXPLAINING;
  if (nim_game_is_over (game))
    return NIM_PLAY_MODE_OVER;
  if (nim_game_can_redo (game) &&
      (nim_game_is_finished (game) || nim_game_is_computers_turn (game)))
    return NIM_PLAY_MODE_LOOKING_BACK;
  return self->round->choosing ? NIM_PLAY_MODE_CHOOSING : NIM_PLAY_MODE_PLAYING;
}

static gboolean
nim_play_state_update (NimBoardState *state)
{
  NimPlayState *self = NIM_PLAY_STATE (state);
  NimGame *game = nim_board_state_get_game (state);

  if (self->show_table || self->show_winning || self->hints_given > 0 || self->explaining) {
    nim_board_state_ask_insight (state);
    note_help (self);
  }
  if (self->walk != NULL)
    note_help (self);
  if (self->review != NULL && nim_review_is_blunder (self->review, nim_game_get_played (game)))
    nim_board_state_ask_insight (state);
  self->mode = find_mode (self, game);
  notify (self, PROP_NAME);
  notify (self, PROP_RULE);

  return self->mode == NIM_PLAY_MODE_PLAYING;
}

/* An explanation starts again wherever the person walks to. */
static void
on_walked (NimPlayState *self)
{
  self->step = 0;
  nim_play_state_show_afresh (self);
}

/* Puts the game on a new graph, or takes it off. */
static void
renew_walk (NimPlayState *self, gboolean shown)
{
  g_clear_object (&self->walk);
  self->step = 0;
  if (shown) {
    self->walk = nim_graph_walk_new (nim_game_get_position (self->round->game));
    g_signal_connect_object (self->walk, "moved", G_CALLBACK (on_walked), self, G_CONNECT_SWAPPED);
    g_signal_connect_object (self->walk, "explained", G_CALLBACK (nim_board_state_update), self,
                             G_CONNECT_SWAPPED);
  }
  notify (self, PROP_WALK);
  notify (self, PROP_SHOW_GRAPH);
}

static void
on_review (GObject *source, GAsyncResult *result, gpointer owner)
{
  NimPlayState *self = owner;
  NimReview *review = nim_solver_run_finish (result, NULL);

  if (review == NULL)
    return;

  self->review = review;
  notify (self, PROP_REVIEW);
  nim_board_state_update (owner);
}

static void
nim_play_state_game_changed (NimBoardState *state)
{
  NimPlayState *self = NIM_PLAY_STATE (state);
  NimGame *game = nim_board_state_get_game (state);

  nim_play_state_forget_answers (self);
  g_ptr_array_set_size (self->drafts, 0);
  self->hints_given = 0;
  self->explaining = FALSE;
  if (self->walk != NULL)
    nim_graph_walk_follow (self->walk, nim_game_get_position (game));
  nim_round_follow_game (self->round, self->record);
  g_signal_emit (self, round_changed_signal, 0);
  if (self->review != NULL && nim_review_is_of (self->review, game))
    return;

  nim_cancel (&self->reviewing);
  g_clear_pointer (&self->review, nim_review_unref);
  notify (self, PROP_REVIEW);
  if (nim_game_is_finished (game))
    nim_solver_run_async (nim_review_run, nim_review_new (game), (GDestroyNotify) nim_review_unref,
                          nim_cancel_and_renew (&self->reviewing), on_review, self);
}

void
nim_play_state_start (NimPlayState *self, NimRound *round)
{
  g_autoptr (NimRound) old = self->round;

  g_object_freeze_notify (G_OBJECT (self));
  self->round = nim_round_ref (round);
  self->show_winning = FALSE;
  self->n_columns = 1;
  g_clear_pointer (&self->last_table, nim_frame_unref);
  /* A table that was left on would cost the flame before the first move. */
  if (round->challenge != NULL && !round->helped && self->show_table) {
    self->show_table = FALSE;
    notify (self, PROP_SHOW_TABLE);
  }
  renew_walk (self, self->walk != NULL && round->challenge == NULL);
  nim_board_state_set_game (NIM_BOARD_STATE (self), round->game);
  notify (self, PROP_SHOW_WINNING);
  g_object_thaw_notify (G_OBJECT (self));
}

gboolean
nim_play_state_resume (NimPlayState *self, NimRound *round)
{
  g_autoptr (NimEnding) ending = NULL;
  g_autoptr (NimRound) next = NULL;

  if (!nim_game_is_over (round->game)) {
    nim_play_state_start (self, round);
    return TRUE;
  }
  if (!nim_round_is_decided (round))
    return FALSE;

  ending = nim_ending_new (round, self->record, NULL);
  next = nim_ending_new_next_round (ending, round);
  nim_play_state_start (self, next);
  return TRUE;
}

gboolean
nim_play_state_can_pass_start (NimPlayState *self)
{
  NimGame *game = self->round->game;

  return (self->mode == NIM_PLAY_MODE_CHOOSING || self->mode == NIM_PLAY_MODE_PLAYING) &&
         nim_game_get_length (game) == 0 &&
         nim_game_is_computer (game, nim_game_get_player_at (game, 1));
}

void
nim_play_state_set_opponent (NimPlayState *self, NimOpponent opponent)
{
  g_autoptr (NimRound) next = NULL;

  if (opponent == nim_game_get_opponent (self->round->game))
    return;

  next = nim_round_is_decided (self->round) ? nim_round_new_again (self->round)
                                            : nim_round_ref (self->round);
  nim_round_set_opponent (next, opponent);
  if (next != self->round)
    nim_play_state_start (self, next);
}

NimEnding *
nim_play_state_dup_ending (NimPlayState *self)
{
  return nim_ending_new (self->round, self->record, self->review);
}

const NimReview *
nim_play_state_get_review (NimPlayState *self)
{
  return self->review;
}

guint
nim_play_state_find_regret (NimPlayState *self)
{
  NimGame *game = nim_play_state_get_game (self);
  guint played = self->review != NULL ? nim_review_find_losing_move (self->review) : NIM_NO_MOVE;

  if (played == NIM_NO_MOVE || nim_game_is_computer (game, nim_game_get_player_at (game, played)))
    return NIM_NO_MOVE;
  return played;
}

void
nim_play_state_open_review (NimPlayState *self)
{
  guint played;

  g_return_if_fail (self->review != NULL);

  played = nim_review_find_losing_move (self->review);
  nim_game_go_to (self->round->game, played != NIM_NO_MOVE ? played : 0);
}

gboolean
nim_play_state_is_at_wrong_start (NimPlayState *self)
{
  g_autoptr (NimEnding) ending = NULL;

  if (self->review == NULL || nim_game_get_played (self->round->game) > 0)
    return FALSE;

  ending = nim_play_state_dup_ending (self);
  return ending->started_wrongly;
}

void
nim_play_state_play_on (NimPlayState *self)
{
  gboolean chooses_again = nim_play_state_is_at_wrong_start (self);

  nim_game_truncate (self->round->game);
  if (chooses_again)
    nim_round_offer_choice (self->round);
}

void
nim_play_state_retry (NimPlayState *self)
{
  g_return_if_fail (nim_play_state_find_regret (self) != NIM_NO_MOVE);

  nim_game_go_to (nim_play_state_get_game (self), nim_play_state_find_regret (self));
  nim_game_truncate (nim_play_state_get_game (self));
}

static const char *
nim_play_state_find_lock (NimBoardState *state)
{
  NimPlayState *self = NIM_PLAY_STATE (state);
  const NimStep *step = nim_play_state_get_current_step (self);

  if (self->drafts->len > 0)
    return _ ("Choose Done to play these rows");
  if (step != NULL && step->kind == NIM_STEP_TRY)
    return NULL;
  if (self->tried != NULL)
    return _ ("Go back to try another move");
  if (self->explaining && (step == NULL || step->frame->bundled ||
                           step->frame->position != nim_play_state_get_position (self)))
    return _ ("Close the explanation to make a move");
  return NIM_BOARD_STATE_CLASS (nim_play_state_parent_class)->find_lock (state);
}

static void
nim_play_state_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  NimPlayState *self = NIM_PLAY_STATE (object);

  if (id == PROP_NAME)
    g_value_set_string (value, nim_play_state_get_name (self));
  else if (id == PROP_RULE)
    g_value_take_string (value, nim_play_state_dup_rule (self));
  else if (id == PROP_REVIEW)
    g_value_set_pointer (value, self->review);
  else if (id == PROP_WALK)
    g_value_set_object (value, self->walk);
  else if (id == PROP_SHOW_GRAPH)
    g_value_set_boolean (value, self->walk != NULL);
  else
    g_value_set_boolean (value, id == PROP_SHOW_TABLE ? self->show_table : self->show_winning);
}

static void
nim_play_state_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  NimPlayState *self = NIM_PLAY_STATE (object);

  if (id == PROP_SHOW_TABLE) {
    self->show_table = g_value_get_boolean (value);
    /* The table decides which way one row is explained. */
    if (nim_explain_has_strip (nim_play_state_get_position (self)))
      self->step = 0;
    if (self->show_table && self->walk != NULL)
      renew_walk (self, FALSE);
  } else if (id == PROP_SHOW_GRAPH) {
    renew_walk (self, g_value_get_boolean (value));
    self->hints_given = 0;
    self->show_table = self->show_table && self->walk == NULL;
    notify (self, PROP_SHOW_TABLE);
  } else {
    /* The winning moves are those of the game, and not of a position ahead. */
    if (self->walk != NULL)
      g_object_set (self->walk, "looking", FALSE, NULL);
    self->show_winning = g_value_get_boolean (value);
    self->hints_given = 0;
    self->explaining = FALSE;
  }
  nim_play_state_show_afresh (self);
}

static void
nim_play_state_finalize (GObject *object)
{
  NimPlayState *self = NIM_PLAY_STATE (object);

  nim_play_state_forget_answers (self);
  g_clear_pointer (&self->last_table, nim_frame_unref);
  nim_cancel (&self->reviewing);
  g_clear_pointer (&self->review, nim_review_unref);
  g_ptr_array_unref (self->drafts);
  g_clear_object (&self->walk);
  nim_round_unref (self->round);
  g_object_unref (self->record);

  G_OBJECT_CLASS (nim_play_state_parent_class)->finalize (object);
}

static void
nim_play_state_class_init (NimPlayStateClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  NimBoardStateClass *state_class = NIM_BOARD_STATE_CLASS (klass);

  object_class->get_property = nim_play_state_get_property;
  object_class->set_property = nim_play_state_set_property;
  object_class->finalize = nim_play_state_finalize;
  state_class->describe = nim_play_state_describe;
  state_class->find_lock = nim_play_state_find_lock;
  state_class->play = nim_play_state_play;
  state_class->game_changed = nim_play_state_game_changed;
  state_class->update = nim_play_state_update;

  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, G_PARAM_READABLE);
  properties[PROP_RULE] = g_param_spec_string ("rule", NULL, NULL, NULL, G_PARAM_READABLE);
  properties[PROP_REVIEW] = g_param_spec_pointer ("review", NULL, NULL, G_PARAM_READABLE);
  properties[PROP_SHOW_TABLE] =
      g_param_spec_boolean ("show-table", NULL, NULL, FALSE, G_PARAM_READWRITE);
  properties[PROP_SHOW_WINNING] =
      g_param_spec_boolean ("show-winning", NULL, NULL, FALSE, G_PARAM_READWRITE);
  properties[PROP_SHOW_GRAPH] =
      g_param_spec_boolean ("show-graph", NULL, NULL, FALSE, G_PARAM_READWRITE);
  properties[PROP_WALK] =
      g_param_spec_object ("walk", NULL, NULL, NIM_TYPE_GRAPH_WALK, G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  round_changed_signal = g_signal_new ("round-changed", NIM_TYPE_PLAY_STATE, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
nim_play_state_init (NimPlayState *self)
{
  guint n_presets;
  g_autoptr (NimRound) round =
      nim_round_new_preset (nim_presets_list (&n_presets), NIM_OPPONENT_NONE);

  self->record = nim_record_new ();
  self->drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) nim_position_unref);
  nim_play_state_start (self, round);
  g_signal_connect (self, "notify::preview", G_CALLBACK (nim_play_state_follow_preview), NULL);
}
