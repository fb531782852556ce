/* Endless practice. A topic's score rises with each exercise that is solved with no wrong answer
 * and no help, and falls with each other; the level follows the score. A missed exercise comes back
 * soon with new numbers, chosen to show up the same mistake. */

#pragma once

#include "learn/nim-attempt.h"
#include "learn/nim-exercises.h"
#include "learn/nim-progress.h"

#define NIM_SCORE_FOR_A_LEVEL 3U
#define NIM_MASTERY (NIM_LEVELS * NIM_SCORE_FOR_A_LEVEL)

/* Read-only. */
typedef struct {
  NimProgress *progress;
  GRand *random;

  const NimTopic *topic;
  const NimDrill *drill;
  NimTask *task;
  NimAttempt *attempt;
  gboolean is_return; /* It is like one that was missed. */
  gboolean scored;
  gboolean follows_miss;
} NimPractice;

NimPractice *nim_practice_new (NimProgress *progress, guint32 seed);
void nim_practice_free (NimPractice *self);

/* Sets a new exercise in @topic, which is scored as it is answered. */
void nim_practice_next (NimPractice *self, const NimTopic *topic);

/* From 0, below NIM_LEVELS. */
guint nim_topic_get_level (const NimTopic *topic, NimProgress *progress);
gboolean nim_topic_is_mastered (const NimTopic *topic, NimProgress *progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimPractice, nim_practice_free)
