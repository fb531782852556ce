/* Where a sequence gets its values: from a formula, or from a source that works them out in order.
 * This is for the rules, and for the other files in this folder. */

#pragma once

#include "sequence/nim-sequence.h"

#define NIM_SEQUENCE_DEFAULT_LIMIT (1U << 20)
/* For a source that cannot tell how slow it is until it has tried, briefly. */
#define NIM_LIMIT_BY_TRIAL G_MAXUINT
/* 128 MiB of values. */
#define NIM_SEQUENCE_CAPACITY (1U << 25)

/* The work that a source is asked to do in one call. */
typedef struct {
  guint32 *values;   /* With room up to @end. The array may move between calls. */
  guint length;      /* How many are known. The source raises it, by at least 1. */
  guint end;         /* The source stops when it has this many. */
  guint64 allowance; /* It also stops soon after spending this many operations. */
  guint64 spent;
  guint default_limit; /* Set once a trial has settled it. */
  GError *error;       /* Set if the rule gives the next size no value. */
} NimSlice;

typedef struct {
  /* Calls never overlap, but they may come from any thread. */
  void (*compute) (gpointer data, NimSlice *slice);
  gpointer data;
  GDestroyNotify free_data; /* May be NULL. */
  NimTheorem theorem;
  guint reach;         /* As in NimProof. */
  guint default_limit; /* If 0, NIM_SEQUENCE_DEFAULT_LIMIT. */
  guint capacity;      /* If 0, NIM_SEQUENCE_CAPACITY. */
} NimSource;

typedef struct {
  guint64 (*value) (gconstpointer data, guint64 size);
  gconstpointer data; /* Borrowed. */
  NimPeriod period;
  const char *reason; /* As NimProof.formula. */
} NimFormula;

NimSequence *nim_sequence_new (const NimSource *source);
NimSequence *nim_sequence_new_formula (const NimFormula *formula);

/* Whether a source should go on to another size. */
static inline gboolean
nim_slice_wants_more (const NimSlice *slice)
{
  return slice->length < slice->end && slice->spent < slice->allowance;
}
