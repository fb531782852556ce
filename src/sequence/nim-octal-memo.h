/* The values of an octal game so far, and the way to find one more that works for every game. */

#pragma once

#include "sequence/nim-octal.h"

typedef struct {
  NimOctalCode code;
  guint8 splits[NIM_MAX_OCTAL_DIGITS + 1]; /* The takes that may leave two pieces. */
  guint n_splits;
  const NimKernels *kernels;

  guint16 *values;
  guint16 *reversed; /* Stored backwards, so that a split's two pieces are read forwards. */
  guint length;
  guint room;
  guint largest; /* The largest value so far. */
  guint span;    /* A power of two that is above every ⊕ of values. */

  guint8 *sums; /* The values of the current row's splits, from NimKernels.add_pairs. */
  gsize room_for_sums;
  guint *seen; /* Holds @stamp at each value that is an option of the current row. */
  guint stamp;
  guint64 spent; /* In operations, which are counted the same whatever the kernels. */
} NimOctalMemo;

void nim_octal_memo_init (NimOctalMemo *self, const NimOctalCode *code, const NimKernels *kernels);
void nim_octal_memo_clear (NimOctalMemo *self);

/* Makes room for @count more rows. */
void nim_octal_memo_reserve (NimOctalMemo *self, guint count);
/* Adds the next row, unless its value is too large to store. */
gboolean nim_octal_memo_grow (NimOctalMemo *self);
/* Looks for a move from row @n, which is longer than the largest take, to @value. Small pieces are
 * tried first. */
gboolean nim_octal_memo_find_witness (NimOctalMemo *self, guint n, guint value,
                                      NimPartner *witness);

/* There must be room, and @value must not be above the largest. */
static inline void
nim_octal_memo_append (NimOctalMemo *self, guint value)
{
  self->values[self->length] = (guint16) value;
  self->reversed[self->room - 1 - self->length] = (guint16) value;
  self->length++;
}
