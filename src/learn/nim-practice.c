#include "learn/nim-practice.h"

NimPractice *
nim_practice_new (NimProgress *progress, guint32 seed)
{
  NimPractice *self = g_new0 (NimPractice, 1);

  self->progress = g_object_ref (progress);
  self->random = g_rand_new_with_seed (seed);
  return self;
}

static void
forget_attempt (NimPractice *self)
{
  if (self->attempt != NULL)
    g_signal_handlers_disconnect_by_data (self->attempt, self);
  g_clear_object (&self->attempt);
}

void
nim_practice_free (NimPractice *self)
{
  forget_attempt (self);
  g_clear_pointer (&self->task, nim_task_free);
  g_rand_free (self->random);
  g_object_unref (self->progress);
  g_free (self);
}

guint
nim_topic_get_level (const NimTopic *topic, NimProgress *progress)
{
  return MIN (nim_progress_get_score (progress, topic->id) / NIM_SCORE_FOR_A_LEVEL, NIM_LEVELS - 1);
}

gboolean
nim_topic_is_mastered (const NimTopic *topic, NimProgress *progress)
{
  return nim_progress_get_score (progress, topic->id) >= NIM_MASTERY;
}

/* The drill called @id if there is one, and otherwise any that the level allows. */
static const NimDrill *
choose_drill (NimPractice *self, const char *id, guint level)
{
  const NimDrill *drills = self->topic->drills;
  gint32 allowed = 0;

  for (const NimDrill *drill = drills; drill->id != NULL; drill++) {
    if (g_strcmp0 (drill->id, id) == 0)
      return drill;
    allowed += drill->least_level <= level;
  }

  return &drills[g_rand_int_range (self->random, 0, allowed)];
}

static void
score_attempt (NimPractice *self)
{
  const NimFeedback *feedback = nim_attempt_get_feedback (self->attempt);
  g_auto (GStrv) missed = nim_progress_dup_missed (self->progress, self->topic->id);
  guint score = MIN (nim_progress_get_score (self->progress, self->topic->id), NIM_MASTERY);

  if (self->scored || (feedback->flawless && !feedback->done))
    return;

  self->scored = TRUE;
  self->follows_miss = !feedback->flawless && missed == NULL;
  if (feedback->flawless)
    nim_progress_set_topic (self->progress, self->topic->id, MIN (score + 1, NIM_MASTERY),
                            self->is_return ? NULL : (const char *const *) missed);
  else
    nim_progress_set_topic (
        self->progress, self->topic->id, MAX (score, 1) - 1,
        (const char *[]){ self->drill->id, feedback->mistake != NULL ? feedback->mistake->id : NULL,
                          NULL });
}

void
nim_practice_next (NimPractice *self, const NimTopic *topic)
{
  g_auto (GStrv) missed = nim_progress_dup_missed (self->progress, topic->id);
  g_autoptr (NimTask) previous = g_steal_pointer (&self->task);
  guint level = nim_topic_get_level (topic, self->progress);
  const NimMistake *focus;

  /* One other exercise comes between a miss and its return. */
  self->is_return = missed != NULL && !(self->follows_miss && topic == self->topic);
  self->follows_miss = FALSE;
  self->scored = FALSE;
  self->topic = topic;
  self->drill = choose_drill (self, self->is_return ? missed[0] : NULL, level);
  focus = self->is_return && missed != NULL ? nim_mistake_find (missed[1]) : NULL;
  forget_attempt (self);

  /* The same position twice running would look like a fault. */
  for (int tries = 0; self->task == NULL || (tries < 5 && previous != NULL &&
                                             nim_position_equal (previous->picture.position,
                                                                 self->task->picture.position));
       tries++) {
    g_clear_pointer (&self->task, nim_task_free);
    self->task = nim_drill_create (self->drill, level, focus, self->random, NULL);
  }
  self->attempt = nim_attempt_new (self->task);
  g_signal_connect_swapped (self->attempt, "notify::step", G_CALLBACK (score_attempt), self);
}
