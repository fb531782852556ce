/* A finite set of numbers above 0, as written between a rule's braces: "1,3,4" or "1..5". */

#pragma once

#include "base/nim-error.h"

/* A range from 1 is exempt from both limits. */
#define NIM_MAX_SET_LENGTH 1000U
#define NIM_MAX_SET_MEMBER 1000000U

/* Every field is read-only. */
typedef struct {
  GArray *ranges; /* In rising order, with a gap between neighbours. */
  guint64 least;
  guint64 greatest;
  guint64 length;
} NimNumberSet;

/* @help is the message for a word among the numbers. */
NimNumberSet *nim_number_set_parse (const char *text, const char *help, NimSpan *where,
                                    GError **error);
void nim_number_set_free (NimNumberSet *self);

/* The least member above @number, or 0. */
guint64 nim_number_set_next (const NimNumberSet *self, guint64 number);
/* The least number above @number that is no member. */
guint64 nim_number_set_next_outside (const NimNumberSet *self, guint64 number);
/* Writes out a set that is within the limits, and returns its length. */
guint nim_number_set_list (const NimNumberSet *self, guint32 list[static NIM_MAX_SET_LENGTH]);
/* The canonical notation. */
char *nim_number_set_to_string (const NimNumberSet *self);
/* In words, such as "1, 3 or 4" and "1 to 5". */
char *nim_number_set_describe (const NimNumberSet *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimNumberSet, nim_number_set_free)
