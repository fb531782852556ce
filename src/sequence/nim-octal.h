/* The values of octal games and of Grundy's game, in which a move may split a row. */

#pragma once

#include "sequence/nim-kernels.h"
#include "sequence/nim-sequence.h"

#define NIM_MAX_OCTAL_DIGITS 100U

/* The bits of a digit: how many pieces may be left. */
enum {
  NIM_LEAVES_NOTHING = 1,
  NIM_LEAVES_ONE = 2,
  NIM_LEAVES_TWO = 4,
};

typedef struct {
  guint8 digits[NIM_MAX_OCTAL_DIGITS + 1]; /* By how many are taken. digits[0] is 0 or 4. */
  guint reach;                             /* The last digit that is not 0; or 0. */
  gboolean unequal;                        /* Two pieces must differ, as in Grundy's game. */
} NimOctalCode;

typedef enum {
  NIM_OCTAL_CHEAPEST, /* Whichever of the next two suits the values so far. */
  NIM_OCTAL_SINGLY,   /* Row by row, as for a game with no sparse space. */
  NIM_OCTAL_BY_BLOCKS,
} NimOctalMethod;

/* Lets tests and benchmarks choose a path, which changes no value. Zeros are the default. */
typedef struct {
  const NimKernels *kernels;
  NimOctalMethod method;
  guint window;      /* How many rows back the bitmaps reach; at least NIM_BLOCK_ROWS. */
  gboolean no_proof; /* Work out every value, and look for no period. */
} NimOctalOptions;

/* @code is copied. @options may be NULL. */
NimSequence *nim_octal_sequence_new (const NimOctalCode *code, const NimOctalOptions *options);
