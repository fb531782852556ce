#include "teach/talk/nim-lesson-run.h"

#include <glib/gi18n.h>

#include "learn/tasks/nim-task-proof.h"

/* A proof, or a page of one's own numbers, has something to say from the start. The first click
 * only puts that in place of the page's words, since a room cannot read both at once. */
static gboolean
click_only_reveals (NimAttempt *attempt, guint turn)
{
  const NimTask *task = nim_attempt_get_task (attempt);

  return turn == 0 && (task->klass->optional || nim_task_as_proof (task) != NULL);
}

static void
take_turn (NimAttempt *attempt, guint turn, NimAnswer answer)
{
  if (!answer.shown)
    nim_attempt_answer (attempt, answer);
  else if (!click_only_reveals (attempt, turn))
    nim_attempt_show_answer (attempt);
}

static NimAttempt *
replay (const NimLessonRun *self)
{
  NimAttempt *attempt = nim_attempt_new_for_page (self->page);

  for (guint turn = 0; turn < self->turns->len; turn++)
    take_turn (attempt, turn, g_array_index (self->turns, NimAnswer, turn));
  nim_board_state_hurry (NIM_BOARD_STATE (attempt));
  return attempt;
}

/* In a game, the move itself is what the speaker needs, and not the wait for its reply. */
static NimStep *
describe_click (NimAttempt *attempt, const NimPosition *before)
{
  NimStep *step = nim_board_state_get_step (NIM_BOARD_STATE (attempt));
  const NimFrame *frame = step->frame;

  if (!nim_board_state_is_busy (NIM_BOARD_STATE (attempt)))
    return nim_step_ref (step);
  return nim_step_new ("move", nim_move_dup_words (frame->move, frame->before, NIM_PHRASE_ORDER),
                       g_strdup (nim_position_equal (frame->before, before)
                                     ? NULL
                                     : _ ("The room has let the win slip, so the board first goes "
                                          "back to where it last had it.")),
                       NULL);
}

/* Clicks through to the end on a copy, to tell the speaker what is to come. */
static void
rehearse (NimLessonRun *self)
{
  g_autoptr (NimAttempt) copy = replay (self);
  const NimFrame *frame = nim_board_state_get_step (NIM_BOARD_STATE (copy))->frame;
  g_autoptr (NimPosition) before = frame != NULL ? nim_position_ref (frame->position) : NULL;
  guint turn = self->turns->len;

  g_clear_pointer (&self->next, nim_step_unref);
  for (; click_only_reveals (copy, turn) || nim_attempt_can_show_answer (copy); turn++) {
    take_turn (copy, turn, (NimAnswer){ .shown = TRUE });
    if (self->next == NULL)
      self->next = describe_click (copy, before);
    nim_board_state_hurry (NIM_BOARD_STATE (copy));
  }
  self->n_screens = turn + 1;
}

NimLessonRun *
nim_lesson_run_new (const NimPage *page)
{
  NimLessonRun *self = g_new0 (NimLessonRun, 1);

  self->page = page;
  self->attempt = nim_attempt_new_for_page (page);
  self->turns = g_array_new (FALSE, FALSE, sizeof (NimAnswer));
  rehearse (self);
  return self;
}

void
nim_lesson_run_free (NimLessonRun *self)
{
  g_object_unref (self->attempt);
  g_array_unref (self->turns);
  g_clear_pointer (&self->next, nim_step_unref);
  g_free (self);
}

static void
add_turn (NimLessonRun *self, NimAnswer answer)
{
  g_array_append_val (self->turns, answer);
  take_turn (self->attempt, self->turns->len - 1, answer);
}

void
nim_lesson_run_go_to (NimLessonRun *self, guint screen)
{
  g_return_if_fail (screen < self->n_screens);

  if (screen < self->turns->len) {
    g_array_set_size (self->turns, screen);
    g_object_unref (self->attempt);
    self->attempt = replay (self);
  }
  while (self->turns->len < screen)
    add_turn (self, (NimAnswer){ .shown = TRUE });
  rehearse (self);
}

void
nim_lesson_run_answer (NimLessonRun *self, NimAnswer answer)
{
  add_turn (self, answer);
  rehearse (self);
}

gboolean
nim_lesson_run_has_own_answer (const NimLessonRun *self)
{
  for (guint turn = 0; turn < self->turns->len; turn++) {
    if (!g_array_index (self->turns, NimAnswer, turn).shown)
      return TRUE;
  }

  return FALSE;
}

/* A room needs to hear what is being proved more than it needs the words that lead up to it. */
static char *
dup_opening (const NimPage *page)
{
  const NimProofTask *proof = nim_task_as_proof (page->task);

  if (proof == NULL || proof->statement == NULL)
    return g_strdup (page->text);
  return g_strjoin (" ", proof->statement, proof->method, NULL);
}

NimStep *
nim_lesson_run_describe (const NimLessonRun *self)
{
  const NimStep *step = nim_board_state_get_step (NIM_BOARD_STATE (self->attempt));

  return nim_step_new (self->page->id, g_strdup (self->page->title),
                       self->turns->len == 0 ? dup_opening (self->page)
                                             : nim_step_dup_sentences (step),
                       step->frame != NULL ? nim_frame_copy (step->frame) : NULL);
}

char *
nim_lesson_run_dup_question (const NimLessonRun *self)
{
  const NimPrompt *prompt = nim_attempt_get_prompt (self->attempt);
  GString *question;

  if (self->turns->len == 0 && nim_task_as_proof (self->page->task) != NULL)
    return NULL;
  /* A step that asks nothing has only its Next, and that is on the clicker. */
  if (!nim_attempt_can_help (self->attempt) && (prompt->inputs & NIM_INPUT_SIZES) == 0)
    return NULL;

  question = g_string_new (prompt->question);
  for (guint i = 0; prompt->choices->len > 1 && i < prompt->choices->len; i++)
    g_string_append_printf (question, "%s○\u00a0%s", i == 0 ? "\n" : "\u2003",
                            (char *) prompt->choices->pdata[i]);
  return g_string_free (question, FALSE);
}
