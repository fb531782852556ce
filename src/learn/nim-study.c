#include "learn/nim-study.h"

#include "learn/nim-task-reader.h"

const NimPage *
nim_study_get_page (const NimStudy *self)
{
  return self->stage == NIM_STUDY_PAGE ? self->lesson->pages->pdata[self->index] : NULL;
}

static const NimTask *
get_written_task (const NimStudy *self)
{
  return self->stage == NIM_STUDY_PAGE ? nim_study_get_page (self)->task
                                       : self->lesson->check->pdata[self->index];
}

gboolean
nim_study_has_left_the_text (const NimStudy *self)
{
  return self->attempt != NULL && !get_written_task (self)->is_dealt &&
         nim_attempt_get_task (self->attempt) != get_written_task (self);
}

gboolean
nim_study_can_deal (const NimStudy *self)
{
  return get_written_task (self)->recipe != NULL;
}

/* Where there is no other position to deal, the check will tell whether the page has sunk in. */
static gboolean
must_be_earned (const NimStudy *self)
{
  return self->stage == NIM_STUDY_CHECK || nim_study_can_deal (self) ||
         self->lesson->check->len == 0;
}

static NimFlame
grade (const NimStudy *self)
{
  const NimFeedback *feedback = nim_attempt_get_feedback (self->attempt);

  if (!feedback->done || ((feedback->was_shown || feedback->guessed) && must_be_earned (self)))
    return NIM_FLAME_NONE;
  return feedback->flawless ? NIM_FLAME_LIT : NIM_FLAME_OUTLINE;
}

gboolean
nim_study_can_retry (const NimStudy *self)
{
  const NimFeedback *feedback =
      self->attempt != NULL ? nim_attempt_get_feedback (self->attempt) : NULL;

  return feedback != NULL && (feedback->done || feedback->stopped) &&
         grade (self) == NIM_FLAME_NONE && !(self->stage == NIM_STUDY_CHECK && self->has_retried);
}

NimFlame
nim_study_get_flame (const NimStudy *self)
{
  const NimLesson *lesson = self->lesson;
  NimFlame least = NIM_FLAME_LIT;
  NimFlame most = NIM_FLAME_NONE;

  for (guint i = 0; i < lesson->check->len; i++)
    least = MIN (least, self->marks[i]);
  if (lesson->check->len > 0)
    return least;

  for (guint i = 0; i < lesson->pages->len; i++) {
    NimFlame flame = nim_progress_get_page_flame (self->progress, lesson, i);

    most = MAX (most, flame);
    if (!((const NimPage *) lesson->pages->pdata[i])->task->klass->optional)
      least = MIN (least, flame);
  }
  return MIN (least, most);
}

gboolean
nim_study_is_on_course (const NimStudy *self)
{
  for (guint i = 0; i < self->index; i++) {
    if (self->marks[i] != NIM_FLAME_LIT)
      return FALSE;
  }

  return TRUE;
}

guint
nim_study_count_right_answers (const NimStudy *self)
{
  guint count = 0;

  for (guint i = 0; i < self->lesson->check->len; i++)
    count += self->marks[i] != NIM_FLAME_NONE;
  return count;
}

/* Once one of two answers is known to be wrong, giving the other proves nothing. */
static gboolean
has_used_its_try (const NimStudy *self)
{
  const NimFeedback *feedback = nim_attempt_get_feedback (self->attempt);

  if (feedback->tone != NIM_TONE_WRONG)
    return FALSE;
  return self->stage == NIM_STUDY_CHECK || (feedback->guessed && nim_study_can_deal (self));
}

static void
on_step (NimStudy *self)
{
  if (!nim_attempt_get_feedback (self->attempt)->stopped && has_used_its_try (self))
    nim_attempt_stop (self->attempt);
}

static void
on_done (NimStudy *self)
{
  const NimChallenge *challenge = get_written_task (self)->challenge;
  NimFlame flame = grade (self);

  if (flame == NIM_FLAME_NONE)
    return;

  if (challenge != NULL)
    nim_record_add_try (self->record, challenge, flame);
  if (self->stage == NIM_STUDY_CHECK)
    self->marks[self->index] = flame;
  else
    nim_progress_earn_page (self->progress, self->lesson, self->index, flame);
  nim_progress_earn (self->progress, self->lesson, nim_study_get_flame (self));
}

