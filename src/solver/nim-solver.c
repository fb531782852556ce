#include "solver/nim-solver.h"

#include <glib/gi18n.h>

#include "core/nim-text.h"
#include "solver/nim-misere.h"
#include "solver/nim-search.h"

/* Each listed move is printed with its whole result, so long positions get shorter lists. */
#define MAX_LISTED_ROWS 2000000U

struct NimSolver {
  NimBudget budget;
  NimSearch *search;
  gboolean search_only;
};

NimSolver *
nim_solver_new (guint64 budget, GCancellable *cancellable)
{
  NimSolver *self = g_new0 (NimSolver, 1);

  self->budget.remaining = budget;
  g_set_object (&self->budget.cancellable, cancellable);
  self->search = nim_search_new ();

  return self;
}

void
nim_solver_free (NimSolver *self)
{
  nim_search_free (self->search);
  g_clear_object (&self->budget.cancellable);
  g_free (self);
}

NimBudget *
nim_solver_get_budget (NimSolver *self)
{
  return &self->budget;
}

void
nim_solver_forget_theory (NimSolver *self)
{
  self->search_only = TRUE;
}

static NimMethod
choose_method (const NimSolver *self, const NimPosition *position, NimMisereCount *count)
{
  if (self->search_only)
    return NIM_METHOD_SEARCH;
  if (position->misere)
    return nim_misere_count (position, count) ? NIM_METHOD_MISERE_NIM : NIM_METHOD_SEARCH;

  for (guint i = 0; i < position->n_parts; i++) {
    if (position->parts[i].rule->klass->value == NULL && nim_part_has_move (&position->parts[i]))
      return NIM_METHOD_SEARCH;
  }

  return NIM_METHOD_VALUES;
}

guint64
nim_solver_get_value (NimSolver *self, const NimPart *part)
{
  guint64 value;

  if (part->rule->klass->value != NULL && part->rule->klass->value (part, &self->budget, &value))
    return value;

  return nim_part_has_move (part) ? NIM_NO_VALUE : 0;
}

/* Returns the first part whose value is not known, or NULL. @values may be NULL. */
static const NimPart *
add_values (NimSolver *self, const NimPosition *position, GArray *values, guint64 *sum)
{
  *sum = 0;
  for (guint i = 0; i < position->n_parts; i++) {
    const NimPart *part = &position->parts[i];
    guint64 value = nim_solver_get_value (self, part);

    if (value == NIM_NO_VALUE)
      return part;

    *sum ^= value;
    for (guint row = 0; values != NULL && row < part->n_rows; row++)
      g_array_append_vals (values, row == 0 ? &value : &(guint64){ NIM_NO_VALUE }, 1);
  }

  return NULL;
}

GArray *
nim_solver_dup_values (NimSolver *self, const NimPosition *position)
{
  g_autoptr (GArray) values = g_array_sized_new (FALSE, FALSE, sizeof (guint64), position->n_rows);
  NimMisereCount count;
  guint64 sum;

  if (choose_method (self, position, &count) == NIM_METHOD_SEARCH ||
      add_values (self, position, values, &sum) != NULL)
    return NULL;

  return g_steal_pointer (&values);
}

NimOutcome
nim_solver_judge (NimSolver *self, const NimPosition *position)
{
  NimMisereCount count;
  NimMethod method = choose_method (self, position, &count);
  guint64 sum;

  if (method == NIM_METHOD_MISERE_NIM)
    return nim_misere_judge (&count);
  if (method == NIM_METHOD_SEARCH)
    return nim_search_judge (self->search, position, &self->budget);
  if (add_values (self, position, NULL, &sum) != NULL)
    return NIM_OUTCOME_UNKNOWN;

  return sum == 0 ? NIM_OUTCOME_LOSS : NIM_OUTCOME_WIN;
}

gboolean
nim_solver_move_wins (NimSolver *self, const NimPosition *position, const NimMove *move)
{
  g_autoptr (NimPosition) result = nim_move_apply (move, position);

  return nim_solver_judge (self, result) == NIM_OUTCOME_LOSS;
}

/* Returns FALSE when the list is full. */
static gboolean
list_move (NimAnalysis *analysis, const NimMove *move)
{
  guint limit = CLAMP (MAX_LISTED_ROWS / analysis->position->n_rows, 1, NIM_MAX_LISTED_MOVES);

  if (analysis->winning_moves->len == limit)
    return FALSE;

  g_ptr_array_add (analysis->winning_moves, nim_move_copy (move));
  return TRUE;
}

