/* What the learner can do in an attempt: answer, look at something, or ask for help. */

#include "learn/nim-attempt-turns.h"

#include "learn/nim-attempt-private.h"

/* Whatever the learner does stands between these two, so that it is reported as one change. */
static void
begin_turn (NimAttempt *self)
{
  g_object_freeze_notify (G_OBJECT (self));
  nim_board_state_hurry (NIM_BOARD_STATE (self));
  nim_board_state_forget_choice (NIM_BOARD_STATE (self));
}

static void
end_turn (NimAttempt *self)
{
  nim_board_state_update (NIM_BOARD_STATE (self));
  g_object_thaw_notify (G_OBJECT (self));
}

static const NimMistake *
diagnose (NimAttempt *self, NimAnswer answer)
{
  NimMistakes followed;

  if (self->task->klass->diagnose == NULL || self->task->theory == NIM_LESSON_LEVEL_NONE)
    return NULL;

  followed = self->task->klass->diagnose (self, answer);
  return nim_mistakes_get_first (self->task->theory == NIM_LESSON_LEVEL_BUNDLES
                                     ? nim_mistakes_keep_for_bundles (followed)
                                     : followed);
}

/* Puts @mistake, if there is one, before what has been said of the wrong answer. */
static void
name_mistake (NimAttempt *self, const NimMistake *mistake)
{
  NimFeedback *feedback = &nim_attempt_get_private (self)->feedback;
  g_autofree char *reason = NULL;
  const char *words;

  feedback->mistake = mistake;
  if (mistake == NULL)
    return;

  words =
      self->task->theory == NIM_LESSON_LEVEL_BUNDLES ? mistake->in_bundles : mistake->description;
  reason = feedback->text;
  feedback->text = g_strjoin (" ", _ (words), reason, NULL);
}

/* A move that fails has no place beside a right answer, and nor has the reply to it. */
static void
wipe_failed_move (NimAttempt *self)
{
  g_autoptr (NimFrame) marked = self->frame != NULL ? nim_frame_ref (self->frame) : NULL;

  for (guint i = 0; marked != NULL && i < marked->marks->len; i++) {
    if (g_array_index (marked->marks, NimMark, i).kind == NIM_MARK_WRONG) {
      nim_frame_unref (self->frame);
      self->frame = nim_frame_copy (marked);
      g_array_set_size (self->frame->marks, 0);
      return;
    }
  }
}

static void
judge (NimAttempt *self, NimAnswer answer)
{
  NimAttemptPrivate *priv = nim_attempt_get_private (self);

  priv->feedback.answer = answer;
  priv->feedback.mistake = NULL;
  if (answer.kind == NIM_ANSWER_MOVE && (priv->prompt.inputs & NIM_INPUT_TRIALS) != 0) {
    nim_attempt_play_round (self, answer);
    return;
  }

  self->task->klass->answer (self, answer);
  priv->feedback.guessed |= priv->feedback.tone == NIM_TONE_WRONG &&
                            answer.kind == NIM_ANSWER_CHOICE && priv->prompt.choices->len == 2;
  if (priv->feedback.tone == NIM_TONE_RIGHT)
    wipe_failed_move (self);
  if (priv->feedback.tone == NIM_TONE_WRONG)
    name_mistake (self, diagnose (self, answer));
  else if (priv->feedback.tone == NIM_TONE_RIGHT || nim_attempt_get_game (self) != NULL)
    priv->nudged = FALSE;
}

static gboolean
is_open (NimAttempt *self)
{
  return !nim_attempt_get_private (self)->feedback.done &&
         !nim_attempt_get_private (self)->feedback.stopped;
}

void
nim_attempt_stop (NimAttempt *self)
{
  nim_attempt_get_private (self)->feedback.stopped = TRUE;
  nim_board_state_update (NIM_BOARD_STATE (self));
}

gboolean
nim_attempt_can_answer (NimAttempt *self)
{
  return is_open (self) || self->task->klass->optional;
}

static gboolean
is_offered (NimAttempt *self, NimAnswer answer)
{
  const NimPrompt *prompt = nim_attempt_get_prompt (self);

  if (answer.kind == NIM_ANSWER_MOVE)
    return (prompt->inputs & NIM_INPUT_ANY_MOVE) != 0;
  if (answer.kind == NIM_ANSWER_TAP)
    return (prompt->inputs & NIM_INPUT_TAPS) != 0 && answer.row < self->position->n_rows &&
           answer.count > 0 && nim_count_digits (answer.count) <= self->frame->n_columns;
  if (answer.kind == NIM_ANSWER_RESIZE)
    return (prompt->inputs & NIM_INPUT_SIZES) != 0 && answer.row < self->position->n_rows &&
           (prompt->fixed_rows >> answer.row & 1) == 0 && answer.count <= self->task->room;
  return answer.kind == NIM_ANSWER_CHOICE ? answer.count < prompt->choices->len
                                          : (prompt->inputs & NIM_INPUT_NUMBER) != 0;
}

