#include "solver/nim-analysis.h"

#include <glib/gi18n.h>

void
nim_analysis_free (NimAnalysis *self)
{
  nim_position_unref (self->position);
  g_clear_pointer (&self->values, g_array_unref);
  g_ptr_array_unref (self->winning_moves);
  g_free (self->unknown_reason);
  g_free (self);
}

const char *
nim_outcome_describe (NimOutcome outcome)
{
  if (outcome == NIM_OUTCOME_WIN)
    return _ ("The player to move wins (an N-position).");
  if (outcome == NIM_OUTCOME_LOSS)
    return _ ("The player to move loses (a P-position).");
  return _ ("Who wins is unknown.");
}
