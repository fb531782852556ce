#include "play/nim-board-state.h"

#include <glib/gi18n.h>

#include "play/nim-wording.h"
#include "solver/nim-solver-async.h"

#define REFUSAL_MS 4000
/* The computer moves slowly enough to follow: it pauses, shows its move, and pauses again. */
#define PAUSE_MS 500

/* The computer's choice of a move, which is made on another thread. */
typedef struct {
  NimOpponent opponent;
  NimPosition *position;
  NimMove *move;
  gboolean is_guess; /* Of a computer that is called perfect. */
} Thought;

typedef struct {
  NimGame *game;
  NimStep *step; /* NULL until somebody asks for it. */
  char *refusal;
  guint refusal_timer;
  NimMove *preview;
  NimInsight *insight;
  GCancellable *analysing;

  NimBoardStateFunc after_pause;
  guint pause_timer;
  GCancellable *thinking;
  NimMove *reply; /* The move that the computer is showing. */
  gboolean stuck; /* It could find none. */
  gboolean reply_is_guess;
  gboolean guessed; /* The move that led to this position was such a reply. */
} NimBoardStatePrivate;

G_DEFINE_TYPE_WITH_PRIVATE (NimBoardState, nim_board_state, G_TYPE_OBJECT)

enum {
  PROP_STEP = 1,
  PROP_LOCK,
  PROP_REFUSAL,
  PROP_PREVIEW,
  PROP_INSIGHT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint game_changed_signal;

static NimBoardStatePrivate *
get_private (NimBoardState *self)
{
  return nim_board_state_get_instance_private (self);
}

static void
notify (NimBoardState *self, guint property)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static void
stop_computer (NimBoardState *self)
{
  NimBoardStatePrivate *priv = get_private (self);

  g_clear_handle_id (&priv->pause_timer, g_source_remove);
  nim_cancel (&priv->thinking);
  g_clear_pointer (&priv->reply, nim_move_free);
  priv->stuck = FALSE;
}

static void
end_pause (gpointer data)
{
  NimBoardStatePrivate *priv = get_private (data);

  g_object_freeze_notify (data);
  priv->pause_timer = 0;
  priv->after_pause (data);
  nim_board_state_update (data);
  g_object_thaw_notify (data);
}

void
nim_board_state_pause (NimBoardState *self, NimBoardStateFunc then)
{
  NimBoardStatePrivate *priv = get_private (self);

  g_clear_handle_id (&priv->pause_timer, g_source_remove);
  priv->after_pause = then;
  priv->pause_timer = g_timeout_add_once (PAUSE_MS, end_pause, self);
}

static void
make_reply (NimBoardState *self)
{
  g_autoptr (NimMove) reply = g_steal_pointer (&get_private (self)->reply);

  nim_game_play (get_private (self)->game, reply, NULL);
  get_private (self)->guessed = get_private (self)->reply_is_guess;
  if (NIM_BOARD_STATE_GET_CLASS (self)->computer_moved != NULL)
    NIM_BOARD_STATE_GET_CLASS (self)->computer_moved (self);
}

static Thought *
new_thought (NimGame *game)
{
  Thought *thought = g_new0 (Thought, 1);

  thought->opponent =
      nim_game_is_computers_turn (game) ? nim_game_get_opponent (game) : NIM_OPPONENT_PERFECT;
  thought->position = nim_position_ref (nim_game_get_position (game));
  return thought;
}

static void
choose_move (NimSolver *solver, gpointer data)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (g_random_int ());
  Thought *thought = data;

  if (thought->opponent == NIM_OPPONENT_PERFECT) {
    g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (solver, thought->position);

    thought->is_guess = analysis->outcome == NIM_OUTCOME_UNKNOWN;
  }
  thought->move = nim_opponent_choose (thought->opponent, solver, thought->position, random);
}

static void
free_thought (gpointer data)
{
  Thought *thought = data;

  nim_position_unref (thought->position);
  g_clear_pointer (&thought->move, nim_move_free);
  g_free (thought);
}

