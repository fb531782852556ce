/* What an attempt asks, says and shows. The learner's turns have a file of their own. */

#include "base/nim-text.h"
#include "learn/nim-attempt-private.h"
#include "learn/nim-attempt-turns.h"

G_DEFINE_FINAL_TYPE_WITH_PRIVATE (NimAttempt, nim_attempt, NIM_TYPE_BOARD_STATE)

enum {
  PROP_QUESTION = 1,
  PROP_DONE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

NimAttemptPrivate *
nim_attempt_get_private (NimAttempt *self)
{
  return nim_attempt_get_instance_private (self);
}

void
nim_attempt_keep_task (NimAttempt *self, NimTask *task)
{
  g_return_if_fail (task == self->task);

  nim_attempt_get_private (self)->own_task = task;
}

const NimTask *
nim_attempt_get_task (NimAttempt *self)
{
  return self->task;
}

NimPosition *
nim_attempt_get_position (NimAttempt *self)
{
  return self->position;
}

const NimGrid *
nim_attempt_get_grid (NimAttempt *self)
{
  return self->grid;
}

const NimPrompt *
nim_attempt_get_prompt (NimAttempt *self)
{
  return &nim_attempt_get_private (self)->prompt;
}

const NimFeedback *
nim_attempt_get_feedback (NimAttempt *self)
{
  return &nim_attempt_get_private (self)->feedback;
}

static gboolean
needs_misere_warning (NimAttempt *self)
{
  return self->position != NULL && self->position->misere && !self->task->klass->states_terms;
}

void
nim_attempt_ask (NimAttempt *self, const char *format, ...)
{
  NimAttemptPrivate *priv = nim_attempt_get_private (self);
  g_autofree char *own = NULL;
  const char *words;
  va_list arguments;

  va_start (arguments, format);
  own = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  words = self->task->question != NULL ? self->task->question : own;
  g_free (priv->prompt.question);
  priv->prompt.question = needs_misere_warning (self)
                              ? g_strjoin (" ", _ ("The last match loses."), words, NULL)
                              : g_strdup (words);
  priv->nudged = FALSE;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_QUESTION]);
}

void
nim_attempt_offer (NimAttempt *self, const char *choice)
{
  g_ptr_array_add (nim_attempt_get_private (self)->prompt.choices, g_strdup (choice));
}

void
nim_attempt_offer_numbers (NimAttempt *self, guint64 most)
{
  for (guint64 number = 0; number <= most; number++)
    nim_attempt_offer (self, NIM_NUMBER (number));
}

void
nim_attempt_offer_to_read_on (NimAttempt *self, const char *choice)
{
  nim_attempt_offer (self, choice);
  nim_attempt_get_private (self)->prompt.reads_on = TRUE;
  nim_attempt_ask (self, _ ("Go on when you’re ready."));
}

void
nim_attempt_clear_prompt (NimAttempt *self)
{
  NimPrompt *prompt = &nim_attempt_get_private (self)->prompt;

  g_ptr_array_set_size (prompt->choices, 0);
  *prompt = (NimPrompt){ .question = prompt->question, .choices = prompt->choices };
}

void
nim_attempt_fix_rows (NimAttempt *self, guint rows)
{
  nim_attempt_get_private (self)->prompt.fixed_rows = rows;
}

void
nim_attempt_accept (NimAttempt *self, NimInputs inputs)
{
  nim_attempt_get_private (self)->prompt.inputs |= inputs;
}

void
nim_attempt_say (NimAttempt *self, NimTone tone, char *title, char *text)
{
  NimFeedback *feedback = &nim_attempt_get_private (self)->feedback;

  g_free (feedback->title);
  g_free (feedback->text);
  feedback->tone = tone;
  feedback->title = title;
  feedback->text = text;
  feedback->is_invitation = FALSE;
  feedback->flawless = feedback->flawless && tone != NIM_TONE_WRONG;
}

