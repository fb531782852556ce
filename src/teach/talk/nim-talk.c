/* Where a talk is, and how it moves on. nim-talk-screens.c says what that looks like. */

#include <glib/gi18n.h>

#include "explain/nim-explain.h"
#include "teach/talk/nim-talk-private.h"

#define REFUSAL_MS 4000

enum {
  STEP_LAST = -1,
  STEP_WINNING_MOVES = -2,
};

G_DEFINE_FINAL_TYPE (NimTalk, nim_talk, G_TYPE_OBJECT)

static guint changed_signal;

static void settle (NimTalk *self);

static void
clear_script (gpointer data)
{
  NimScript *script = data;

  nim_position_unref (script->position);
  g_clear_pointer (&script->steps, g_ptr_array_unref);
  g_free (script->answer);
}

static void
release_script (gpointer script)
{
  g_atomic_rc_box_release_full (script, clear_script);
}

static void
write_script (NimSolver *solver, gpointer data)
{
  NimScript *script = data;
  g_autoptr (NimAnalysis) analysis = nim_solver_analyse (solver, script->position);
  g_autoptr (NimStep) winning = nim_explain_winning_moves (analysis);

  script->answer = g_strjoin ("\n", nim_outcome_describe (analysis->outcome),
                              analysis->outcome == NIM_OUTCOME_LOSS ? NULL : winning->text, NULL);
  script->steps =
      script->reveal == NIM_REVEAL_STEPS ? nim_explain (solver, analysis) : nim_steps_new ();
  if (script->reveal == NIM_REVEAL_ANSWER)
    g_ptr_array_add (script->steps, g_steal_pointer (&winning));
}

static void
emit_changed (NimTalk *self)
{
  g_signal_emit (self, changed_signal, 0);
}

/* Drops what was about the screen that is being left. */
static void
forget_screen (NimTalk *self)
{
  self->lit_row = NIM_NO_ROW;
  self->lit_columns = 0;
  g_clear_pointer (&self->preview, nim_move_free);
  g_clear_pointer (&self->refusal, g_free);
  g_clear_handle_id (&self->refusal_timer, g_source_remove);
  nim_computer_stop (self->computer);
}

static void
forget_script (NimTalk *self)
{
  nim_cancel (&self->job);
  g_clear_pointer (&self->script, release_script);
}

static NimGame *
get_game (NimTalk *self)
{
  return nim_play_state_get_game (self->state);
}

/* 0 while it is not known. */
static int
count_screens (NimTalk *self)
{
  if (self->state == NULL)
    return (int) nim_talk_peek_cue (self)->screens->len;
  if (nim_game_get_played (get_game (self)) > 0 && nim_game_is_over (get_game (self)))
    return 1;
  return self->script != NULL ? (int) self->script->steps->len + 1 : 0;
}

static void
on_script (GObject *source, GAsyncResult *result, gpointer owner)
{
  NimTalk *self = owner;
  NimScript *script = nim_solver_run_finish (result, NULL);

  if (script == NULL)
    return;

  g_clear_object (&self->job);
  self->script = script;
  settle (self);
}

/* The position on the board is new. */
static void
ask (NimTalk *self, int step)
{
  const NimSlide *slide = nim_talk_peek_cue (self)->slide;
  NimScript *script = g_atomic_rc_box_new0 (NimScript);

  forget_screen (self);
  forget_script (self);
  script->position = nim_position_ref (nim_game_get_position (get_game (self)));
  /* A lesson may not have come to the theory yet. */
  script->reveal = slide != NULL ? slide->reveal : NIM_REVEAL_ANSWER;
  nim_solver_run_async (write_script, script, release_script, nim_cancel_and_renew (&self->job),
                        on_script, self);

  self->step = step;
}

/* The speaker has gone elsewhere, and the steps that were waiting no longer mean anything. */
static void
start_over (NimTalk *self)
{
  self->owed = 0;
  settle (self);
}

