/* The sparse space of Berlekamp, Conway and Guy.
 *
 * Call a value common if it has an odd number of 1s under a mask, and otherwise rare. The ⊕ of two
 * common values is rare, so a split with a common value always has a rare piece. That holds for any
 * mask. In many games, some mask leaves very few rows with rare values.
 *
 * If the takes that split are all even or all odd, the parity of a row's size less such a take may
 * count as one more bit, since for a split it is the ⊕ of that bit for the two pieces. */

#pragma once

#include "sequence/nim-octal-memo.h"

typedef struct {
  guint mask;
  guint by_parity; /* 1 if the size's parity counts, and otherwise 0. */
  guint take;      /* One that splits. */
  GArray *rare;    /* guint: the rare rows from 1 on, in rising order. */
  guint version;   /* Rises when the mask changes, and the rare rows with it. */

  /* Private. */
  guint length;
  GArray *counts; /* gint: how many rows have each value, at each parity. */
  guint next_review;
} NimSparseSpace;

void nim_sparse_space_init (NimSparseSpace *self, const NimOctalMemo *memo);
void nim_sparse_space_clear (NimSparseSpace *self);
/* Takes in the memo's new rows, and changes the mask when another would leave fewer rare. */
void nim_sparse_space_update (NimSparseSpace *self, NimOctalMemo *memo);

/* Writes out up to @most values, from the most frequent down, and returns how many. */
guint nim_sparse_space_list_frequent (const NimSparseSpace *self, guint *values, guint most);

/* 0 if there is none. */
static inline guint
nim_sparse_space_get_last_rare (const NimSparseSpace *self)
{
  return self->rare->len > 0 ? g_array_index (self->rare, guint, self->rare->len - 1) : 0;
}

static inline gboolean
nim_sparse_space_is_common (const NimSparseSpace *self, guint row, guint value)
{
  return __builtin_parity (value & self->mask) != (int) ((row + self->take) & self->by_parity);
}
