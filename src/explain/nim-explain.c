/* Chooses the explanation that fits a position, and makes the steps that stand alone. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain-private.h"
#include "solver/nim-misere.h"

static void
finish_table (NimFrame *frame, GArray *values)
{
  nim_frame_set_table (frame, NIM_TABLE_DIGITS, values);
  frame->summed = G_MAXUINT64;
}

NimFrame *
nim_explain_new_table_frame (const NimAnalysis *analysis)
{
  NimFrame *frame = nim_frame_new (analysis->position);

  finish_table (frame, analysis->values);
  return frame;
}

/* A row that @move splits keeps one line of the table, with the nim-sum of its pieces. */
static gboolean
show_values_after (NimSolver *solver, NimFrame *frame, const NimMove *move)
{
  const NimPart *part = &frame->position->parts[move->part];
  guint64 value = nim_solver_get_value_after (solver, part, move);
  g_autoptr (GArray) values = g_array_copy (frame->values);

  if (value == NIM_NO_VALUE)
    return FALSE;

  nim_frame_mark_row (frame, NIM_MARK_NOTE, part->first_row, NULL)->flipped =
      g_array_index (values, guint64, part->first_row) ^ value;
  g_array_index (values, guint64, part->first_row) = value;
  finish_table (frame, values);
  return TRUE;
}

gboolean
nim_explain_add_table (NimSolver *solver, NimFrame *frame, const NimMove *move)
{
  g_autoptr (GArray) values = nim_position_find_theory (frame->position) == NULL
                                  ? nim_solver_dup_values (solver, frame->position)
                                  : NULL;
  g_autoptr (NimPosition) shown = NULL;
  NimMisereCount count;

  if (values == NULL)
    return FALSE;

  /* First as it is now, so that the table does not narrow under the pointer. */
  finish_table (frame, values);
  if (move != NULL && !show_values_after (solver, frame, move))
    return FALSE;

  shown = move != NULL ? nim_move_dup_result (move, frame->position)
                       : nim_position_ref (frame->position);
  if (shown->misere && nim_misere_count (shown, &count) && count.long_rows <= 1 &&
      !nim_position_is_over (shown))
    frame->caption = g_strdup (_ ("Endgame: leave an odd number of single matches"));
  else if (move != NULL)
    frame->caption = g_strdup (_ ("After this move"));

  return TRUE;
}

gboolean
nim_explain_illustrate (NimSolver *solver, NimFrame *frame, const NimMove *move)
{
  const NimPart *part = nim_position_find_theory (frame->position);
  g_autoptr (NimPosition) after = NULL;

  if (part == NULL)
    return nim_explain_add_table (solver, frame, move);

  if (move != NULL) {
    after = nim_move_dup_result (move, frame->position);
    part = &after->parts[move->part];
    frame->caption = g_strdup (_ ("After this move"));
  }
  part->rule->klass->theory->illustrate (frame, part);
  return TRUE;
}

/* The step for a position in which there is nothing to work out, or NULL. */
static NimStep *
explain_nothing_to_do (const NimAnalysis *analysis)
{
  NimPosition *position = analysis->position;

  if (analysis->outcome == NIM_OUTCOME_UNKNOWN)
    return nim_step_new ("unknown", g_strdup (_ ("Who wins is unknown")),
                         g_strdup (analysis->unknown_reason), nim_frame_new (position));
  if (!nim_position_is_over (position))
    return NULL;

  return nim_step_new (
      "over", g_strdup (_ ("No move is possible")),
      g_strdup (
          position->misere
              ? _ ("In misère play a player who cannot move wins, so the player to move wins (an "
                   "N-position).")
              : _ ("A player who cannot move loses, so the player to move loses (a P-position).")),
      nim_frame_new (position));
}

NimStep *
nim_explain_dup_winning_step (const NimAnalysis *analysis)
{
  NimStep *step = explain_nothing_to_do (analysis);

  if (step != NULL)
    return step;
  if (analysis->outcome == NIM_OUTCOME_WIN)
    return nim_explain_new_moves_step (analysis, nim_frame_new (analysis->position));

  return nim_step_new ("no-win", g_strdup (_ ("There is no winning move")),
                       g_strdup (_ ("Against perfect play the player to move loses. Taking little "
                                    "leaves the other player the most time to go wrong.")),
                       nim_frame_new (analysis->position));
}

GPtrArray *
nim_explain_dup_steps (NimSolver *solver, const NimAnalysis *analysis)
{
  NimExplainer self = { solver, analysis, analysis->position, nim_steps_new () };
  NimStep *only = explain_nothing_to_do (analysis);

  if (only != NULL) {
    g_ptr_array_add (self.steps, only);
  } else if (analysis->method == NIM_METHOD_SEARCH) {
    nim_explain_search (&self);
  } else if (analysis->method == NIM_METHOD_THEORY) {
    nim_explain_theory (&self);
  } else if (analysis->method == NIM_METHOD_MISERE_NIM) {
    nim_explain_misere (&self);
  } else if (analysis->position->n_parts == 1 &&
             nim_rule_splits (analysis->position->parts[0].rule)) {
    nim_explain_values (&self);
    nim_explain_lone_value (&self);
  } else {
    nim_explain_values (&self);
    nim_explain_columns (&self);
    nim_explain_targets (&self);
  }

  return self.steps;
}

/* Says what the other player does in @frame, which has the position of @analysis, and marks it. */
static char *
show_reply (NimFrame *frame, const NimAnalysis *analysis)
{
  g_autofree char *reply = NULL;

  if (analysis->outcome != NIM_OUTCOME_WIN)
    return g_strdup (nim_outcome_describe (analysis->outcome));
  if (analysis->winning_moves->len == 0)
    return g_strdup (_ ("That was the last move, and the last move loses."));

  reply =
      nim_move_dup_words (analysis->winning_moves->pdata[0], frame->position, NIM_PHRASE_PRESENT);
  nim_frame_mark_winning (frame, analysis->winning_moves);
  if (!nim_frame_shows_sum (frame) || frame->caption != NULL)
    /* Translators: %s is like "takes 4 from row E". */
    return g_strdup_printf (_ ("The other player %s, and you are left with a lost position again."),
                            reply);

  frame->focus = nim_frame_get_sum (frame);
  return g_strdup_printf (
      /* Translators: a number, and then something like "takes 4 from row E". */
      _ ("The nim-sum is now %s. The other player %s, and every column is even again."),
      NIM_NUMBER (frame->focus), reply);
}

NimStep *
nim_explain_dup_reply_step (NimSolver *solver, NimPosition *position, const NimMove *move)
{
  NimFrame *frame = nim_frame_new_after (position, move);
  g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (solver, frame->position);
  g_autofree char *tried = nim_move_dup_words (move, position, NIM_PHRASE_GERUND);

  nim_explain_illustrate (solver, frame, NULL);
  /* Translators: %s is like "taking 4 from row E". */
  return nim_step_new ("tried", g_strdup_printf (_ ("After %s"), tried),
                       show_reply (frame, analysis), frame);
}
