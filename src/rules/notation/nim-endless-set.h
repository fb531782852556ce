/* The infinite sets that may stand between a subtraction game's braces. */

#pragma once

#include "sequence/nim-subtraction.h"

typedef struct {
  const char *name;
  NimNextMember next; /* For numbers up to 10^18. */
  NimSequence *(*create_sequence) (void);

  /* To be translated: as NimRuleClass.describe and .restate, and for an illegal move. */
  const char *label;
  const char *sentence;
  const char *refusal;
} NimEndlessSet;

/* The set that the whole of @text names, or NULL. */
const NimEndlessSet *nim_endless_set_find (const char *text);
/* The set that starts with @members, if they are enough to tell; or NULL. */
const NimEndlessSet *nim_endless_set_recognise (const guint64 *members, guint n_members);
