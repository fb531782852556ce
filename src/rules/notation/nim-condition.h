/* A condition on taking k from a row of n, such as "2 * k >= n". It means what it would in Python,
 * except that "/" rounds down. It is immutable. */

#pragma once

#include "base/nim-error.h"

#define NIM_MAX_CONDITION_TERMS 200U

typedef struct NimCondition NimCondition;

/* On failure @where is a span of @text. */
NimCondition *nim_condition_parse (const char *text, NimSpan *where, GError **error);
void nim_condition_free (NimCondition *self);
/* Stored files of version 1 may hold any formula. Replaces one that would be refused as ambiguous
 * by a condition that says the same outright. */
void nim_condition_upgrade (char **text);

/* The canonical notation. */
char *nim_condition_to_string (const NimCondition *self);
/* The rule as a sentence. */
char *nim_condition_restate (const NimCondition *self);
/* The same in fewer words, such as "take at least half". */
char *nim_condition_dup_label (const NimCondition *self);

/* A walk through the takes that a condition allows from a row, in rising order. */
typedef struct NimScan NimScan;
struct NimScan {
  guint64 size;
  /* Is given each run of allowed takes, and returns whether to go on. */
  gboolean (*visit) (NimScan *scan, guint64 first, guint64 last);
  gpointer data;
  guint64 allowance; /* The walk gives up once it has spent this many operations. */
  guint64 spent;

  /* Set, and the walk ends, where the condition divides by zero or a number is too large. */
  GError *error;
  NimSpan where; /* The operator at fault, in the text that was parsed. */
};

/* Walks the takes from @first to @last. Returns whether it got to the end. */
gboolean nim_condition_scan (const NimCondition *self, NimScan *scan, guint64 first, guint64 last);
/* Makes a quick search of all rows for a division by zero, and fails if it finds one. */
gboolean nim_condition_check (const NimCondition *self, NimSpan *where, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimCondition, nim_condition_free)
