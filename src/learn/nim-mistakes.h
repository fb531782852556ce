/* The wrong rules that people play by, and how to recognise an answer that follows one. */

#pragma once

#include "learn/nim-task.h"

typedef struct {
  const char *id;          /* Stored in a learner's record. */
  const char *lesson;      /* NULL where the lesson on the game at hand is the one that helps. */
  const char *description; /* To be translated. */
  /* Whether someone who plays by this rule would give @answer, be it right or wrong. */
  gboolean (*leads_to) (NimAttempt *attempt, NimAnswer answer);
} NimMistake;

const NimMistake *nim_mistakes_list (guint *n_mistakes);

/* The mistake that the wrong @answer looks like, or NULL. */
const NimMistake *nim_diagnose (NimAttempt *attempt, NimAnswer answer);

/* Whether playing by @mistake gives a wrong answer to a fresh @attempt, and never a right one. */
gboolean nim_mistake_is_exposed (const NimMistake *mistake, NimAttempt *attempt);
