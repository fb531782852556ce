/* Chooses the approach that fits a position, and makes the steps that stand alone. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain-private.h"

/* The plainest come first, and the last fits anything. */
static const NimApproach *const approaches[] = {
  &nim_approach_patterns, &nim_approach_disguise, &nim_approach_whole_row, &nim_approach_two_rows,
  &nim_approach_mirror,   &nim_approach_groups,   &nim_approach_traps,     &nim_approach_singles,
  &nim_approach_theory,   &nim_approach_value,    &nim_approach_sum,       &nim_approach_search,
};

static gboolean
has_nothing_to_work_out (const NimAnalysis *analysis)
{
  return analysis->outcome == NIM_OUTCOME_UNKNOWN || nim_position_is_over (analysis->position);
}

NimExplainer
nim_explain_start (NimSolver *solver, const NimAnalysis *analysis)
{
  NimExplainer self = { solver, analysis, analysis->position };

  if (has_nothing_to_work_out (analysis))
    return self;

  for (gsize i = 0; self.approach == NULL; i++) {
    if (approaches[i]->fits (&self))
      self.approach = approaches[i];
  }

  return self;
}

NimFrame *
nim_explain_new_picture (NimExplainer *self)
{
  NimFrame *frame = nim_frame_new (self->position);

  if (self->approach->illustrate != NULL)
    self->approach->illustrate (self, frame);
  return frame;
}

NimStep *
nim_explain_new_aim (NimExplainer *self, char *title, char *text, NimFrame *frame)
{
  NimStep *step =
      nim_step_new ("aim", title, text, frame != NULL ? frame : nim_explain_new_picture (self));

  step->kind = NIM_STEP_AIM;
  return step;
}

void
nim_explain_add_verdict (NimExplainer *self, const char *id, NimStep *reason)
{
  nim_steps_add (
      self->steps, NIM_STEP_VERDICT, id, g_strdup (reason->title),
      nim_step_conclude (g_strdup (reason->text), self->analysis->outcome == NIM_OUTCOME_WIN),
      nim_frame_ref (reason->frame));
  nim_step_unref (reason);
}

NimStep *
nim_explain_dup_winning_step (const NimAnalysis *analysis)
{
  NimFrame *frame = nim_frame_new (analysis->position);

  if (analysis->outcome == NIM_OUTCOME_UNKNOWN)
    return nim_step_new ("unknown", g_strdup (_ ("Nimbery can’t tell who wins")),
                         g_strdup (analysis->unknown_reason), frame);
  if (nim_position_is_over (analysis->position))
    return nim_step_new (
        "over", g_strdup (_ ("No move is possible")),
        g_strdup (analysis->position->misere
                      ? _ ("The last move loses, and you don’t have to make it. So you win.")
                      : _ ("If you can’t move, you lose.")),
        frame);
  if (analysis->outcome == NIM_OUTCOME_WIN)
    return nim_explain_new_moves_step (analysis, frame);

  return nim_step_new ("no-win", g_strdup (_ ("There is no winning move")),
                       g_strdup (_ ("This is a trap: whoever has to move from it loses.")), frame);
}

static void
explain_dead_rows (NimExplainer *self)
{
  NimPosition *position = self->position;
  g_autoptr (NimFrame) frame = nim_frame_new (position);
  g_auto (NimList) rows = { 0 };

  for (guint i = 0; i < position->n_parts; i++) {
    const NimPart *part = &position->parts[i];

    if (part->rule->klass->rows_form_one_game || part->rows[0] == 0 || nim_part_has_move (part))
      continue;
    nim_list_add (&rows, NIM_PART_ROW_NAME (part, part->first_row));
    if (part->first_row < NIM_MAX_ROWS_ON_BOARD)
      nim_frame_mark_part (frame, part, NULL);
  }
  if (rows.length == 0)
    return;

  nim_steps_add (self->steps, NIM_STEP_PLAIN, "dead",
                 /* Translators: %s is a row's letter. */
                 g_strdup_printf (rows.length == 1 ? _ ("Leave row %s out")
                                                   /* Translators: %s is like "A and C". */
                                                   : _ ("Leave rows %s out"),
                                  nim_list_join (&rows, NIM_LIST_AND)),
                 g_strdup (_ ("Nobody can move there, so those matches don’t count.")),
                 g_steal_pointer (&frame));
}

