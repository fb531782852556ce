/* The inner loops of the octal engine, compiled once for each kind of vector instruction. Every
 * set gives the same results. */

#pragma once

#include <glib.h>

#define NIM_BLOCK_ROWS 512U
#define NIM_BLOCK_WORDS (NIM_BLOCK_ROWS / 64)
/* How many values find_pair may read past the end of each array. */
#define NIM_KERNEL_OVERRUN 128U

/* A bit for each row of a block. */
typedef struct {
  guint64 words[NIM_BLOCK_WORDS];
} NimRows;

/* A way to move, seen from any row n: it leaves the row n − @offset beside a piece of @value. */
typedef struct {
  guint offset;
  guint value;
} NimPartner;

/* For each value, a bitmap of the rows that have it. */
typedef struct {
  guint64 *words;
  gsize stride; /* In words, from one value to the next. */
  guint block;  /* The bit that stands for the first row of the block. */
} NimBitmaps;

typedef struct {
  const char *name;
  /* The least i with left[i] ⊕ right[i] = @value, or @count. */
  guint (*find_pair) (const guint16 *left, const guint16 *right, guint count, guint16 value);
  /* Strikes out of @rows those that reach @value by one of @partners. Stops early when none is
   * left, and returns how many partners it tried. */
  guint (*strike) (NimRows *rows, guint value, const NimBitmaps *bitmaps,
                   const NimPartner *partners, guint n_partners);
  /* Swaps bit j of rows[i].words[w] with bit i of rows[j].words[w]. */
  void (*transpose) (NimRows rows[static 64]);
} NimKernels;

/* The sets that this processor can run, from the fastest to the portable one, and then NULL. */
const NimKernels *const *nim_kernels_list (void);
