/* Makes exercises: tasks with random positions, by topic and level. */

#pragma once

#include "learn/nim-task.h"

#define NIM_LEVELS 4U

/* One kind of exercise within a topic. */
typedef struct {
  const char *id;
  const char *element;
  const char *ask; /* May be NULL. */
  guint least_level;
  char *(*invent) (guint level, GRand *random); /* A position, in the notation. */
  gboolean balanced; /* Few of those are lost, so they are sifted until half are. */
} NimDrill;

typedef struct {
  const char *id;
  const char *title; /* To be translated. */
  const char *lesson;
  NimDrill drills[4]; /* Up to the first with no id. */
} NimTopic;

const NimTopic *nim_topics_list (guint *n_topics);

/* Remembers how good an exercise each position makes. Hundreds of worksheets draw on the same few
 * positions, and rating one is slow. */
GHashTable *nim_drill_memo_new (void);

/* Of several positions, takes the one in which the most wrong rules give wrong answers; above all
 * @focus, if that is given. The same state of @random gives the same exercise. @shared_memo may be
 * NULL, and only calls with the same @focus may share one. */
NimTask *nim_drill_new_task (const NimDrill *self, guint level, const NimMistake *focus,
                             GRand *random, GHashTable *shared_memo);