static void
start_game (NimTalk *self, NimPosition *position)
{
  g_autoptr (NimGame) game = nim_game_new (position, NIM_OPPONENT_NONE, NIM_PLAYER_ONE);

  g_clear_object (&self->state);
  self->state = nim_play_state_new (game);
  g_signal_connect_object (self->state, "changed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
}

/* The play state's own signal would come while the script is still that of the position before. */
static void
change_game (NimTalk *self, const NimMove *move)
{
  g_signal_handlers_block_by_func (self->state, emit_changed, self);
  if (move != NULL) {
    nim_game_play (get_game (self), move, NULL);
  } else {
    nim_game_undo (get_game (self));
    nim_game_truncate (get_game (self));
  }
  g_signal_handlers_unblock_by_func (self->state, emit_changed, self);
}

const NimMove *
nim_talk_get_saved_move (NimTalk *self)
{
  const NimSlide *slide = nim_talk_peek_cue (self)->slide;

  if (slide == NULL || slide->moves == NULL || self->strayed ||
      nim_game_get_played (get_game (self)) >= slide->played)
    return NULL;
  return slide->moves->pdata[nim_game_get_played (get_game (self))];
}

static void
enter (NimTalk *self, guint cue, int step)
{
  const NimCue *entered = self->cues->pdata[cue];

  self->cue = cue;
  self->strayed = FALSE;
  if (entered->slide == NULL) {
    forget_screen (self);
    forget_script (self);
    g_clear_object (&self->state);
    self->step = step;
    return;
  }

  start_game (self, entered->slide->position);
  while (step == STEP_LAST && nim_talk_get_saved_move (self) != NULL)
    change_game (self, nim_talk_get_saved_move (self));
  ask (self, step);
}

void
nim_talk_go_to (NimTalk *self, guint cue)
{
  g_return_if_fail (cue < self->cues->len);

  enter (self, cue, 0);
  start_over (self);
}

static gboolean
has_moved (NimTalk *self)
{
  return self->state != NULL && nim_game_get_played (get_game (self)) > 0;
}

static void
take_back (NimTalk *self)
{
  const NimSlide *slide = nim_talk_peek_cue (self)->slide;

  if (!has_moved (self)) {
    enter (self, self->cue, 0);
    return;
  }

  change_game (self, NULL);
  if (slide != NULL && nim_game_get_position (get_game (self)) == slide->position)
    self->strayed = FALSE;
  ask (self, 0);
}

gboolean
nim_talk_can_step (NimTalk *self, int direction)
{
  if (direction < 0)
    return self->step != 0 || self->cue > 0 || self->strayed || has_moved (self);
  return self->cue + 1 < self->cues->len || self->step + 1 != count_screens (self);
}

static void
find_step (NimTalk *self)
{
  guint moves;

  if (self->step == STEP_WINNING_MOVES && self->script != NULL &&
      nim_steps_find (self->script->steps, NIM_STEP_WINNING_MOVES, &moves))
    self->step = (int) moves + 1;
  else
    self->step = count_screens (self) - 1;
}

/* Returns FALSE if that has to wait for the script. */
static gboolean
take_step (NimTalk *self, int direction)
{
  const NimMove *saved = self->step == 0 ? nim_talk_get_saved_move (self) : NULL;

  if (direction > 0 && saved != NULL) {
    change_game (self, saved);
    ask (self, 0);
  } else if (direction < 0 && self->step == 0) {
    if (self->strayed || has_moved (self))
      take_back (self);
    else if (self->cue > 0)
      enter (self, self->cue - 1, STEP_LAST);
  } else if (count_screens (self) == 0) {
    return FALSE;
  } else if (self->step + direction < count_screens (self)) {
    forget_screen (self);
    self->step += direction;
  } else if (self->cue + 1 < self->cues->len) {
    enter (self, self->cue + 1, 0);
  }

  return TRUE;
}

/* Takes the steps that are owed, as far as the script is known. */
static void
settle (NimTalk *self)
{
  for (int direction = CLAMP (self->owed, -1, 1);; self->owed -= direction) {
    if (self->step < 0 && count_screens (self) > 0)
      find_step (self);
    if (self->owed == 0 || !take_step (self, direction))
      break;
  }

  emit_changed (self);
}

void
nim_talk_step (NimTalk *self, int direction)
{
  self->owed += direction;
  settle (self);
}

void
nim_talk_reveal (NimTalk *self)
{
  forget_screen (self);
  self->step = STEP_WINNING_MOVES;
  start_over (self);
}

NimPosition *
nim_talk_get_position (NimTalk *self)
{
  g_autoptr (NimScreen) screen = nim_talk_dup_plain_screen (self);

  /* The game, the script or the cue holds it too. */
  return screen->frame != NULL ? screen->frame->position : NULL;
}

const char *
nim_talk_get_lock (NimTalk *self)
{
  g_autoptr (NimScreen) screen = nim_talk_dup_plain_screen (self);

  if (screen->frame == NULL || screen->frame->bundled)
    return _ ("Go to a step with loose matches to make a move");
  if (nim_position_is_over (screen->frame->position))
    return _ ("The game is over");
  return nim_computer_is_busy (self->computer) ? _ ("It is the computer’s move") : NULL;
}

/* Makes the position on show the one that the game is at. */
static void
stray (NimTalk *self)
{
  g_autoptr (NimPosition) shown = nim_position_ref (nim_talk_get_position (self));

  if (self->state == NULL || !nim_position_equal (shown, nim_game_get_position (get_game (self))))
    start_game (self, shown);
  self->strayed = TRUE;
}

void
nim_talk_play (NimTalk *self, const NimMove *move)
{
  g_autoptr (GError) error = NULL;

  if (nim_talk_get_lock (self) != NULL) {
    nim_talk_refuse (self, nim_talk_get_lock (self));
  } else if (!nim_move_check (move, nim_talk_get_position (self), &error)) {
    nim_talk_refuse (self, error->message);
  } else {
    stray (self);
    change_game (self, move);
    ask (self, 0);
    start_over (self);
  }
}

static void
on_computer_moved (gpointer owner, const NimMove *move, gboolean make)
{
  NimTalk *self = owner;

  if (make) {
    nim_talk_play (self, move);
  } else if (move != NULL) {
    emit_changed (self);
  } else {
    nim_computer_stop (self->computer);
    nim_talk_refuse (self, _ ("The computer can find no move"));
  }
}

gboolean
nim_talk_can_reply (NimTalk *self)
{
  return nim_talk_get_position (self) != NULL && !nim_computer_is_busy (self->computer) &&
         !nim_position_is_over (nim_talk_get_position (self));
}

void
nim_talk_reply (NimTalk *self)
{
  g_return_if_fail (nim_talk_can_reply (self));

  stray (self);
  ask (self, 0);
  nim_computer_start (self->computer, NIM_OPPONENT_PERFECT, nim_talk_get_position (self));
  start_over (self);
}

void
nim_talk_set_position (NimTalk *self, NimPosition *position)
{
  start_game (self, position);
  self->strayed = TRUE;
  ask (self, 0);
  start_over (self);
}

gboolean
nim_talk_has_strayed (NimTalk *self)
{
  return self->strayed;
}

void
nim_talk_undo (NimTalk *self)
{
  take_back (self);
  start_over (self);
}

static void
on_refusal_read (gpointer data)
{
  NimTalk *self = data;

  self->refusal_timer = 0;
  g_clear_pointer (&self->refusal, g_free);
  emit_changed (self);
}

void
nim_talk_refuse (NimTalk *self, const char *reason)
{
  g_free (self->refusal);
  self->refusal = g_strdup (reason);
  g_clear_handle_id (&self->refusal_timer, g_source_remove);
  self->refusal_timer = g_timeout_add_once (REFUSAL_MS, on_refusal_read, self);
  emit_changed (self);
}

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

guint
nim_talk_get_step (NimTalk *self, guint *index)
{
  int length = count_screens (self);

  *index = length > 0 ? (guint) self->step : 0;
  return (guint) length;
}

static void
nim_talk_finalize (GObject *object)
{
  NimTalk *self = NIM_TALK (object);

  forget_screen (self);
  forget_script (self);
  nim_computer_free (self->computer);
  g_clear_object (&self->state);
  g_clear_pointer (&self->frozen, nim_screen_unref);
  g_ptr_array_unref (self->cues);

  G_OBJECT_CLASS (nim_talk_parent_class)->finalize (object);
}

static void
nim_talk_class_init (NimTalkClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nim_talk_finalize;

  changed_signal = g_signal_new ("changed", NIM_TYPE_TALK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
nim_talk_init (NimTalk *self)
{
  self->computer = nim_computer_new (on_computer_moved, self);
}

NimTalk *
nim_talk_new (GPtrArray *cues, guint first)
{
  NimTalk *self = g_object_new (NIM_TYPE_TALK, NULL);

  self->cues = cues;
  nim_talk_go_to (self, first);
  return self;
}
