/* Bouton's rule for Nim in which the last match loses: play as usual until the move would leave no
 * row of 2 or more, and then leave an odd number of rows of 1. It holds for no other game. */

#pragma once

#include "solver/nim-analysis.h"

typedef struct {
  guint long_rows; /* Rows of 2 or more. */
  guint singles;   /* Rows of exactly 1. */
  guint64 sum;
} NimMisereCount;

/* Returns FALSE if any part that still has a move is not a Nim row. */
gboolean nim_misere_count (const NimPosition *position, NimMisereCount *count);
NimOutcome nim_misere_judge (const NimMisereCount *count);
/* The size that a row of @size must have for the position to be lost. */
guint64 nim_misere_get_target (const NimMisereCount *count, guint64 size);
