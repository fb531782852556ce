#include "play/nim-insight.h"

#include "explain/nim-explain.h"

NimInsight *
nim_insight_new (NimPosition *position)
{
  NimInsight *self = g_new0 (NimInsight, 1);

  self->position = nim_position_ref (position);
  return self;
}

void
nim_insight_run (NimSolver *solver, gpointer insight)
{
  NimInsight *self = insight;
  g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (solver, self->position);

  self->outcome = analysis->outcome;
  self->winning_moves = g_ptr_array_ref (analysis->winning_moves);
  self->steps = nim_explain_dup_steps (solver, analysis);
  self->hints = nim_explain_dup_hints (solver, analysis);
  self->winning = nim_explain_dup_winning_step (analysis);
  self->table = nim_explain_new_live_table (solver, analysis);
  self->table_steps = nim_explain_has_strip (self->position)
                          ? nim_explain_dup_value_steps (solver, analysis)
                          : g_ptr_array_ref (self->steps);
}

void
nim_insight_free (NimInsight *self)
{
  nim_position_unref (self->position);
  g_clear_pointer (&self->winning_moves, g_ptr_array_unref);
  g_clear_pointer (&self->steps, g_ptr_array_unref);
  g_clear_pointer (&self->hints, g_ptr_array_unref);
  g_clear_pointer (&self->winning, nim_step_unref);
  g_clear_pointer (&self->table, nim_frame_unref);
  g_clear_pointer (&self->table_steps, g_ptr_array_unref);
  g_free (self);
}
