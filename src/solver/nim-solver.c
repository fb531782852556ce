#include "solver/nim-solver.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "solver/nim-misere.h"
#include "solver/nim-search.h"

/* Each listed move is printed with its whole result, so long positions get shorter lists. */
#define MAX_LISTED_ROWS 2000000U
/* Where a theory gives the outcome, the value is only nice to have. It may cost the budget divided
 * by this. */
#define SPARE_SHARE 20
/* In operations. */
#define COST_OF_TRYING_A_MOVE 4

struct NimSolver {
  NimBudget budget;
  NimBudget spare;
  guint64 allowance; /* What the budget was at first. */
  NimSearch *search;
  gboolean search_only;
  gboolean skips_spare_values;
};

/* The values of a position's parts, as far as they are known. */
typedef struct {
  guint64 known;          /* The nim-sum of the known values. */
  const NimPart *unknown; /* The first part whose value is not known, or NULL. */
  /* Only that value is missing, the others cancel, and the part's theory says that it is not 0. So
   * the player to move wins. */
  gboolean theory_wins;
} Sum;

NimSolver *
nim_solver_new (guint64 budget, GCancellable *cancellable)
{
  NimSolver *self = g_new0 (NimSolver, 1);

  self->allowance = self->budget.remaining = budget;
  g_set_object (&self->budget.cancellable, cancellable);
  self->spare = (NimBudget){ budget / SPARE_SHARE, cancellable };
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

void
nim_solver_skip_spare_values (NimSolver *self)
{
  self->skips_spare_values = TRUE;
}

static NimMethod
choose_method (const NimSolver *self, const NimPosition *position)
{
  if (self->search_only)
    return NIM_METHOD_SEARCH;
  if (position->misere)
    return nim_misere_goes_by_values (position) ? NIM_METHOD_MISERE_NIM : NIM_METHOD_SEARCH;

  return nim_position_find_theory (position) != NULL ? NIM_METHOD_THEORY : NIM_METHOD_VALUES;
}

static guint64
find_value (NimSolver *self, const NimPart *part, NimBudget *budget)
{
  const NimRuleClass *klass = part->rule->klass;
  guint64 value;

  if (klass->theory != NULL && klass->theory->is_lost (part))
    return 0;
  if (klass->value != NULL && klass->value (part, budget, &value))
    return value;
  if (!nim_part_has_move (part))
    return 0;

  return klass->value == NULL ? nim_search_find_value (self->search, part, budget) : NIM_NO_VALUE;
}

guint64
nim_solver_get_value (NimSolver *self, const NimPart *part)
{
  return find_value (self, part, &self->budget);
}

guint64
nim_solver_add_values (NimSolver *self, const NimPosition *position)
{
  guint64 sum = 0;

  for (guint i = 0; i < position->n_parts; i++) {
    guint64 value = nim_solver_get_value (self, &position->parts[i]);

    if (value == NIM_NO_VALUE)
      return NIM_NO_VALUE;
    sum ^= value;
  }

  return sum;
}

guint64
nim_solver_get_value_after (NimSolver *self, const NimPart *part, const NimMove *move)
{
  g_autoptr (NimPosition) pieces = nim_move_dup_part_result (move, part);

  return nim_solver_add_values (self, pieces);
}

/* @values may be NULL. */
static Sum
add_values (NimSolver *self, const NimPosition *position, GArray *values)
{
  Sum sum = { 0 };

  for (guint i = 0; i < position->n_parts; i++) {
    const NimPart *part = &position->parts[i];
    guint64 value = nim_solver_get_value (self, part);

    if (value != NIM_NO_VALUE)
      sum.known ^= value;
    else if (sum.unknown == NULL && part->rule->klass->theory != NULL)
      sum.unknown = part;
    else
      return (Sum){ .unknown = sum.unknown != NULL ? sum.unknown : part };

    for (guint row = 0; values != NULL && row < part->n_rows; row++)
      g_array_append_vals (values, row == 0 ? &value : &(guint64){ NIM_NO_VALUE }, 1);
  }

  sum.theory_wins = sum.unknown != NULL && sum.known == 0;
  return sum;
}

GArray *
nim_solver_dup_values (NimSolver *self, const NimPosition *position)
{
  g_autoptr (GArray) values = g_array_sized_new (FALSE, FALSE, sizeof (guint64), position->n_rows);

  if (choose_method (self, position) == NIM_METHOD_SEARCH ||
      add_values (self, position, values).unknown != NULL)
    return NULL;

  return g_steal_pointer (&values);
}

static NimOutcome
judge_by_theory (const NimPart *part)
{
  return part->rule->klass->theory->is_lost (part) ? NIM_OUTCOME_LOSS : NIM_OUTCOME_WIN;
}

static NimOutcome
judge_misere (NimSolver *self, const NimPosition *position)
{
  g_autoptr (GArray) values = nim_solver_dup_values (self, position);
  NimMisereCount count;

  if (values == NULL)
    return NIM_OUTCOME_UNKNOWN;

  count = nim_misere_count_values (values);
  return nim_misere_judge (&count);
}

NimOutcome
nim_solver_judge (NimSolver *self, const NimPosition *position)
{
  NimMethod method = choose_method (self, position);
  Sum sum;

  if (method == NIM_METHOD_MISERE_NIM)
    return judge_misere (self, position);
  if (method == NIM_METHOD_SEARCH)
    return nim_search_judge (self->search, position, &self->budget);
  if (method == NIM_METHOD_THEORY)
    return judge_by_theory (nim_position_find_theory (position));

  sum = add_values (self, position, NULL);
  if (sum.unknown != NULL)
    return sum.theory_wins ? NIM_OUTCOME_WIN : NIM_OUTCOME_UNKNOWN;
  return sum.known == 0 ? NIM_OUTCOME_LOSS : NIM_OUTCOME_WIN;
}

gboolean
nim_solver_move_wins (NimSolver *self, const NimPosition *position, const NimMove *move)
{
  g_autoptr (NimPosition) result = nim_move_dup_result (move, position);

  return nim_solver_judge (self, result) == NIM_OUTCOME_LOSS;
}

/* Whatever finds the value of @part itself, without help from a theory, also finds those of its
 * options. */
static gboolean
can_value_options (NimSolver *self, const NimPart *part)
{
  const NimRuleClass *klass = part->rule->klass;
  guint64 value;

  return klass->value != NULL
             ? klass->value (part, &self->budget, &value)
             : nim_search_find_value (self->search, part, &self->budget) != NIM_NO_VALUE;
}

gboolean
nim_solver_list_moves_to (NimSolver *self, const NimPosition *position, guint index, guint64 target,
                          NimMoveFunc func, gpointer data)
{
  const NimPart *part = &position->parts[index];
  const NimRuleClass *klass = part->rule->klass;
  g_autoptr (NimMove) move = nim_move_new (position, index);
  const NimRuleTheory *theory = klass->theory;

  if (theory != NULL && theory->list_winning != NULL && target == 0)
    return theory->is_lost (part) || theory->list_winning (part, move, func, data);

  if (klass->next_move_to != NULL) {
    while (klass->next_move_to (part, target, &self->budget, move)) {
      if (!func (move, data))
        return FALSE;
    }
    return TRUE;
  }

  if (!can_value_options (self, part))
    return !nim_part_has_move (part);
  while (klass->next_move (part, move)) {
    guint64 value = nim_solver_get_value_after (self, part, move);

    nim_budget_spend (&self->budget, COST_OF_TRYING_A_MOVE);
    if (value == NIM_NO_VALUE || (value == target && !func (move, data)))
      return FALSE;
  }
  return TRUE;
}

/* Returns FALSE when the list is full. */
static gboolean
list_move (const NimMove *move, gpointer data)
{
  NimAnalysis *analysis = data;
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
    /* Once the budget is spent, look only for a first move, and only where the target is below the
     * value, since the mex promises a move there. So does Ferguson's theorem from 0 to 1. */
    gboolean promised = target < value || (position->misere && target == 1);
    gboolean too_dear = self->budget.remaining == 0 && !part->rule->klass->is_nim &&
                        (analysis->winning_moves->len > 0 || !promised);

    if (value == 0 && !nim_part_has_move (part))
      continue;
    if (too_dear || !nim_solver_list_moves_to (self, position, i, target, list_move, analysis))
      complete = FALSE;
    if (!complete && analysis->winning_moves->len == NIM_MAX_LISTED_MOVES)
      break;
  }

  return complete;
}