void
nim_attempt_report (NimAttempt *self, char *title, char *text)
{
  nim_attempt_say (self, NIM_TONE_NEUTRAL, title, text);
}

void
nim_attempt_invite (NimAttempt *self, const char *how)
{
  nim_attempt_report (self, g_strdup (_ ("Your move")), g_strdup (how));
  nim_attempt_get_private (self)->feedback.is_invitation = TRUE;
}

void
nim_attempt_give_hint (NimAttempt *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  nim_attempt_report (self, g_strdup (_ ("Here’s a hint")), g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

void
nim_attempt_note_help (NimAttempt *self)
{
  nim_attempt_get_private (self)->feedback.flawless = FALSE;
}

void
nim_attempt_set_done (NimAttempt *self, gboolean done)
{
  if (nim_attempt_get_private (self)->feedback.done == done)
    return;

  nim_attempt_get_private (self)->feedback.done = done;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DONE]);
}

void
nim_attempt_finish (NimAttempt *self, char *title, char *text)
{
  const NimFeedback *feedback = nim_attempt_get_feedback (self);
  const char *closing = self->task->done;
  g_autofree char *reason = text;

  if (closing == NULL)
    text = g_steal_pointer (&reason);
  else if (feedback->was_shown && feedback->answer.shown &&
           feedback->answer.kind == NIM_ANSWER_MOVE)
    text = g_strjoin (" ", reason, closing, NULL);
  else
    text = g_strdup (closing);

  nim_attempt_say (self, NIM_TONE_RIGHT, title, text);
  nim_attempt_set_done (self, TRUE);
}

void
nim_attempt_finish_game (NimAttempt *self, const char *praise)
{
  nim_attempt_get_private (self)->feedback.won_game = TRUE;
  if (!nim_attempt_get_feedback (self)->was_shown) {
    nim_attempt_finish (self, g_strdup (_ ("You won")), g_strdup (praise));
    return;
  }

  nim_attempt_report (self, g_strdup (_ ("You won, with some help")),
                      g_strdup (_ ("Next time, see if you can find all the moves yourself.")));
  nim_attempt_set_done (self, TRUE);
}

NimFrame *
nim_attempt_new_frame (NimAttempt *self, NimPosition *position, NimShow show)
{
  const NimFrameSpec *spec = &self->task->spec;
  NimFrame *frame = nim_frame_new (position);

  nim_frame_keep_room (frame, self->task->room);
  if (spec->position != NULL)
    nim_frame_keep_room (frame, nim_position_get_longest_row (spec->position));
  frame->split = spec->split;
  nim_frame_spec_show (frame, show);

  return frame;
}

NimFrame *
nim_attempt_show (NimAttempt *self, NimPosition *position, NimShow show)
{
  NimFrame *frame = nim_attempt_new_frame (self, position, show);

  g_clear_pointer (&self->frame, nim_frame_unref);
  self->frame = frame;
  return frame;
}

NimFrame *
nim_attempt_reset_board (NimAttempt *self)
{
  nim_board_state_set_game (NIM_BOARD_STATE (self), NULL);
  return nim_attempt_show (self, self->position, self->task->spec.show);
}

void
nim_attempt_take_position (NimAttempt *self, NimPosition *position)
{
  g_clear_pointer (&self->position, nim_position_unref);
  self->position = position;
  nim_attempt_reset_board (self);
}

NimFrame *
nim_attempt_show_spec (NimAttempt *self, const NimFrameSpec *spec)
{
  g_clear_pointer (&self->frame, nim_frame_unref);
  self->frame = nim_frame_spec_to_frame (spec);
  return self->frame;
}

static NimStep *
nim_attempt_describe (NimBoardState *state)
{
  NimAttempt *self = NIM_ATTEMPT (state);
  const NimFeedback *feedback = nim_attempt_get_feedback (self);

  if (nim_board_state_is_busy (state) && nim_attempt_get_game (self) != NULL)
    return nim_attempt_describe_game (self);
  return nim_step_new ("task", g_strdup (feedback->title), g_strdup (feedback->text),
                       self->frame != NULL ? nim_frame_ref (self->frame) : NULL);
}

