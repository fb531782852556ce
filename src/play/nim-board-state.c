/* What a board state shows, refuses and works out. The computer has a file of its own. */

#include <glib/gi18n.h>

#include "play/nim-board-state-private.h"
#include "play/nim-wording.h"
#include "solver/nim-solver-async.h"

#define REFUSAL_MS 4000

G_DEFINE_TYPE_WITH_PRIVATE (NimBoardState, nim_board_state, G_TYPE_OBJECT)

enum {
  PROP_STEP = 1,
  PROP_PREVIEW,
  PROP_INSIGHT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint game_changed_signal;

NimBoardStatePrivate *
nim_board_state_get_private (NimBoardState *self)
{
  return nim_board_state_get_instance_private (self);
}

static void
notify (NimBoardState *self, guint property)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

void
nim_board_state_update (NimBoardState *self)
{
  NimBoardStatePrivate *priv = nim_board_state_get_private (self);
  NimBoardStateClass *klass = NIM_BOARD_STATE_GET_CLASS (self);

  g_object_freeze_notify (G_OBJECT (self));
  if (klass->update != NULL && !klass->update (self))
    nim_board_state_stop_computer (self);
  else
    nim_board_state_wake_computer (self);

  g_clear_pointer (&priv->step, nim_step_unref);
  notify (self, PROP_STEP);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
forget_refusal (NimBoardState *self)
{
  NimBoardStatePrivate *priv = nim_board_state_get_private (self);

  g_clear_handle_id (&priv->refusal_timer, g_source_remove);
  if (priv->refusal != NULL) {
    g_clear_pointer (&priv->refusal, g_free);
    nim_board_state_update (self);
  }
}

static void
on_refusal_read (gpointer self)
{
  nim_board_state_get_private (self)->refusal_timer = 0;
  forget_refusal (self);
}

void
nim_board_state_refuse (NimBoardState *self, const char *reason)
{
  NimBoardStatePrivate *priv = nim_board_state_get_private (self);

  g_free (priv->refusal);
  priv->refusal = g_strdup (reason);
  g_clear_handle_id (&priv->refusal_timer, g_source_remove);
  priv->refusal_timer = g_timeout_add_once (REFUSAL_MS, on_refusal_read, self);
  nim_board_state_update (self);
}

const char *
nim_board_state_get_refusal (NimBoardState *self)
{
  return nim_board_state_get_private (self)->refusal;
}

void
nim_board_state_set_preview (NimBoardState *self, const NimMove *move)
{
  NimBoardStatePrivate *priv = nim_board_state_get_private (self);

  if (move == NULL && priv->preview == NULL)
    return;

  g_clear_pointer (&priv->preview, nim_move_free);
  if (move != NULL) {
    priv->preview = nim_move_copy (move);
    forget_refusal (self);
  }
  notify (self, PROP_PREVIEW);
}

const NimMove *
nim_board_state_get_preview (NimBoardState *self)
{
  return nim_board_state_get_private (self)->preview;
}

void
nim_board_state_forget_choice (NimBoardState *self)
{
  nim_board_state_set_preview (self, NULL);
  forget_refusal (self);
}

static void
on_insight (GObject *source, GAsyncResult *result, gpointer self)
{
  NimInsight *insight = nim_solver_run_finish (result, NULL);
  NimBoardStatePrivate *priv;

  if (insight == NULL)
    return;

  priv = nim_board_state_get_private (self);
  g_clear_object (&priv->analysing);
  priv->insight = insight;
  notify (self, PROP_INSIGHT);
  nim_board_state_update (self);
}

const NimInsight *
nim_board_state_ask_insight (NimBoardState *self)
{
  NimBoardStatePrivate *priv = nim_board_state_get_private (self);

  if (priv->insight == NULL && priv->analysing == NULL)
    nim_solver_run_async (nim_insight_run, nim_insight_new (nim_game_get_position (priv->game)),
                          (GDestroyNotify) nim_insight_free,
                          nim_cancel_and_renew (&priv->analysing), on_insight, self);
  return priv->insight;
}

static void
forget_position (NimBoardState *self)
{
  NimBoardStatePrivate *priv = nim_board_state_get_private (self);

  nim_board_state_stop_computer (self);
  priv->guessed = FALSE;
  nim_cancel (&priv->analysing);
  g_clear_pointer (&priv->insight, nim_insight_free);
}

static void
on_game_changed (NimBoardState *self)
{
  g_object_freeze_notify (G_OBJECT (self));
  forget_position (self);
  notify (self, PROP_INSIGHT);
  g_signal_emit (self, game_changed_signal, 0);
  nim_board_state_forget_choice (self);
  nim_board_state_update (self);
  g_object_thaw_notify (G_OBJECT (self));
}

void
nim_board_state_set_game (NimBoardState *self, NimGame *game)
{
  NimBoardStatePrivate *priv = nim_board_state_get_private (self);

  if (priv->game == game)
    return;

  if (priv->game != NULL)
    g_signal_handlers_disconnect_by_data (priv->game, self);
  g_set_object (&priv->game, game);
  if (game != NULL)
    g_signal_connect_object (game, "changed", G_CALLBACK (on_game_changed), self,
                             G_CONNECT_SWAPPED);
  on_game_changed (self);
}

NimGame *
nim_board_state_get_game (NimBoardState *self)
{
  return nim_board_state_get_private (self)->game;
}

NimStep *
nim_board_state_get_step (NimBoardState *self)
{
  NimBoardStatePrivate *priv = nim_board_state_get_private (self);

  if (priv->step == NULL)
    priv->step = NIM_BOARD_STATE_GET_CLASS (self)->describe (self);
  return priv->step;
}

const char *
nim_board_state_get_lock (NimBoardState *self)
{
  return NIM_BOARD_STATE_GET_CLASS (self)->find_lock (self);
}

void
nim_board_state_play (NimBoardState *self, const NimMove *move)
{
  const char *lock = nim_board_state_get_lock (self);
  NimBoardStateClass *klass = NIM_BOARD_STATE_GET_CLASS (self);
  g_autoptr (GError) error = NULL;

  g_object_freeze_notify (G_OBJECT (self));
  if (lock != NULL)
    nim_board_state_refuse (self, lock);
  else if (nim_move_check (move, nim_board_state_get_step (self)->frame->position, &error))
    klass->play (self, move);
  else if (klass->play_illegal == NULL || !klass->play_illegal (self, move, error->message))
    nim_board_state_refuse (self, error->message);
  g_object_thaw_notify (G_OBJECT (self));
}

static char *
dup_next_turn (NimBoardState *self, const char *turn)
{
  if (nim_game_is_computers_turn (nim_board_state_get_private (self)->game))
    return g_strdup (_ ("The computer is thinking."));
  if (nim_board_state_get_private (self)->guessed)
    /* Translators: %s is "Your move" or "Player 1’s move". */
    return g_strdup_printf (_ ("The game is too big to work out yet, so that was a guess. %s."),
                            turn);
  /* Translators: makes a sentence of "Your move" or "Player 1’s move". */
  return g_strdup_printf (_ ("%s."), turn);
}

NimStep *
nim_board_state_describe_game (NimBoardState *self)
{
  NimGame *game = nim_board_state_get_private (self)->game;
  NimFrame *frame = nim_frame_new (nim_game_get_position (game));
  guint played = nim_game_get_played (game);
  g_autofree char *turn = nim_wording_dup_turn (game);

  nim_frame_keep_room (frame, nim_game_get_room (game));
  if (nim_game_is_over (game))
    return nim_step_new ("over", g_strdup (turn), NULL, frame);
  if (nim_board_state_get_private (self)->stuck)
    return nim_step_new (
        "stuck", g_strdup (_ ("The computer can find no move")),
        g_strdup (_ ("There may be one, but the rows are too long to try every number. "
                     "Undo, or choose a friend as the opponent.")),
        frame);
  if (played == 0)
    return nim_step_new (
        "start", g_strdup (nim_game_is_computers_turn (game) ? _ ("The computer starts") : turn),
        NULL, frame);

  return nim_step_new ("play", nim_wording_dup_move (game, played - 1), dup_next_turn (self, turn),
                       frame);
}

void
nim_board_state_mark_move (NimBoardState *self, NimFrame *frame)
{
  NimBoardStatePrivate *priv = nim_board_state_get_private (self);
  guint played = nim_game_get_played (priv->game);

  if (priv->reply != NULL)
    nim_frame_mark_cuts (frame, NIM_MARK_CHOSEN, priv->reply, NIM_PHRASE_PRESENT);
  else if (played > 0)
    nim_frame_set_move (frame, nim_game_get_position_at (priv->game, played - 1),
                        nim_game_get_move_at (priv->game, played - 1), TRUE);
}

static NimStep *
nim_board_state_real_describe (NimBoardState *self)
{
  NimStep *step = nim_board_state_describe_game (self);

  nim_board_state_mark_move (self, step->frame);
  return step;
}

static const char *
nim_board_state_real_find_lock (NimBoardState *self)
{
  NimGame *game = nim_board_state_get_private (self)->game;

  if (game != NULL && nim_game_is_over (game))
    return _ ("The game is over");
  if (game != NULL && (nim_game_is_computers_turn (game) || nim_board_state_is_busy (self)))
    return _ ("It’s the computer’s move");
  return NULL;
}

static void
nim_board_state_real_play (NimBoardState *self, const NimMove *move)
{
  nim_game_play (nim_board_state_get_private (self)->game, move, NULL);
}

static void
nim_board_state_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  NimBoardState *self = NIM_BOARD_STATE (object);

  if (id == PROP_STEP)
    g_value_set_pointer (value, nim_board_state_get_step (self));
  else if (id == PROP_PREVIEW)
    g_value_set_pointer (value, nim_board_state_get_private (self)->preview);
  else
    g_value_set_pointer (value, nim_board_state_get_private (self)->insight);
}

static void
nim_board_state_finalize (GObject *object)
{
  NimBoardStatePrivate *priv = nim_board_state_get_private (NIM_BOARD_STATE (object));

  forget_position (NIM_BOARD_STATE (object));
  g_clear_handle_id (&priv->refusal_timer, g_source_remove);
  g_free (priv->refusal);
  g_clear_pointer (&priv->preview, nim_move_free);
  g_clear_pointer (&priv->step, nim_step_unref);
  g_clear_object (&priv->game);

  G_OBJECT_CLASS (nim_board_state_parent_class)->finalize (object);
}

static void
nim_board_state_class_init (NimBoardStateClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = nim_board_state_get_property;
  object_class->finalize = nim_board_state_finalize;
  klass->describe = nim_board_state_real_describe;
  klass->find_lock = nim_board_state_real_find_lock;
  klass->play = nim_board_state_real_play;

  properties[PROP_STEP] = g_param_spec_pointer ("step", NULL, NULL, G_PARAM_READABLE);
  properties[PROP_PREVIEW] = g_param_spec_pointer ("preview", NULL, NULL, G_PARAM_READABLE);
  properties[PROP_INSIGHT] = g_param_spec_pointer ("insight", NULL, NULL, G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  game_changed_signal = g_signal_new ("game-changed", NIM_TYPE_BOARD_STATE, G_SIGNAL_RUN_FIRST,
                                      G_STRUCT_OFFSET (NimBoardStateClass, game_changed), NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
}

static void
nim_board_state_init (NimBoardState *self)
{
}