static void
drop_attempt (NimStudy *self)
{
  if (self->attempt != NULL)
    g_signal_handlers_disconnect_by_data (self->attempt, self);
  g_clear_object (&self->attempt);
}

static void
begin_attempt (NimStudy *self, gboolean is_retry)
{
  const NimTask *written = get_written_task (self);
  const NimTask *last = is_retry ? nim_attempt_get_task (self->attempt) : NULL;
  NimTask *dealt = NULL;
  NimPage page = { .task = (NimTask *) written };

  if (is_retry || written->is_dealt)
    dealt = nim_task_deal (written, last != NULL ? last->spec.position : NULL, self->random);
  if (dealt != NULL)
    page.task = dealt;
  if (self->stage == NIM_STUDY_PAGE)
    page.given_grid = nim_study_get_page (self)->given_grid;

  drop_attempt (self);
  self->is_retry = is_retry;
  self->attempt = nim_attempt_new_for_page (&page);
  if (is_retry)
    nim_attempt_note_help (self->attempt);
  if (dealt != NULL)
    nim_attempt_keep_task (self->attempt, dealt);

  g_signal_connect_swapped (self->attempt, "notify::step", G_CALLBACK (on_step), self);
  g_signal_connect_swapped (self->attempt, "notify::done", G_CALLBACK (on_done), self);
  on_done (self);
}

void
nim_study_retry (NimStudy *self)
{
  g_return_if_fail (nim_study_can_retry (self));

  self->has_retried = TRUE;
  begin_attempt (self, TRUE);
}

void
nim_study_go_to (NimStudy *self, guint place)
{
  gboolean is_check = place == self->lesson->pages->len;

  g_return_if_fail (is_check ? self->lesson->check->len > 0 : place < self->lesson->pages->len);

  self->stage = is_check ? NIM_STUDY_CHECK : NIM_STUDY_PAGE;
  self->index = is_check ? 0 : place;
  self->has_retried = FALSE;
  memset (self->marks, 0, sizeof self->marks);
  nim_progress_set_place (self->progress, self->lesson, place);
  begin_attempt (self, FALSE);
}

/* A lesson that is done starts from the top next time, and any other where there is work left. */
static void
finish (NimStudy *self)
{
  gboolean is_done = nim_progress_get_flame (self->progress, self->lesson) != NIM_FLAME_NONE;

  drop_attempt (self);
  self->stage = NIM_STUDY_RECAP;
  nim_progress_set_place (self->progress, self->lesson,
                          is_done ? 0 : nim_progress_find_work (self->progress, self->lesson));
}

void
nim_study_go_on (NimStudy *self)
{
  const NimLesson *lesson = self->lesson;
  guint n_places = lesson->pages->len + (lesson->check->len > 0 ? 1 : 0);

  g_return_if_fail (self->stage != NIM_STUDY_RECAP);

  if (self->stage == NIM_STUDY_PAGE && self->index + 1 < n_places) {
    nim_study_go_to (self, self->index + 1);
  } else if (self->stage == NIM_STUDY_CHECK && self->index + 1 < lesson->check->len) {
    self->index++;
    begin_attempt (self, FALSE);
  } else {
    finish (self);
  }
}

gboolean
nim_study_can_go_back (const NimStudy *self)
{
  return self->stage != NIM_STUDY_PAGE || self->index > 0;
}

void
nim_study_go_back (NimStudy *self)
{
  g_return_if_fail (nim_study_can_go_back (self));

  nim_study_go_to (self,
                   (self->stage == NIM_STUDY_PAGE ? self->index : self->lesson->pages->len) - 1);
}

NimStudy *
nim_study_new (const NimLesson *lesson, NimProgress *progress, NimRecord *record, guint32 seed)
{
  NimStudy *self = g_new0 (NimStudy, 1);

  self->lesson = nim_lesson_ref (lesson);
  self->progress = g_object_ref (progress);
  self->record = g_object_ref (record);
  self->random = g_rand_new_with_seed (seed);
  nim_study_go_to (self, nim_progress_get_place (progress, lesson));
  /* Its pages may have been done before flames were kept. */
  nim_progress_earn (progress, lesson, nim_study_get_flame (self));
  return self;
}

void
nim_study_free (NimStudy *self)
{
  drop_attempt (self);
  g_rand_free (self->random);
  g_object_unref (self->record);
  g_object_unref (self->progress);
  nim_lesson_unref (self->lesson);
  g_free (self);
}
