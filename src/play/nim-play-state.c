/* The state of the Play page, and the work that it starts. nim-play-state-view.c puts it in words.
 */

#include "explain/nim-explain.h"
#include "play/nim-play-state-private.h"

#define REFUSAL_MS 4000

G_DEFINE_FINAL_TYPE (NimPlayState, nim_play_state, G_TYPE_OBJECT)

enum {
  SIGNAL_CHANGED,
  SIGNAL_GAME_CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

/* A question about one move. */
typedef struct {
  NimPosition *position;
  NimMove *move;
  guint64 room;
  NimFrame *preview;
  NimStep *tried;
} MoveQuestion;

static void refresh (NimPlayState *self);

static void
clear_insight (gpointer data)
{
  NimInsight *insight = data;

  nim_position_unref (insight->position);
  g_clear_pointer (&insight->steps, g_ptr_array_unref);
  g_clear_pointer (&insight->hints, g_ptr_array_unref);
  g_clear_pointer (&insight->winning, nim_step_unref);
  g_clear_pointer (&insight->table, nim_frame_unref);
}

static void
release_insight (gpointer data)
{
  g_atomic_rc_box_release_full (data, clear_insight);
}

static void
find_insight (NimSolver *solver, gpointer data)
{
  NimInsight *insight = data;
  g_autoptr (NimAnalysis) analysis = nim_solver_analyse (solver, insight->position);

  insight->outcome = analysis->outcome;
  insight->steps = nim_explain (solver, analysis);
  insight->hints = nim_explain_hints (analysis);
  insight->winning = nim_explain_winning_moves (analysis);
  insight->table = nim_frame_new (insight->position);
  if (!nim_explain_add_figure (solver, insight->table, NULL))
    g_clear_pointer (&insight->table, nim_frame_unref);
}

static void
on_insight (GObject *source, GAsyncResult *result, gpointer owner)
{
  NimPlayState *self = owner;
  NimInsight *insight = nim_solver_run_finish (result, NULL);

  if (insight == NULL)
    return;

  g_clear_object (&self->insight_job);
  self->insight = insight;
  if (self->insight->table != NULL)
    self->n_columns = MAX (self->n_columns, self->insight->table->n_columns);
  refresh (self);
}

static void
run_review (NimSolver *solver, gpointer data)
{
  nim_review_run (data, solver);
}

static void
on_review (GObject *source, GAsyncResult *result, gpointer owner)
{
  NimPlayState *self = owner;
  NimReview *review = nim_solver_run_finish (result, NULL);

  if (review == NULL)
    return;

  g_clear_object (&self->review_job);
  self->review = review;
  refresh (self);
}

static gboolean
needs_insight (NimPlayState *self)
{
  gboolean person_begins = nim_game_get_length (self->game) == 0 &&
                           nim_game_get_opponent (self->game) != NIM_OPPONENT_NONE;

  return self->show_table || self->show_winning || self->hints_given > 0 || self->explaining ||
         person_begins;
}

/* Starts whatever work the scene now needs, and announces the change. */
static void
refresh (NimPlayState *self)
{
  NimPosition *position = nim_game_get_position (self->game);

  if (self->insight == NULL && self->insight_job == NULL && needs_insight (self)) {
    NimInsight *insight = g_atomic_rc_box_new0 (NimInsight);

    insight->position = nim_position_ref (position);
    nim_solver_run_async (find_insight, insight, release_insight,
                          nim_cancel_and_renew (&self->insight_job), on_insight, self);
  }

  if (self->review == NULL && self->review_job == NULL && nim_game_is_finished (self->game))
    nim_solver_run_async (run_review, nim_review_new (self->game),
                          (GDestroyNotify) nim_review_unref,
                          nim_cancel_and_renew (&self->review_job), on_review, self);

  if (nim_play_state_get_mode (self) != NIM_PLAY_MODE_PLAYING ||
      !nim_game_is_computers_turn (self->game))
    nim_computer_stop (self->computer);
  else if (!nim_computer_is_busy (self->computer))
    nim_computer_start (self->computer, nim_game_get_opponent (self->game), position);

  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
forget_refusal (NimPlayState *self)
{
  g_clear_handle_id (&self->refusal_timer, g_source_remove);
  g_clear_pointer (&self->refusal, g_free);
}

/* Drops what was about one choice of the person's. */
static void
forget_choice (NimPlayState *self)
{
  nim_cancel (&self->move_job);
  g_clear_pointer (&self->preview, nim_frame_unref);
  g_clear_pointer (&self->tried, nim_step_unref);
  forget_refusal (self);
}

static void
forget_position (NimPlayState *self)
{
  forget_choice (self);
  nim_cancel (&self->insight_job);
  g_clear_pointer (&self->insight, release_insight);
  g_clear_pointer (&self->draft, nim_position_unref);
  self->hints_given = 0;
  self->explaining = FALSE;
}

static void
forget_review (NimPlayState *self)
{
  nim_cancel (&self->review_job);
  g_clear_pointer (&self->review, nim_review_unref);
}

static void
on_game_changed (NimPlayState *self)
{
  if (self->review == NULL || !nim_review_is_of (self->review, self->game))
    forget_review (self);
  forget_position (self);
  nim_computer_stop (self->computer);

  g_signal_emit (self, signals[SIGNAL_GAME_CHANGED], 0);
  refresh (self);
}

static void
on_computer_moved (gpointer owner, const NimMove *move, gboolean make)
{
  NimPlayState *self = owner;

  if (make)
    nim_game_play (self->game, move, NULL);
  else
    refresh (self);
}

static void
nim_play_state_dispose (GObject *object)
{
  NimPlayState *self = NIM_PLAY_STATE (object);

  forget_position (self);
  forget_review (self);
  g_clear_pointer (&self->computer, nim_computer_free);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (nim_play_state_parent_class)->dispose (object);
}

static void
nim_play_state_class_init (NimPlayStateClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nim_play_state_dispose;

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", NIM_TYPE_PLAY_STATE, G_SIGNAL_RUN_LAST, 0,
                                          NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_GAME_CHANGED] = g_signal_new (
      "game-changed", NIM_TYPE_PLAY_STATE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
nim_play_state_init (NimPlayState *self)
{
  self->computer = nim_computer_new (on_computer_moved, self);
}

NimPlayState *
nim_play_state_new (NimGame *game)
{
  NimPlayState *self = g_object_new (NIM_TYPE_PLAY_STATE, NULL);

  nim_play_state_set_game (self, game);
  return self;
}

NimGame *
nim_play_state_get_game (NimPlayState *self)
{
  return self->game;
}

void
nim_play_state_set_game (NimPlayState *self, NimGame *game)
{
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);
  g_set_object (&self->game, game);
  g_signal_connect_object (game, "changed", G_CALLBACK (on_game_changed), self, G_CONNECT_SWAPPED);

  self->show_winning = FALSE;
  self->n_columns = 1;
  on_game_changed (self);
}

NimPosition *
nim_play_state_get_position (NimPlayState *self)
{
  return self->draft != NULL ? self->draft : nim_game_get_position (self->game);
}

const NimReview *
nim_play_state_get_review (NimPlayState *self)
{
  return self->review;
}

NimPlayMode
nim_play_state_get_mode (NimPlayState *self)
{
  NimGame *game = self->game;

  if (self->draft != NULL)
    return NIM_PLAY_MODE_EDITING;
  if (self->explaining)
    return NIM_PLAY_MODE_EXPLAINING;
  if (nim_game_is_over (game))
    return NIM_PLAY_MODE_OVER;
  if (nim_game_can_redo (game) &&
      (nim_game_is_finished (game) || nim_game_is_computers_turn (game)))
    return NIM_PLAY_MODE_LOOKING_BACK;
  if (nim_game_get_length (game) == 0 &&
      nim_game_is_computer (game, nim_game_get_player_at (game, 1)) && self->insight != NULL &&
      self->insight->outcome == NIM_OUTCOME_LOSS)
    return NIM_PLAY_MODE_LOST_START;

  return NIM_PLAY_MODE_PLAYING;
}

NimStep *
nim_play_state_get_current_step (NimPlayState *self)
{
  if (!self->explaining || self->insight == NULL)
    return NULL;
  return self->tried != NULL ? self->tried : self->insight->steps->pdata[self->step];
}

static void
free_question (gpointer data)
{
  MoveQuestion *question = data;

  nim_position_unref (question->position);
  nim_move_free (question->move);
  g_clear_pointer (&question->preview, nim_frame_unref);
  g_clear_pointer (&question->tried, nim_step_unref);
  g_free (question);
}

static void
find_preview (NimSolver *solver, gpointer data)
{
  MoveQuestion *question = data;

  question->preview = nim_frame_new (question->position);
  question->preview->room = MAX (question->preview->room, question->room);
  if (!nim_explain_add_figure (solver, question->preview, question->move))
    g_clear_pointer (&question->preview, nim_frame_unref);
}

static void
find_reply (NimSolver *solver, gpointer data)
{
  MoveQuestion *question = data;

  question->tried = nim_explain_try (solver, question->position, question->move);
}

static void
on_answer (GObject *source, GAsyncResult *result, gpointer owner)
{
  NimPlayState *self = owner;
  MoveQuestion *question = nim_solver_run_finish (result, NULL);

  if (question == NULL)
    return;

  forget_choice (self);
  self->preview = g_steal_pointer (&question->preview);
  self->tried = g_steal_pointer (&question->tried);
  free_question (question);
  refresh (self);
}

static void
ask_about_move (NimPlayState *self, NimSolverFunc work, const NimMove *move)
{
  MoveQuestion *question = g_new0 (MoveQuestion, 1);

  question->position = nim_position_ref (nim_game_get_position (self->game));
  question->move = nim_move_copy (move);
  question->room = self->explaining ? 0 : nim_game_get_room (self->game);
  nim_solver_run_async (work, question, free_question, nim_cancel_and_renew (&self->move_job),
                        on_answer, self);
}

void
nim_play_state_play (NimPlayState *self, const NimMove *move)
{
  const NimStep *step = nim_play_state_get_current_step (self);
  g_autoptr (GError) error = NULL;

  if (nim_play_state_get_lock (self) != NULL)
    nim_play_state_refuse (self, nim_play_state_get_lock (self));
  else if (!nim_move_check (move, nim_game_get_position (self->game), &error))
    nim_play_state_refuse (self, error->message);
  else if (step != NULL && step->kind == NIM_STEP_TRY)
    ask_about_move (self, find_reply, move);
  else
    nim_game_play (self->game, move, NULL);
}

static gboolean
table_follows_pointer (NimPlayState *self)
{
  const NimStep *step = nim_play_state_get_current_step (self);

  if (nim_play_state_get_lock (self) != NULL)
    return FALSE;
  return step != NULL ? step->kind == NIM_STEP_TRY &&
                            (step->frame->table != NIM_TABLE_NONE || step->frame->grid != NULL)
                      : self->show_table;
}

void
nim_play_state_set_preview (NimPlayState *self, const NimMove *move)
{
  if (move != NULL && table_follows_pointer (self)) {
    ask_about_move (self, find_preview, move);
  } else if (self->tried == NULL &&
             (self->preview != NULL || move != NULL || self->move_job != NULL)) {
    gboolean visible = self->preview != NULL || self->refusal != NULL;

    forget_choice (self);
    if (visible)
      refresh (self);
  }
}

gboolean
nim_play_state_is_previewing (NimPlayState *self)
{
  return self->preview != NULL && self->refusal == NULL;
}

static void
on_refusal_read (gpointer data)
{
  NimPlayState *self = data;

  self->refusal_timer = 0;
  forget_refusal (self);
  refresh (self);
}

void
nim_play_state_refuse (NimPlayState *self, const char *reason)
{
  forget_refusal (self);
  self->refusal = g_strdup (reason);
  self->refusal_timer = g_timeout_add_once (REFUSAL_MS, on_refusal_read, self);
  refresh (self);
}

void
nim_play_state_set_show_table (NimPlayState *self, gboolean show)
{
  forget_choice (self);
  self->show_table = show;
  refresh (self);
}

gboolean
nim_play_state_get_show_winning (NimPlayState *self)
{
  return self->show_winning;
}

void
nim_play_state_set_show_winning (NimPlayState *self, gboolean show)
{
  forget_choice (self);
  self->show_winning = show;
  self->hints_given = 0;
  self->explaining = FALSE;
  refresh (self);
}

gboolean
nim_play_state_can_hint (NimPlayState *self)
{
  return !self->explaining && nim_play_state_get_lock (self) == NULL &&
         (self->insight == NULL || self->hints_given < self->insight->hints->len);
}

void
nim_play_state_hint (NimPlayState *self)
{
  g_return_if_fail (nim_play_state_can_hint (self));

  forget_choice (self);
  self->show_winning = FALSE;
  self->hints_given++;
  refresh (self);
}

void
nim_play_state_set_explaining (NimPlayState *self, gboolean explaining)
{
  forget_choice (self);
  self->explaining = explaining;
  self->step = 0;
  refresh (self);
}

guint
nim_play_state_get_step (NimPlayState *self, guint *index)
{
  *index = self->step;
  return self->explaining && self->insight != NULL ? self->insight->steps->len : 0;
}

gboolean
nim_play_state_can_step (NimPlayState *self, int direction)
{
  guint index;
  guint length = nim_play_state_get_step (self, &index);

  return direction < 0 ? self->tried != NULL || (length > 0 && index > 0)
                       : self->tried == NULL && index + 1 < length;
}

void
nim_play_state_step (NimPlayState *self, int direction)
{
  g_return_if_fail (nim_play_state_can_step (self, direction));

  if (self->tried == NULL)
    self->step = direction < 0 ? self->step - 1 : self->step + 1;
  forget_choice (self);
  refresh (self);
}

void
nim_play_state_set_draft (NimPlayState *self, NimPosition *draft)
{
  g_autoptr (NimPosition) old = g_steal_pointer (&self->draft);

  forget_choice (self);
  self->draft = draft != NULL ? nim_position_ref (draft) : NULL;
  self->explaining = FALSE;
  refresh (self);
}
