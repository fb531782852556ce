/* The help that a person asks for on the Play page: hints, the explanation, and the table under the
 * pointer. */

#include "explain/nim-explain.h"
#include "play/nim-play-state-private.h"
#include "solver/nim-solver-async.h"

/* A question about one move, and the room for its answer. */
typedef struct {
  NimPosition *position;
  NimMove *move;
  guint64 room;
  NimFrame *table;
  NimStep *tried;
} MoveQuestion;

void
nim_play_state_forget_answers (NimPlayState *self)
{
  nim_cancel (&self->previewing);
  nim_cancel (&self->trying);
  g_clear_pointer (&self->table_after, nim_frame_unref);
  g_clear_pointer (&self->tried, nim_step_unref);
}

/* The person has asked to see something else, so what was said of their last choice goes. */
void
nim_play_state_show_afresh (NimPlayState *self)
{
  nim_play_state_forget_answers (self);
  nim_board_state_update (NIM_BOARD_STATE (self));
  nim_board_state_forget_choice (NIM_BOARD_STATE (self));
}

/* The explanation, if one is open and has been worked out. */
static GPtrArray *
ask_steps (NimPlayState *self)
{
  const NimInsight *insight = self->explaining ? nim_play_state_ask_insight (self) : NULL;

  if (self->explaining && self->walk != NULL)
    return nim_graph_walk_ask_steps (self->walk);
  if (insight == NULL)
    return NULL;
  return self->show_table ? insight->table_steps : insight->steps;
}

const NimStep *
nim_play_state_get_current_step (NimPlayState *self)
{
  GPtrArray *steps = ask_steps (self);

  if (steps == NULL)
    return NULL;
  return self->tried != NULL ? self->tried : steps->pdata[self->step];
}

static void
free_question (gpointer data)
{
  MoveQuestion *question = data;

  nim_position_unref (question->position);
  nim_move_free (question->move);
  g_clear_pointer (&question->table, nim_frame_unref);
  g_clear_pointer (&question->tried, nim_step_unref);
  g_free (question);
}

static void
find_table_after (NimSolver *solver, gpointer data)
{
  MoveQuestion *question = data;

  question->table = nim_frame_new (question->position);
  nim_frame_keep_room (question->table, question->room);
  if (!nim_explain_illustrate (solver, question->table, question->move))
    g_clear_pointer (&question->table, nim_frame_unref);
}

static void
find_reply (NimSolver *solver, gpointer data)
{
  MoveQuestion *question = data;

  question->tried = nim_explain_dup_reply_step (solver, question->position, question->move);
}

static void
on_answer (GObject *source, GAsyncResult *result, gpointer owner)
{
  NimPlayState *self = owner;
  MoveQuestion *question = nim_solver_run_finish (result, NULL);

  if (question == NULL)
    return;

  if (question->tried != NULL)
    nim_play_state_forget_answers (self);
  g_clear_pointer (&self->table_after, nim_frame_unref);
  self->table_after = g_steal_pointer (&question->table);
  self->tried = g_steal_pointer (&question->tried);
  free_question (question);
  nim_board_state_update (owner);
}

static void
ask_about_move (NimPlayState *self, NimSolverFunc work, const NimMove *move, GCancellable **pending)
{
  MoveQuestion *question = g_new0 (MoveQuestion, 1);

  question->position = nim_position_ref (nim_play_state_get_position (self));
  question->move = nim_move_copy (move);
  question->room = self->explaining ? 0 : nim_game_get_room (nim_play_state_get_game (self));
  nim_solver_run_async (work, question, free_question, nim_cancel_and_renew (pending), on_answer,
                        self);
}

/* Where the explanation invites it, a move is only tried. */
void
nim_play_state_play (NimBoardState *state, const NimMove *move)
{
  NimPlayState *self = NIM_PLAY_STATE (state);
  const NimStep *step = nim_play_state_get_current_step (self);

  if (step != NULL && step->kind == NIM_STEP_TRY)
    ask_about_move (self, find_reply, move, &self->trying);
  else
    nim_game_play (nim_board_state_get_game (state), move, NULL);
}

static gboolean
table_follows_preview (NimPlayState *self)
{
  const NimStep *step = nim_play_state_get_current_step (self);

  if (nim_board_state_get_lock (NIM_BOARD_STATE (self)) != NULL)
    return FALSE;
  return step != NULL
             ? step->kind == NIM_STEP_TRY &&
                   (step->frame->table != NIM_TABLE_NONE || step->frame->grid != NULL)
             : self->show_table && !nim_explain_has_strip (nim_play_state_get_position (self));
}

void
nim_play_state_follow_preview (NimPlayState *self)
{
  const NimMove *move = nim_board_state_get_preview (NIM_BOARD_STATE (self));

  nim_cancel (&self->previewing);
  if (move != NULL && table_follows_preview (self)) {
    ask_about_move (self, find_table_after, move, &self->previewing);
  } else if (self->table_after != NULL) {
    g_clear_pointer (&self->table_after, nim_frame_unref);
    nim_board_state_update (NIM_BOARD_STATE (self));
  }
}

gboolean
nim_play_state_can_hint (NimPlayState *self)
{
  const NimInsight *insight = self->hints_given > 0 ? nim_play_state_ask_insight (self) : NULL;

  return !self->explaining && nim_board_state_get_lock (NIM_BOARD_STATE (self)) == NULL &&
         (insight == NULL || self->hints_given < insight->hints->len);
}

void
nim_play_state_hint (NimPlayState *self)
{
  g_return_if_fail (nim_play_state_can_hint (self));

  self->show_winning = FALSE;
  self->hints_given++;
  g_object_notify (G_OBJECT (self), "show-winning");
  nim_play_state_show_afresh (self);
}

gboolean
nim_play_state_is_hinting (NimPlayState *self)
{
  return self->hints_given > 0;
}

void
nim_play_state_set_explaining (NimPlayState *self, gboolean explaining)
{
  self->explaining = explaining;
  self->step = 0;
  nim_play_state_show_afresh (self);
}

guint
nim_play_state_count_steps (NimPlayState *self, guint *index)
{
  GPtrArray *steps = ask_steps (self);

  *index = self->step;
  return steps != NULL ? steps->len : 0;
}

gboolean
nim_play_state_can_step (NimPlayState *self, int direction)
{
  guint index;
  guint length = nim_play_state_count_steps (self, &index);

  return direction < 0 ? self->tried != NULL || (length > 0 && index > 0) : index + 1 < length;
}

void
nim_play_state_step (NimPlayState *self, int direction)
{
  g_return_if_fail (nim_play_state_can_step (self, direction));

  if (direction > 0)
    self->step++;
  else if (self->tried == NULL)
    self->step--;
  nim_play_state_show_afresh (self);
}
