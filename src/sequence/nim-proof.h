/* Why values repeat for ever, or how far they were searched without finding that they do. */

#pragma once

#include "game/nim-rule.h"

/* Below, g(n) is the value of size n, e the preperiod, p the period and s the saltus. */
typedef enum {
  NIM_THEOREM_NONE,        /* Nothing is proved, or no theorem covers the rule. */
  NIM_THEOREM_FORMULA,     /* A formula gives every value. */
  NIM_THEOREM_SUBTRACTION, /* g(n + p) = g(n) for e ≤ n < e + reach. */
  NIM_THEOREM_OCTAL,       /* g(n + p) = g(n) for e ≤ n < 2e + p + reach, taking e ≥ 1. */
  NIM_THEOREM_ALL_BUT,     /* g(n + p) = g(n) + s for e ≤ n < e + 2 × reach. */
} NimTheorem;

typedef struct {
  NimTheorem theorem;
  NimPeriod period; /* All zero when nothing is proved. */
  guint64 reach;    /* The largest take, or for an all-but game the largest forbidden one. */
  /* The sizes from window_start up to, and not including, window_end were compared with those one
   * period later. A formula has no window. */
  guint64 window_start;
  guint64 window_end;
  guint64 checked;     /* The sizes below this were looked at, whether or not that gave a proof. */
  gboolean provable;   /* Whether some theorem covers the rule, so that a search could succeed. */
  NimPeriod observed;  /* Without a theorem: a pattern in the checked sizes, or all zero. */
  const char *formula; /* Static and untranslated: why the formula holds. */
} NimProof;

/* The result as a sentence: the period, or "No period found up to n". */
char *nim_proof_describe (const NimProof *self);
/* The reason for it, in a sentence or two. */
char *nim_proof_explain (const NimProof *self);
