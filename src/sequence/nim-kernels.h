/* The inner loops of the octal engine, compiled once for each kind of vector instruction. Every
 * set gives the same results. */

#pragma once

#include <glib.h>

/* Rows are guessed a strip at a time, and checked a block at a time. */
#define NIM_STRIP_ROWS 64U
#define NIM_BLOCK_ROWS 512U
#define NIM_BLOCK_WORDS (NIM_BLOCK_ROWS / 64)

/* How many values past the end of an array a kernel may read or write. */
#define NIM_KERNEL_OVERRUN 32U

/* Sets of numbers for many rows. Plane p has a byte for each row, whose bits are 8p to 8p + 7. */
typedef struct {
  guint8 *bytes; /* The byte of the first current row, in plane 0. */
  gsize stride;  /* From one plane to the next. */
  guint count;
} NimPlanes;

/* For each value, a bitmap of the rows that have it. */
typedef struct {
  guint64 *words;
  gsize stride; /* In words, from one value to the next. */
  guint block;  /* The bit that stands for the first row of the block. */
} NimBitmaps;

/* A bit for each row of a block. */
typedef struct {
  guint64 words[NIM_BLOCK_WORDS];
} NimRows;

/* A way to move, seen from any row n: it leaves the row n − @offset beside a piece of @value. */
typedef struct {
  guint offset;
  guint value;
} NimPartner;

typedef struct {
  const char *name;
  /* Sets sums[i] to how far left[i] ⊕ right[i] is above @base, modulo 2^16, but at most 255. */
  void (*add_pairs) (guint8 *sums, const guint16 *left, const guint16 *right, gsize count,
                     guint16 base);
  /* For @n_rows rows, a strip or a block, and for each partner: adds to the row's set in @to the
   * partner's value ⊕ each number that the other piece has in @from. It is fastest when partners
   * with the same value stand together. */
  void (*gather) (const NimPlanes *to, const NimPlanes *from, guint n_rows,
                  const NimPartner *partners, guint n_partners);
  /* Strikes out of @rows those that reach @value by one of @partners. Stops early when none is
   * left, and returns how many partners it tried. */
  guint (*strike) (NimRows *rows, guint value, const NimBitmaps *bitmaps,
                   const NimPartner *partners, guint n_partners);
} NimKernels;

/* The sets that this processor can run, from the fastest to the portable one, and then NULL. */
const NimKernels *const *nim_kernels_list (void);
