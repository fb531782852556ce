/* Practice, in sets of ten exercises on one topic. A topic's score rises with each exercise that is
 * solved with no wrong answer and no help, and falls with each other; the level follows the score.
 *
 * A missed exercise comes back with new numbers, chosen to show up the same mistake: soon, if the
 * set has room, and again in later sets until it is solved unaided in one. */

#pragma once

#include "learn/nim-attempt.h"
#include "learn/nim-exercises.h"
#include "learn/nim-progress.h"

#define NIM_SET_SIZE 10U
#define NIM_SCORE_FOR_A_LEVEL 3U
#define NIM_MASTERY (NIM_LEVELS * NIM_SCORE_FOR_A_LEVEL)

/* How an exercise went. The first wrong answer or hint settles it. */
typedef enum {
  NIM_EXERCISE_OPEN,
  NIM_EXERCISE_UNAIDED,
  NIM_EXERCISE_WRONG,
  NIM_EXERCISE_HELPED,
  NIM_EXERCISE_SKIPPED,
} NimExerciseVerdict;

/* A kind of exercise to come back to. */
typedef struct {
  const NimDrill *drill;
  const NimMistake *mistake; /* May be NULL. */
} NimMiss;

typedef struct {
  NimPosition *position;
  char *question;
  NimMiss kind;       /* With the mistake that it was dealt to show up, if any. */
  gboolean is_return; /* It is like one that was missed. */

  NimExerciseVerdict verdict;
  const NimMistake *mistake; /* The one that was made; may be NULL. */
  char *why;                 /* What was wrong with the answer; NULL for the other verdicts. */
  gboolean mended;           /* It was missed, but one like it was solved later in the set. */
} NimExercise;

/* Read-only. */
typedef struct {
  NimProgress *progress;
  GRand *random;

  const NimTopic *topic;
  NimExercise exercises[NIM_SET_SIZE];
  guint place; /* Of the exercise at hand, or of the last one once the set is over. */
  gboolean is_over;
  GArray *returns; /* Those that are still to come in this set. */

  NimTask *task;
  NimAttempt *attempt;
} NimPractice;

NimPractice *nim_practice_new (NimProgress *progress, guint32 seed);
void nim_practice_free (NimPractice *self);

/* Deals the first exercise of a new set. Exercises are scored as they are answered. */
void nim_practice_start_set (NimPractice *self, const NimTopic *topic);
/* Deals the next exercise, or ends the set. One that has not been answered counts as skipped. */
void nim_practice_next (NimPractice *self);
guint nim_practice_count_unaided (const NimPractice *self);
/* The topic for the next set: this one, until it is mastered and has nothing to come back to. */
const NimTopic *nim_practice_suggest_topic (const NimPractice *self);
/* The id of the lesson that helps most with @mistake, which may be NULL. */
const char *nim_practice_suggest_lesson (const NimPractice *self, const NimMistake *mistake);

/* From 0, below NIM_LEVELS. */
guint nim_topic_get_level (const NimTopic *topic, NimProgress *progress);
gboolean nim_topic_is_mastered (const NimTopic *topic, NimProgress *progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimPractice, nim_practice_free)