void
nim_attempt_answer (NimAttempt *self, NimAnswer answer)
{
  g_return_if_fail (is_offered (self, answer));

  begin_turn (self);
  if (answer.kind == NIM_ANSWER_MOVE) {
    g_autoptr (NimMove) move = nim_answer_dup_move (&answer, self->frame->position);

    nim_board_state_play (NIM_BOARD_STATE (self), move);
  } else if (nim_attempt_can_answer (self)) {
    judge (self, answer);
  }
  end_turn (self);
}

void
nim_attempt_play (NimBoardState *state, const NimMove *move)
{
  begin_turn (NIM_ATTEMPT (state));
  judge (NIM_ATTEMPT (state), nim_answer_for_move (move));
  end_turn (NIM_ATTEMPT (state));
}

/* An illegal move is no answer, but may show a mistake all the same. */
gboolean
nim_attempt_play_illegal (NimBoardState *state, const NimMove *move, const char *reason)
{
  NimAttempt *self = NIM_ATTEMPT (state);
  const NimMistake *mistake = diagnose (self, nim_answer_for_move (move));

  if (mistake == NULL)
    return FALSE;

  begin_turn (self);
  nim_attempt_say (self, NIM_TONE_WRONG, g_strdup (reason), g_strdup (_ ("Choose another move.")));
  name_mistake (self, mistake);
  end_turn (self);
  return TRUE;
}

void
nim_attempt_consider (NimAttempt *self, guint what)
{
  begin_turn (self);
  if (self->task->klass->consider != NULL &&
      (nim_attempt_can_answer (self) || self->task->klass->looks_back))
    self->task->klass->consider (self, what);
  end_turn (self);
}

gboolean
nim_attempt_can_show_answer (NimAttempt *self)
{
  return is_open (self) && self->task->klass->solve != NULL;
}

void
nim_attempt_show_answer (NimAttempt *self)
{
  begin_turn (self);
  if (nim_attempt_can_show_answer (self)) {
    NimAnswer answer = self->task->klass->solve (self);

    answer.shown = TRUE;
    judge (self, answer);
  }
  end_turn (self);
}

gboolean
nim_attempt_can_help (NimAttempt *self)
{
  return is_open (self) && !self->task->klass->optional &&
         !nim_attempt_get_private (self)->prompt.reads_on;
}

gboolean
nim_attempt_has_hinted (NimAttempt *self)
{
  return nim_attempt_get_private (self)->hints_read > 0 || nim_attempt_get_private (self)->nudged;
}

gboolean
nim_attempt_will_show (NimAttempt *self)
{
  return nim_attempt_get_private (self)->hints_read >= self->task->hints->len &&
         nim_attempt_get_private (self)->nudged;
}

/* An author's hints take it for granted that the game can still be won. */
static gboolean
has_let_the_win_slip (NimAttempt *self)
{
  NimGame *game = nim_attempt_get_game (self);

  return game != NULL && self->task->klass->end_round != NULL &&
         nim_attempt_is_lost (self, nim_game_get_position (game));
}

/* An author's hint is about the position in the question, so any trial on the board ends first. */
static void
give_written_hint (NimAttempt *self)
{
  if (nim_attempt_get_game (self) != NULL && self->task->klass->end_round == NULL)
    nim_attempt_reset_board (self);
  nim_attempt_give_hint (
      self, "%s", (char *) self->task->hints->pdata[nim_attempt_get_private (self)->hints_read++]);
}

void
nim_attempt_help (NimAttempt *self)
{
  NimAttemptPrivate *priv = nim_attempt_get_private (self);

  begin_turn (self);
  if (nim_attempt_can_help (self)) {
    priv->feedback.mistake = NULL;
    nim_attempt_note_help (self);
    if (priv->hints_read < self->task->hints->len && !has_let_the_win_slip (self)) {
      give_written_hint (self);
    } else if (!nim_attempt_will_show (self)) {
      self->task->klass->hint (self);
      priv->nudged = TRUE;
    } else {
      priv->feedback.was_shown = TRUE;
      nim_attempt_show_answer (self);
    }
  }
  end_turn (self);
}