static GPtrArray *
explain (NimExplainer *self)
{
  self->steps = nim_steps_new ();
  if (self->approach == NULL) {
    g_ptr_array_add (self->steps, nim_explain_dup_winning_step (self->analysis));
    return self->steps;
  }

  g_ptr_array_add (self->steps, self->approach->new_aim (self));
  explain_dead_rows (self);
  self->approach->explain (self);
  return self->steps;
}

GPtrArray *
nim_explain_dup_steps (NimSolver *solver, const NimAnalysis *analysis)
{
  NimExplainer self = nim_explain_start (solver, analysis);

  return explain (&self);
}

GPtrArray *
nim_explain_dup_value_steps (NimSolver *solver, const NimAnalysis *analysis)
{
  NimExplainer self = nim_explain_start (solver, analysis);

  if (self.approach != NULL && nim_approach_disguise.fits (&self))
    self.approach = &nim_approach_disguise;
  else if (self.approach != NULL && analysis->method == NIM_METHOD_VALUES)
    self.approach = nim_approach_value.fits (&self) ? &nim_approach_value : &nim_approach_sum;
  return explain (&self);
}

/* Says what the other player does in @frame, which has the position of @analysis, and marks it. */
static char *
show_reply (NimFrame *frame, const NimAnalysis *analysis)
{
  const NimMove *move = nim_explain_choose_move (analysis);
  g_autoptr (NimPosition) after = NULL;
  g_autofree char *reply = NULL;

  if (analysis->outcome != NIM_OUTCOME_WIN)
    return g_strdup (nim_outcome_describe (analysis->outcome));
  if (move == NULL)
    return g_strdup (_ ("That was the last move, and the last move loses."));

  after = nim_move_dup_result (move, frame->position);
  reply = nim_move_dup_words (move, frame->position, NIM_PHRASE_PRESENT);
  nim_frame_mark_winning (frame, analysis->winning_moves);
  if (nim_position_is_over (after))
    /* Translators: %s is like "takes 4 from row E". */
    return g_strdup_printf (_ ("Your opponent %s, and wins."), reply);
  if (!nim_frame_shows_sum (frame) || frame->caption != NULL)
    /* Translators: %s is like "takes 4 from row E". */
    return g_strdup_printf (_ ("Your opponent %s, and you’re in a trap again."), reply);

  frame->focus = nim_frame_get_sum (frame);
  return g_strdup_printf (
      /* Translators: a number, and then something like "takes 4 from row E". */
      _ ("The nim-sum is now %s. Your opponent %s, and every column is even again."),
      NIM_NUMBER (frame->focus), reply);
}

NimStep *
nim_explain_dup_reply_step (NimSolver *solver, NimPosition *position, const NimMove *move)
{
  NimFrame *frame = nim_frame_new_after (position, move);
  g_autoptr (NimAnalysis) after = nim_solver_dup_analysis (solver, frame->position);
  g_autoptr (NimAnalysis) before = nim_solver_dup_analysis (solver, position);
  g_autofree char *tried = nim_move_dup_words (move, position, NIM_PHRASE_GERUND);
  NimExplainer self = nim_explain_start (solver, before);

  if (self.approach != NULL && self.approach->illustrate != NULL)
    self.approach->illustrate (&self, frame);
  /* Translators: %s is like "taking 4 from row E". */
  return nim_step_new ("tried", g_strdup_printf (_ ("After %s"), tried), show_reply (frame, after),
                       frame);
}
