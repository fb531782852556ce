/* The ladder of challenges, which data/challenges/challenges.xml lists. It is read when it is first
 * asked for, and then lasts as long as the program. */

#pragma once

#include "play/nim-opponent.h"

typedef struct {
  const char *id;    /* Stored in the record, so it never changes. */
  const char *title; /* Translated, as is @group. */
  const char *group; /* The same pointer for all the challenges of a group. */
  guint number;      /* Its place on the ladder, from 1. */
  NimOpponent opponent;
  const char *lesson; /* The id of the lesson that teaches its trick. */
  const char *recipe; /* See nim-recipe.h. */
} NimChallenge;

guint nim_challenges_count (void);
/* @index counts from 0. */
const NimChallenge *nim_challenges_get (guint index);
/* NULL if there is none with @id. */
const NimChallenge *nim_challenges_find (const char *id);

/* The one above @self on the ladder; or NULL. */
const NimChallenge *nim_challenge_get_next (const NimChallenge *self);
/* A fresh position, which is a trap for whoever starts half of the time. It differs from @previous,
 * which may be NULL. */
NimPosition *nim_challenge_deal (const NimChallenge *self, const NimPosition *previous,
                                 GRand *random);