/* Returns whether the list is complete. */
static gboolean
list_by_search (NimSolver *self, NimAnalysis *analysis)
{
  g_auto (NimMoveIter) iter = { .position = analysis->position };

  if (!nim_search_pay_for_listing (analysis->position, &self->budget))
    return FALSE;

  while (nim_move_iter_next (&iter)) {
    g_autoptr (NimPosition) option = nim_move_dup_result (iter.move, analysis->position);
    NimOutcome outcome = nim_search_judge (self->search, option, &self->budget);

    if (outcome == NIM_OUTCOME_UNKNOWN ||
        (outcome == NIM_OUTCOME_LOSS && !list_move (iter.move, analysis)) ||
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
  else
    analysis->unknown_reason = g_strdup_printf (
        analysis->position->misere
            /* Translators: the placeholder is the limit, a number. */
            ? _ ("When the last move loses, the solver has a formula only for Nim and subtraction "
                 "games. This position must be searched, and it has more lines of play than the "
                 "solver’s budget of %s operations allows.")
            /* Translators: the placeholder is the limit, a number. */
            : _ ("This position must be searched, and it has more lines of play than the solver’s "
                 "budget of %s operations allows."),
        NIM_GROUPED (self->allowance));
}

/* All the other parts add up to 0, so @part decides. */
static void
analyse_by_theory (NimSolver *self, NimAnalysis *analysis, const NimPart *part)
{
  const NimPosition *position = analysis->position;
  gboolean alone = analysis->method == NIM_METHOD_THEORY;

  analysis->method = NIM_METHOD_THEORY;
  analysis->deciding = part;
  analysis->outcome = judge_by_theory (part);
  if (alone && !self->skips_spare_values)
    analysis->value = find_value (self, part, &self->spare);
  /* In a sum, a move in another part might also win, by reaching this part's unknown value. */
  analysis->complete = nim_solver_list_moves_to (self, position, (guint) (part - position->parts),
                                                 0, list_move, analysis) &&
                       alone;
}

static char *
explain_unknown_value (const NimSolver *self, const NimPart *part)
{
  const NimRuleClass *klass = part->rule->klass;
  g_autofree char *name = nim_part_dup_name (part);

  if (klass->theory != NULL && klass->theory->longest_valued > 0)
    return g_strdup_printf (
        /* Translators: the first %s is like "rows A and B". */
        _ ("To add the game in %s to others, the solver must work it out in full. No formula does "
           "that, and its budget for this rule is rows of up to %s matches."),
        name, NIM_NUMBER (klass->theory->longest_valued));
  if (klass->sites != NULL)
    /* Translators: a game's name such as "Chomp", something like "board A", and a number. */
    return g_strdup_printf (_ ("No formula is known for %s, so %s must be searched. It has more "
                               "positions than the solver’s budget of %s operations allows."),
                            _ (klass->title), name, NIM_GROUPED (self->allowance));
  if (klass->value == NULL)
    /* Translators: the first %s is like "rows A and B". */
    return g_strdup_printf (_ ("The game in %s must be worked out in full, and it has more lines "
                               "of play than the solver’s budget of %s operations allows."),
                            name, NIM_GROUPED (self->allowance));

  /* Translators: a row's letter, and a number. */
  return g_strdup_printf (_ ("Row %s is too long to work out size by size, and no period of its "
                             "rule was proved within the solver’s budget of %s operations."),
                          NIM_PART_ROW_NAME (part, part->first_row), NIM_GROUPED (self->allowance));
}

static void
analyse_by_values (NimSolver *self, NimAnalysis *analysis)
{
  const NimPosition *position = analysis->position;
  g_autoptr (GArray) values = g_array_sized_new (FALSE, FALSE, sizeof (guint64), position->n_rows);
  Sum sum = add_values (self, position, values);
  NimMisereCount count = { 0 };

  if (sum.theory_wins) {
    analyse_by_theory (self, analysis, sum.unknown);
    return;
  }
  if (sum.unknown != NULL) {
    analysis->unknown_reason = explain_unknown_value (self, sum.unknown);
    return;
  }

  analysis->values = g_steal_pointer (&values);
  if (position->misere) {
    count = nim_misere_count_values (analysis->values);
    analysis->outcome = nim_misere_judge (&count);
  } else {
    analysis->outcome = sum.known == 0 ? NIM_OUTCOME_LOSS : NIM_OUTCOME_WIN;
    analysis->value = sum.known;
  }
  analysis->complete =
      analysis->outcome == NIM_OUTCOME_LOSS || list_by_values (self, analysis, &count);
}

/* A rule that breaks down is the true cause of an unknown answer, and the budget is not. */
static void
blame_faulty_rule (NimSolver *self, NimAnalysis *analysis)
{
  for (guint i = 0; i < analysis->position->n_parts && self->spare.remaining > 0; i++) {
    const NimPart *part = &analysis->position->parts[i];
    const NimRuleClass *klass = part->rule->klass;
    g_autoptr (GError) fault =
        klass->dup_fault != NULL ? klass->dup_fault (part, &self->spare) : NULL;

    if (fault != NULL) {
      g_free (analysis->unknown_reason);
      analysis->unknown_reason = g_strdup (fault->message);
      return;
    }
  }
}

NimAnalysis *
nim_solver_dup_analysis (NimSolver *self, NimPosition *position)
{
  NimAnalysis *analysis = g_new0 (NimAnalysis, 1);

  analysis->position = nim_position_ref (position);
  analysis->value = NIM_NO_VALUE;
  analysis->winning_moves = g_ptr_array_new_with_free_func ((GDestroyNotify) nim_move_free);
  analysis->method = choose_method (self, position);
  if (analysis->method == NIM_METHOD_SEARCH)
    analyse_by_search (self, analysis);
  else if (analysis->method == NIM_METHOD_THEORY)
    analyse_by_theory (self, analysis, nim_position_find_theory (position));
  else
    analyse_by_values (self, analysis);

  if (analysis->outcome == NIM_OUTCOME_UNKNOWN)
    blame_faulty_rule (self, analysis);
  return analysis;
}