static const char *
nim_attempt_find_lock (NimBoardState *state)
{
  NimAttemptPrivate *priv = nim_attempt_get_private (NIM_ATTEMPT (state));

  if (!nim_attempt_can_answer (NIM_ATTEMPT (state)))
    return _ ("This question is over");
  if ((priv->prompt.inputs & NIM_INPUT_SIZES) != 0)
    return _ ("Use the − and + buttons to change a row");
  if ((priv->prompt.inputs & NIM_INPUT_ANY_MOVE) == 0)
    return _ ("There’s no move to make here. Answer under the question.");
  return NIM_BOARD_STATE_CLASS (nim_attempt_parent_class)->find_lock (state);
}

static void
nim_attempt_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_QUESTION)
    g_value_set_string (value, nim_attempt_get_private (NIM_ATTEMPT (object))->prompt.question);
  else
    g_value_set_boolean (value, nim_attempt_get_private (NIM_ATTEMPT (object))->feedback.done);
}

static void
nim_attempt_finalize (GObject *object)
{
  NimAttempt *self = NIM_ATTEMPT (object);
  NimAttemptPrivate *priv = nim_attempt_get_private (self);

  g_ptr_array_unref (self->found);
  g_free (self->handwork);
  g_clear_pointer (&self->frame, nim_frame_unref);
  g_clear_pointer (&self->grid, nim_grid_free);
  g_clear_pointer (&self->position, nim_position_unref);
  nim_solver_free (self->solver);
  g_free (priv->prompt.question);
  g_ptr_array_unref (priv->prompt.choices);
  g_free (priv->feedback.title);
  g_free (priv->feedback.text);
  g_clear_pointer (&priv->own_task, nim_task_free);

  G_OBJECT_CLASS (nim_attempt_parent_class)->finalize (object);
}

static void
nim_attempt_class_init (NimAttemptClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  NimBoardStateClass *state_class = NIM_BOARD_STATE_CLASS (klass);

  object_class->get_property = nim_attempt_get_property;
  object_class->finalize = nim_attempt_finalize;
  state_class->describe = nim_attempt_describe;
  state_class->find_lock = nim_attempt_find_lock;
  state_class->play = nim_attempt_play;
  state_class->play_illegal = nim_attempt_play_illegal;
  state_class->computer_moved = nim_attempt_end_round;

  properties[PROP_QUESTION] = g_param_spec_string ("question", NULL, NULL, NULL, G_PARAM_READABLE);
  properties[PROP_DONE] = g_param_spec_boolean ("done", NULL, NULL, FALSE, G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
nim_attempt_init (NimAttempt *self)
{
  nim_attempt_get_private (self)->prompt.choices = g_ptr_array_new_with_free_func (g_free);
  nim_attempt_get_private (self)->feedback.flawless = TRUE;
  self->found = g_ptr_array_new_with_free_func ((GDestroyNotify) nim_move_free);
}

NimAttempt *
nim_attempt_new (const NimTask *task)
{
  NimAttempt *self = g_object_new (NIM_TYPE_ATTEMPT, NULL);

  self->task = task;
  self->solver = nim_task_new_solver (task);
  self->position = task->spec.position != NULL ? nim_position_ref (task->spec.position) : NULL;
  nim_attempt_show_spec (self, &task->spec);
  task->klass->start (self);
  return self;
}

NimAttempt *
nim_attempt_new_for_page (const NimPage *page)
{
  NimAttempt *self = nim_attempt_new (page->task);
  g_autoptr (NimAttempt) given =
      page->given_grid != NULL && self->grid == NULL ? nim_attempt_new (page->given_grid) : NULL;

  if (given != NULL)
    self->grid = g_steal_pointer (&given->grid);
  return self;
}
