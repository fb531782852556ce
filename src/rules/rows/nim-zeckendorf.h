/* Zeckendorf's theorem: every whole number is, in exactly one way, a sum of Fibonacci numbers of
 * which no two are neighbours. Wythoff's game and Fibonacci Nim are both solved with it, in whole
 * numbers; the golden ratio in floating point goes wrong from about 10^8 on. */

#pragma once

#include "frame/nim-grid.h"

/* The Fibonacci numbers below 2^63. */
#define NIM_ZECKENDORF_PLACES 91U

/* A digit for each of 1, 2, 3, 5, 8 …, from the smallest. */
typedef struct {
  guint8 digits[NIM_ZECKENDORF_PLACES];
  guint length; /* 0 for the number 0. */
  guint lowest; /* The place of the last 1, which is how many zeros follow it. */
} NimZeckendorf;

/* 1, 2, 3, 5, 8 … for @place 0, 1, 2, 3, 4 … */
guint64 nim_zeckendorf_get_weight (guint place);
/* @number is below 2^62. */
NimZeckendorf nim_zeckendorf_write (guint64 number);
/* The number that has these digits and one more 0 at the end, or one 0 fewer. */
guint64 nim_zeckendorf_shift (const NimZeckendorf *self, gboolean longer);

/* Such as "13 + 5 + 1". A long sum keeps its two ends. */
char *nim_zeckendorf_dup_sum (guint64 number);
/* The digits of the one or two rows of @part, with the place of the smallest summand lit. */
NimGrid *nim_zeckendorf_new_sheet (const NimPart *part);
