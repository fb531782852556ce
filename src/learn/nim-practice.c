#include "learn/nim-practice.h"

#include <glib/gi18n.h>

#include "base/nim-random.h"
#include "base/nim-text.h"

/* A miss returns this many places later, so that another exercise comes between. */
#define RETURN_GAP 2U
#define TRIES_FOR_A_NEW_POSITION 6

typedef struct {
  NimMiss miss;
  guint earliest_place;
} Return;

NimPractice *
nim_practice_new (NimProgress *progress, guint32 seed)
{
  NimPractice *self = g_new0 (NimPractice, 1);

  self->progress = g_object_ref (progress);
  self->random = g_rand_new_with_seed (seed);
  self->returns = g_array_new (FALSE, FALSE, sizeof (Return));
  return self;
}

static void
forget_attempt (NimPractice *self)
{
  if (self->attempt != NULL)
    g_signal_handlers_disconnect_by_data (self->attempt, self);
  g_clear_object (&self->attempt);
}

static void
forget_set (NimPractice *self)
{
  for (guint i = 0; i < NIM_SET_SIZE; i++) {
    g_clear_pointer (&self->exercises[i].position, nim_position_unref);
    g_free (self->exercises[i].question);
    g_free (self->exercises[i].why);
    self->exercises[i] = (NimExercise){ 0 };
  }
  g_array_set_size (self->returns, 0);
  self->place = 0;
  self->is_over = FALSE;
}

