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
    return _ ("It’s a win for the player to move.");
  if (outcome == NIM_OUTCOME_LOSS)
    return _ ("It’s a trap: the player to move loses.");
  return _ ("Nimbery can’t tell who wins.");
}
