/* Winning moves in a few signs each, such as "A−2", for the cells of the answer grid. */

#pragma once

#include "solver/nim-analysis.h"

/* The signs that a reader must have explained. */
typedef enum {
  NIM_SIGN_TAKE = 1 << 0,
  NIM_SIGN_ROWS = 1 << 1,
  NIM_SIGN_BOTH = 1 << 2,
  NIM_SIGN_SPLIT = 1 << 3,
  NIM_SIGN_SLIDE = 1 << 4,
  NIM_SIGN_TURN = 1 << 5,
  NIM_SIGN_BITE = 1 << 6,
  NIM_SIGN_MORE = 1 << 7,
} NimSigns;

/* Every winning move, with @separator between them. Adds those that it uses to @signs. */
char *nim_shorthand_dup_moves (const NimAnalysis *analysis, const char *separator, NimSigns *signs);
/* Appends a sentence on each of @signs. */
void nim_shorthand_append_legend (GString *legend, NimSigns signs);