void
nim_practice_free (NimPractice *self)
{
  forget_attempt (self);
  forget_set (self);
  g_clear_pointer (&self->task, nim_task_free);
  g_array_unref (self->returns);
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

static gboolean
is_same_miss (NimMiss a, NimMiss b)
{
  return a.drill == b.drill && a.mistake == b.mistake;
}

/* The topic's stored misses. Each is the id of a drill and then that of a mistake, which may be
 * empty or, at the end of the list, left out. */
static GArray *
load_misses (const NimPractice *self)
{
  g_auto (GStrv) ids = nim_progress_dup_missed (self->progress, self->topic->id);
  guint n_ids = ids != NULL ? g_strv_length (ids) : 0;
  GArray *misses = g_array_new (FALSE, FALSE, sizeof (NimMiss));

  for (guint i = 0; i < n_ids; i += 2) {
    for (const NimDrill *drill = self->topic->drills; drill->id != NULL; drill++) {
      if (g_str_equal (drill->id, ids[i]))
        g_array_append_vals (misses, &(NimMiss){ drill, nim_mistake_find (ids[i + 1]) }, 1);
    }
  }

  return misses;
}

static void
add_ids (GPtrArray *ids, NimMiss miss)
{
  g_ptr_array_add (ids, (gpointer) miss.drill->id);
  g_ptr_array_add (ids, (gpointer) (miss.mistake != NULL ? miss.mistake->id : ""));
}

/* Moves the score by @change, and stores @miss if it is @still_missed, or else forgets it. */
static void
save (NimPractice *self, int change, NimMiss miss, gboolean still_missed)
{
  int score = (int) MIN (nim_progress_get_score (self->progress, self->topic->id), NIM_MASTERY);
  g_autoptr (GArray) misses = load_misses (self);
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();

  for (guint i = 0; i < misses->len; i++) {
    if (!is_same_miss (g_array_index (misses, NimMiss, i), miss))
      add_ids (ids, g_array_index (misses, NimMiss, i));
  }
  if (still_missed)
    add_ids (ids, miss);

  g_ptr_array_add (ids, NULL);
  nim_progress_set_topic (self->progress, self->topic->id,
                          (guint) CLAMP (score + change, 0, (int) NIM_MASTERY),
                          ids->len > 1 ? (const char *const *) ids->pdata : NULL);
}

/* What to come back to if @exercise was missed. */
static NimMiss
get_miss (const NimExercise *exercise)
{
  return (NimMiss){ exercise->kind.drill,
                    exercise->mistake != NULL ? exercise->mistake : exercise->kind.mistake };
}

static void
plan_return (NimPractice *self, NimMiss miss, guint earliest_place)
{
  for (guint i = 0; i < self->returns->len; i++) {
    if (is_same_miss (g_array_index (self->returns, Return, i).miss, miss))
      return;
  }

  g_array_append_vals (self->returns, &(Return){ miss, earliest_place }, 1);
}

static void
note_miss (NimPractice *self, NimExerciseVerdict verdict)
{
  NimExercise *exercise = &self->exercises[self->place];

  exercise->verdict = verdict;
  plan_return (self, get_miss (exercise), self->place + RETURN_GAP);
  save (self, verdict == NIM_EXERCISE_SKIPPED ? 0 : -1, get_miss (exercise), TRUE);
}

/* What was missed in this set stays stored even so, to be tried once more in the next. */
static void
note_success (NimPractice *self)
{
  NimExercise *exercise = &self->exercises[self->place];
  gboolean missed_in_this_set = FALSE;

  exercise->verdict = NIM_EXERCISE_UNAIDED;
  for (NimExercise *earlier = self->exercises; exercise->is_return && earlier < exercise;
       earlier++) {
    if (earlier->verdict != NIM_EXERCISE_UNAIDED &&
        is_same_miss (get_miss (earlier), exercise->kind)) {
      earlier->mended = TRUE;
      missed_in_this_set = TRUE;
    }
  }
  save (self, 1, exercise->is_return ? exercise->kind : (NimMiss){ 0 }, missed_in_this_set);
}

static char *
dup_why (const NimFeedback *feedback)
{
  const char *why = feedback->mistake != NULL ? _ (feedback->mistake->description) : feedback->text;

  if (feedback->answer.kind != NIM_ANSWER_NUMBER)
    return g_strdup (why);
  /* Translators: a number, and a sentence or two on why it is wrong. */
  return g_strdup_printf (_ ("You answered %s. %s"), NIM_NUMBER (feedback->answer.count), why);
}

static void
score_attempt (NimPractice *self)
{
  const NimFeedback *feedback = nim_attempt_get_feedback (self->attempt);
  NimExercise *exercise = &self->exercises[self->place];

  if (exercise->verdict != NIM_EXERCISE_OPEN)
    return;

  if (feedback->tone == NIM_TONE_WRONG) {
    exercise->mistake = feedback->mistake;
    exercise->why = dup_why (feedback);
    note_miss (self, NIM_EXERCISE_WRONG);
  } else if (!feedback->flawless) {
    note_miss (self, NIM_EXERCISE_HELPED);
  } else if (feedback->done) {
    note_success (self);
  }
}

/* Once one of two answers is known to be wrong, there is nothing left to ask. */
static void
stop_after_guess (NimAttempt *attempt)
{
  const NimFeedback *feedback = nim_attempt_get_feedback (attempt);

  if (feedback->guessed && !feedback->stopped)
    nim_attempt_stop (attempt);
}

/* The first return that is due, or else any drill that @level allows. */
static NimExercise
choose_exercise (NimPractice *self, guint level)
{
  const NimDrill *drills = self->topic->drills;
  guint allowed = 0;

  for (guint i = 0; i < self->returns->len; i++) {
    Return due = g_array_index (self->returns, Return, i);

    if (due.earliest_place <= self->place) {
      g_array_remove_index (self->returns, i);
      return (NimExercise){ .kind = due.miss, .is_return = TRUE };
    }
  }

  for (const NimDrill *drill = drills; drill->id != NULL; drill++)
    allowed += drill->least_level <= level;
  return (NimExercise){ .kind.drill = &drills[nim_random_below (self->random, allowed)] };
}

/* The same position twice running would look like a fault. An older one is dealt again only once,
 * because some topics have very few positions that show up a mistake. */
static gboolean
should_deal_again (const NimPractice *self, int tries)
{
  for (guint i = 0; i < self->place; i++) {
    if (nim_position_equal (self->exercises[i].position, self->task->spec.position) &&
        tries < (i + 1 == self->place ? TRIES_FOR_A_NEW_POSITION : 2))
      return TRUE;
  }

  return FALSE;
}

static void
deal (NimPractice *self)
{
  guint level = nim_topic_get_level (self->topic, self->progress);
  NimExercise *exercise = &self->exercises[self->place];
  int tries = 0;

  *exercise = choose_exercise (self, level);
  forget_attempt (self);
  do {
    g_clear_pointer (&self->task, nim_task_free);
    self->task = nim_drill_new_task (exercise->kind.drill, level, exercise->kind.mistake,
                                     self->random, NULL);
  } while (should_deal_again (self, ++tries));

  self->attempt = nim_attempt_new (self->task);
  exercise->position = nim_position_ref (self->task->spec.position);
  exercise->question = g_strdup (nim_attempt_get_prompt (self->attempt)->question);
  g_signal_connect_swapped (self->attempt, "notify::step", G_CALLBACK (score_attempt), self);
  g_signal_connect (self->attempt, "notify::step", G_CALLBACK (stop_after_guess), NULL);
}

void
nim_practice_start_set (NimPractice *self, const NimTopic *topic)
{
  g_autoptr (GArray) misses = NULL;

  forget_set (self);
  self->topic = topic;
  misses = load_misses (self);
  for (guint i = 0; i < misses->len; i++)
    plan_return (self, g_array_index (misses, NimMiss, i), MIN (i * RETURN_GAP, NIM_SET_SIZE / 2));
  deal (self);
}

void
nim_practice_next (NimPractice *self)
{
  g_return_if_fail (self->topic != NULL && !self->is_over);

  if (self->exercises[self->place].verdict == NIM_EXERCISE_OPEN)
    note_miss (self, NIM_EXERCISE_SKIPPED);

  self->is_over = self->place + 1 == NIM_SET_SIZE;
  if (!self->is_over) {
    self->place++;
    deal (self);
  }
}

guint
nim_practice_count_unaided (const NimPractice *self)
{
  guint count = 0;

  for (guint i = 0; i < NIM_SET_SIZE; i++)
    count += self->exercises[i].verdict == NIM_EXERCISE_UNAIDED;
  return count;
}

const NimTopic *
nim_practice_suggest_topic (const NimPractice *self)
{
  g_autoptr (GArray) misses = load_misses (self);
  guint n_topics;
  const NimTopic *topics = nim_topics_list (&n_topics);

  if (misses->len > 0)
    return self->topic;

  for (const NimTopic *topic = self->topic; topic < topics + n_topics; topic++) {
    if (!nim_topic_is_mastered (topic, self->progress))
      return topic;
  }

  return self->topic;
}

const char *
nim_practice_suggest_lesson (const NimPractice *self, const NimMistake *mistake)
{
  return mistake != NULL && mistake->lesson != NULL ? mistake->lesson : self->topic->lesson;
}
