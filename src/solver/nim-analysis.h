/* What the solver found out about a position. */

#pragma once

#include "frame/nim-frame.h"

typedef enum {
  NIM_OUTCOME_UNKNOWN,
  NIM_OUTCOME_LOSS, /* A trap, or P-position: the player to move loses. */
  NIM_OUTCOME_WIN,  /* A win, or N-position: the player to move wins. */
} NimOutcome;

typedef enum {
  NIM_METHOD_VALUES,     /* The nim-sum of the parts' values. */
  NIM_METHOD_MISERE_NIM, /* Bouton's rule, on the values of subtraction games. */
  NIM_METHOD_SEARCH,
  NIM_METHOD_THEORY, /* That of one part, beside which the others add up to 0. */
} NimMethod;

typedef struct {
  NimPosition *position;
  NimOutcome outcome;
  NimMethod method;
  const NimPart *deciding; /* The part whose theory was used, or NULL. */
  /* A guint64 for each row, or NULL after a search or a theory. A part's value stands at its first
   * row. */
  GArray *values;
  guint64 value;            /* NIM_NO_VALUE in misère play, and where only the outcome is known. */
  GPtrArray *winning_moves; /* NimMove, by row; at least one whenever a move wins. */
  gboolean complete;        /* Whether those are all of them. */
  char *unknown_reason;     /* Why the outcome is unknown, as a sentence; otherwise NULL. */
} NimAnalysis;

void nim_analysis_free (NimAnalysis *self);

/* Who wins, such as "It’s a win for the player to move.". */
const char *nim_outcome_describe (NimOutcome outcome);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimAnalysis, nim_analysis_free)