/* A move wins when it gives its part the value that makes the whole position lost. That value may
 * be higher than the part's own. Returns whether the list is complete. */
static gboolean
list_by_values (NimSolver *self, NimAnalysis *analysis, const NimMisereCount *count)
{
  const NimPosition *position = analysis->position;
  gboolean complete = TRUE;

  for (guint i = 0; i < position->n_parts; i++) {
    const NimPart *part = &position->parts[i];
    guint64 value = g_array_index (analysis->values, guint64, part->first_row);
    guint64 target =
        position->misere ? nim_misere_get_target (count, value) : value ^ analysis->value;
    g_autoptr (NimMove) move = NULL;

    if (part->rule->klass->next_move_to == NULL)
      continue;

    /* Out of budget, look only for a first move, and where the mex promises one. */
    if (self->budget.remaining == 0 && !part->rule->klass->is_nim &&
        (analysis->winning_moves->len > 0 || target > value)) {
      complete = FALSE;
      continue;
    }

    move = nim_move_new (position, i);
    while (part->rule->klass->next_move_to (part, target, &self->budget, move)) {
      if (!list_move (analysis, move))
        return FALSE;
    }
  }

  return complete;
}

/* Returns whether the list is complete. */
static gboolean
list_by_search (NimSolver *self, NimAnalysis *analysis)
{
  g_auto (NimMoveIter) iter = { .position = analysis->position };

  while (nim_move_iter_next (&iter)) {
    g_autoptr (NimPosition) option = nim_move_apply (iter.move, analysis->position);
    NimOutcome outcome = nim_search_judge (self->search, option, &self->budget);

    if (outcome == NIM_OUTCOME_UNKNOWN ||
        (outcome == NIM_OUTCOME_LOSS && !list_move (analysis, iter.move)) ||
        !nim_budget_spend (&self->budget, 100 * (guint64) option->n_rows))
      return FALSE;
  }

  return TRUE;
}

static void
analyse_by_search (NimSolver *self, NimAnalysis *analysis)
{
  analysis->complete = list_by_search (self, analysis);

  if (analysis->winning_moves->len > 0)
    analysis->outcome = NIM_OUTCOME_WIN;
  else if (analysis->complete)
    analysis->outcome = NIM_OUTCOME_LOSS;
  else if (analysis->position->misere)
    analysis->reason = g_strdup (
        _ ("When the last move loses, only plain Nim has a formula. This position must be "
           "searched, and it has more lines of play than the solver’s budget allows."));
  else
    analysis->reason = g_strdup (_ ("This position must be searched, and it has more lines of play "
                                    "than the solver’s budget allows."));
}

static void
analyse_by_values (NimSolver *self, NimAnalysis *analysis, const NimMisereCount *count)
{
  const NimPosition *position = analysis->position;
  g_autoptr (GArray) values = g_array_sized_new (FALSE, FALSE, sizeof (guint64), position->n_rows);
  guint64 sum;
  const NimPart *unknown = add_values (self, position, values, &sum);

  if (unknown != NULL) {
    /* Translators: %s is a row's letter. */
    analysis->reason =
        g_strdup_printf (_ ("Row %s is too long to work out size by size, and no period of its "
                            "rule was proved within the solver’s budget."),
                         NIM_ROW_NAME (unknown->first_row));
    return;
  }

  analysis->values = g_steal_pointer (&values);
  if (position->misere) {
    analysis->outcome = nim_misere_judge (count);
  } else {
    analysis->outcome = sum == 0 ? NIM_OUTCOME_LOSS : NIM_OUTCOME_WIN;
    analysis->value = sum;
  }
  analysis->complete =
      analysis->outcome == NIM_OUTCOME_LOSS || list_by_values (self, analysis, count);
}

NimAnalysis *
nim_solver_analyse (NimSolver *self, NimPosition *position)
{
  NimAnalysis *analysis = nim_analysis_new (position);
  NimMisereCount count = { 0 };

  analysis->method = choose_method (self, position, &count);
  if (analysis->method == NIM_METHOD_SEARCH)
    analyse_by_search (self, analysis);
  else
    analyse_by_values (self, analysis, &count);

  return analysis;
}