/* Takes @thought. */
static void
show_reply (NimBoardState *self, Thought *thought)
{
  NimBoardStatePrivate *priv = get_private (self);

  stop_computer (self);
  priv->reply = g_steal_pointer (&thought->move);
  priv->reply_is_guess = thought->is_guess;
  free_thought (thought);
  if (priv->reply != NULL)
    nim_board_state_pause (self, make_reply);
  else if (nim_game_is_computers_turn (priv->game))
    priv->stuck = TRUE;
  else
    nim_board_state_refuse (self, _ ("The computer can find no move"));
  nim_board_state_update (self);
}

static void
on_thought (GObject *source, GAsyncResult *result, gpointer self)
{
  Thought *thought = nim_solver_run_finish (result, NULL);

  if (thought != NULL)
    show_reply (self, thought);
}

static void
think (NimBoardState *self)
{
  NimBoardStatePrivate *priv = get_private (self);

  nim_solver_run_async (choose_move, new_thought (priv->game), free_thought,
                        nim_cancel_and_renew (&priv->thinking), on_thought, self);
}

void
nim_board_state_let_computer_move (NimBoardState *self)
{
  nim_board_state_pause (self, think);
  nim_board_state_update (self);
}

gboolean
nim_board_state_is_busy (NimBoardState *self)
{
  return get_private (self)->pause_timer != 0 || get_private (self)->thinking != NULL;
}

void
nim_board_state_hurry (NimBoardState *self)
{
  NimBoardStatePrivate *priv = get_private (self);

  if (nim_board_state_is_busy (self) && priv->after_pause == think) {
    g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
    Thought *thought = new_thought (priv->game);

    choose_move (solver, thought);
    show_reply (self, thought);
  }

  while (priv->pause_timer != 0) {
    g_source_remove (priv->pause_timer);
    end_pause (self);
  }
}

