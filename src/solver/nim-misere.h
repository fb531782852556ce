/* Bouton's rule for Nim in which the last match loses: play as usual until the move would leave no
 * row of 2 or more, and then leave an odd number of rows of 1.
 *
 * Ferguson showed in 1974 that any sum of subtraction games is played by the same rule, on the
 * rows' values. The reason is that a row of value 0 that still has a move has one to the value 1.
 * That fails for games that split a row, and for some conditions. */

#pragma once

#include "solver/nim-analysis.h"

typedef struct {
  guint long_rows; /* Rows of value 2 or more. */
  guint singles;   /* Rows of value 1. */
  guint64 sum;
} NimMisereCount;

/* Whether the rule holds, because every part that still has a move is a subtraction game. */
gboolean nim_misere_goes_by_values (const NimPosition *position);
/* @values are as in NimAnalysis. */
NimMisereCount nim_misere_count_values (const GArray *values);
/* The same for @n_rows Nim rows. */
NimMisereCount nim_misere_count_rows (const guint64 *rows, guint n_rows);
/* The same with no solver. Returns FALSE if any part that still has a move is not a Nim row. */
gboolean nim_misere_count (const NimPosition *position, NimMisereCount *count);
NimOutcome nim_misere_judge (const NimMisereCount *count);
/* The value that a row of @value must have for the position to be lost. */
guint64 nim_misere_get_target (const NimMisereCount *count, guint64 value);