void
nim_board_state_update (NimBoardState *self)
{
  NimBoardStatePrivate *priv = get_private (self);
  NimBoardStateClass *klass = NIM_BOARD_STATE_GET_CLASS (self);

  g_object_freeze_notify (G_OBJECT (self));
  if (klass->update != NULL && !klass->update (self))
    stop_computer (self);
  else if (priv->game != NULL && nim_game_is_computers_turn (priv->game) && !priv->stuck &&
           !nim_board_state_is_busy (self))
    nim_board_state_pause (self, think);

  g_clear_pointer (&priv->step, nim_step_unref);
  notify (self, PROP_STEP);
  notify (self, PROP_LOCK);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
forget_refusal (NimBoardState *self)
{
  NimBoardStatePrivate *priv = get_private (self);

  g_clear_handle_id (&priv->refusal_timer, g_source_remove);
  if (priv->refusal != NULL) {
    g_clear_pointer (&priv->refusal, g_free);
    notify (self, PROP_REFUSAL);
    nim_board_state_update (self);
  }
}

static void
on_refusal_read (gpointer self)
{
  get_private (self)->refusal_timer = 0;
  forget_refusal (self);
}

void
nim_board_state_refuse (NimBoardState *self, const char *reason)
{
  NimBoardStatePrivate *priv = get_private (self);

  g_free (priv->refusal);
  priv->refusal = g_strdup (reason);
  g_clear_handle_id (&priv->refusal_timer, g_source_remove);
  priv->refusal_timer = g_timeout_add_once (REFUSAL_MS, on_refusal_read, self);
  notify (self, PROP_REFUSAL);
  nim_board_state_update (self);
}

const char *
nim_board_state_get_refusal (NimBoardState *self)
{
  return get_private (self)->refusal;
}

void
nim_board_state_set_preview (NimBoardState *self, const NimMove *move)
{
  NimBoardStatePrivate *priv = get_private (self);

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
  return get_private (self)->preview;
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

  if (insight == NULL)
    return;

  g_clear_object (&get_private (self)->analysing);
  get_private (self)->insight = insight;
  notify (self, PROP_INSIGHT);
  nim_board_state_update (self);
}

const NimInsight *
nim_board_state_ask_insight (NimBoardState *self)
{
  NimBoardStatePrivate *priv = get_private (self);

  if (priv->insight == NULL && priv->analysing == NULL)
    nim_solver_run_async (nim_insight_run, nim_insight_new (nim_game_get_position (priv->game)),
                          (GDestroyNotify) nim_insight_free,
                          nim_cancel_and_renew (&priv->analysing), on_insight, self);
  return priv->insight;
}

static void
forget_position (NimBoardState *self)
{
  stop_computer (self);
  get_private (self)->guessed = FALSE;
  nim_cancel (&get_private (self)->analysing);
  g_clear_pointer (&get_private (self)->insight, nim_insight_free);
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
  NimBoardStatePrivate *priv = get_private (self);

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
  return get_private (self)->game;
}

NimStep *
nim_board_state_get_step (NimBoardState *self)
{
  NimBoardStatePrivate *priv = get_private (self);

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
  if (nim_game_is_computers_turn (get_private (self)->game))
    return g_strdup (_ ("The computer is thinking."));
  if (get_private (self)->guessed)
    /* Translators: %s is "Your move" or "Player 1’s move". */
    return g_strdup_printf (_ ("The game is too big to work out yet, so that was a guess. %s."),
                            turn);
  /* Translators: makes a sentence of "Your move" or "Player 1’s move". */
  return g_strdup_printf (_ ("%s."), turn);
}

NimStep *
nim_board_state_describe_game (NimBoardState *self)
{
  NimGame *game = get_private (self)->game;
  NimFrame *frame = nim_frame_new (nim_game_get_position (game));
  guint played = nim_game_get_played (game);
  g_autofree char *turn = nim_wording_dup_turn (game);

  nim_frame_keep_room (frame, nim_game_get_room (game));
  if (nim_game_is_over (game))
    return nim_step_new ("over", g_strdup (turn), NULL, frame);
  if (get_private (self)->stuck)
    return nim_step_new (
        "stuck", g_strdup (_ ("The computer can find no move")),
        g_strdup (_ ("There may be one, but the rows are too long to try every number. "
                     "Undo, or choose a friend as the opponent.")),
        frame);
  if (played == 0)
    return nim_step_new (
        "start", g_strdup (nim_game_is_computers_turn (game) ? _ ("The computer begins") : turn),
        NULL, frame);

  return nim_step_new ("play", nim_wording_dup_move (game, played - 1), dup_next_turn (self, turn),
                       frame);
}

void
nim_board_state_mark_move (NimBoardState *self, NimFrame *frame)
{
  NimBoardStatePrivate *priv = get_private (self);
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
  NimGame *game = get_private (self)->game;

  if (game != NULL && nim_game_is_over (game))
    return _ ("The game is over");
  if (game != NULL && (nim_game_is_computers_turn (game) || nim_board_state_is_busy (self)))
    return _ ("It is the computer’s move");
  return NULL;
}

static void
nim_board_state_real_play (NimBoardState *self, const NimMove *move)
{
  nim_game_play (get_private (self)->game, move, NULL);
}

static void
nim_board_state_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  NimBoardState *self = NIM_BOARD_STATE (object);

  if (id == PROP_STEP)
    g_value_set_pointer (value, nim_board_state_get_step (self));
  else if (id == PROP_LOCK)
    g_value_set_string (value, nim_board_state_get_lock (self));
  else if (id == PROP_REFUSAL)
    g_value_set_string (value, get_private (self)->refusal);
  else if (id == PROP_PREVIEW)
    g_value_set_pointer (value, get_private (self)->preview);
  else
    g_value_set_pointer (value, get_private (self)->insight);
}

static void
nim_board_state_finalize (GObject *object)
{
  NimBoardStatePrivate *priv = get_private (NIM_BOARD_STATE (object));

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
  properties[PROP_LOCK] = g_param_spec_string ("lock", NULL, NULL, NULL, G_PARAM_READABLE);
  properties[PROP_REFUSAL] = g_param_spec_string ("refusal", NULL, NULL, NULL, G_PARAM_READABLE);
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
