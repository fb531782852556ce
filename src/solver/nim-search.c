#include "solver/nim-search.h"

#include <stdlib.h>

#include "game/nim-site-rule.h"
#include "solver/nim-misere.h"

/* In operations. Keeping a position is charged for its memory as well as its time, which holds a
 * search with the default budget to about 250 MiB. */
#define COST_OF_A_ROW G_GUINT64_CONSTANT (25)
#define COST_OF_KEEPING_A_ROW G_GUINT64_CONSTANT (130)
#define ROWS_OF_OVERHEAD 4
/* Sorting more would cost more than the search is charged. */
#define MOST_ROWS_SORTED 64

struct NimSearch {
  GHashTable *outcomes; /* From keys to NimOutcome. */
  GHashTable *values;   /* From positions of one part to their values. */
};

/* A position whose moves are being tried. A line can be a million moves long, so these go on a
 * stack of the search's own. */
typedef struct {
  NimPosition *key;
  NimMoveIter moves;
  NimPosition *option; /* In a search for a value: the option whose parts are being valued. */
  GByteArray *seen;    /* In a search for a value: which values the options have had so far. */
} Attempt;

NimSearch *
nim_search_new (void)
{
  NimSearch *self = g_new0 (NimSearch, 1);

  self->outcomes =
      g_hash_table_new_full ((GHashFunc) nim_position_hash, (GEqualFunc) nim_position_equal,
                             (GDestroyNotify) nim_position_unref, NULL);
  self->values =
      g_hash_table_new_full ((GHashFunc) nim_position_hash, (GEqualFunc) nim_position_equal,
                             (GDestroyNotify) nim_position_unref, NULL);
  return self;
}

void
nim_search_free (NimSearch *self)
{
  g_hash_table_unref (self->outcomes);
  g_hash_table_unref (self->values);
  g_free (self);
}

gboolean
nim_search_pay_for_listing (const NimPosition *position, NimBudget *budget)
{
  for (guint i = 0; i < position->n_parts; i++) {
    const NimPart *part = &position->parts[i];

    if (part->rule->klass->listing_cost != NULL &&
        !nim_budget_spend (budget, part->rule->klass->listing_cost (part)))
      return FALSE;
  }

  return TRUE;
}

static int
compare_parts (const void *a, const void *b)
{
  return nim_part_compare (a, b);
}

/* The same game with its parts and their rows in order, and without those in which no move is left.
 */
static NimPosition *
make_key (const NimPosition *position)
{
  g_autofree NimPart *live = g_malloc_n (position->n_parts + 1, sizeof (NimPart));
  g_autofree guint64 *sorted = NULL;
  guint n_live = 0;

  for (guint i = 0; i < position->n_parts; i++) {
    NimPart part = position->parts[i];

    if (!nim_part_has_move (&part))
      continue;
    if (part.rule->klass->rows_are_unordered && part.n_rows <= MOST_ROWS_SORTED) {
      sorted = sorted != NULL ? sorted : g_malloc_n (position->n_rows, sizeof *sorted);
      nim_part_sort_rows (&part, sorted + part.first_row);
      part.rows = sorted + part.first_row;
    }
    live[n_live++] = part;
  }
  qsort (live, n_live, sizeof *live, compare_parts);

  return nim_position_new (live, n_live, position->misere);
}

/* Whether each row of @key is a Nim row, if perhaps one that looks like something else. */
static gboolean
has_only_nim_rows (const NimPosition *key)
{
  for (guint i = 0; i < key->n_parts; i++) {
    const NimDisguise *disguise = nim_sites_get_disguise (&key->parts[i]);

    if (!key->parts[i].rule->klass->is_nim && (disguise == NULL || !disguise->is_exact))
      return FALSE;
  }

  return TRUE;
}

static NimOutcome
recall (const NimSearch *self, const NimPosition *key)
{
  if (key->misere && has_only_nim_rows (key)) {
    NimMisereCount count = nim_misere_count_rows (key->rows, key->n_rows);

    return nim_misere_judge (&count);
  }
  if (key->n_parts == 0)
    return NIM_OUTCOME_LOSS;

  return (NimOutcome) GPOINTER_TO_INT (g_hash_table_lookup (self->outcomes, key));
}

static void
clear_attempt (gpointer data)
{
  Attempt *attempt = data;

  nim_move_iter_clear (&attempt->moves);
  nim_position_unref (attempt->key);
  g_clear_pointer (&attempt->option, nim_position_unref);
  g_clear_pointer (&attempt->seen, g_byte_array_unref);
}

/* Gives the outcome of @position if it is known, and otherwise starts an attempt at it. */
static NimOutcome
visit (const NimSearch *self, const NimPosition *position, GArray *stack, NimBudget *budget)
{
  g_autoptr (NimPosition) key = make_key (position);
  NimOutcome outcome = recall (self, key);

  if (outcome == NIM_OUTCOME_UNKNOWN) {
    Attempt attempt = { .key = nim_position_ref (key), .moves.position = key };

    nim_budget_spend (budget, COST_OF_KEEPING_A_ROW * (key->n_rows + ROWS_OF_OVERHEAD));
    g_array_append_val (stack, attempt);
  }

  return outcome;
}

NimOutcome
nim_search_judge (NimSearch *self, const NimPosition *position, NimBudget *budget)
{
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (Attempt));
  NimOutcome outcome; /* Of the position that was looked at last. */

  g_array_set_clear_func (stack, clear_attempt);
  outcome = visit (self, position, stack, budget);

  while (stack->len > 0) {
    Attempt *top = &g_array_index (stack, Attempt, stack->len - 1);

    /* The outcome is unknown just when the attempt is new. */
    if (outcome == NIM_OUTCOME_UNKNOWN && !nim_search_pay_for_listing (top->key, budget))
      return NIM_OUTCOME_UNKNOWN;

    if (outcome != NIM_OUTCOME_LOSS && nim_move_iter_next (&top->moves)) {
      g_autoptr (NimPosition) option = NULL;

      if (!nim_budget_spend (budget, COST_OF_A_ROW * (top->key->n_rows + ROWS_OF_OVERHEAD)))
        return NIM_OUTCOME_UNKNOWN;
      option = nim_move_dup_result (top->moves.move, top->key);
      outcome = visit (self, option, stack, budget);
    } else {
      outcome = outcome == NIM_OUTCOME_LOSS ? NIM_OUTCOME_WIN : NIM_OUTCOME_LOSS;
      g_hash_table_insert (self->outcomes, nim_position_ref (top->key), GINT_TO_POINTER (outcome));
      g_array_set_size (stack, stack->len - 1);
    }
  }

  return outcome;
}

/* Gives the nim-sum of the values of @position's parts if they are known, and otherwise starts an
 * attempt at the first that is not. */
static guint64
visit_parts (const NimSearch *self, NimPosition *position, GArray *stack, NimBudget *budget)
{
  guint64 sum = 0;

  for (guint i = 0; i < position->n_parts; i++) {
    g_autoptr (NimPosition) key = position->n_parts == 1
                                      ? nim_position_ref (position)
                                      : nim_position_new (&position->parts[i], 1, FALSE);
    gpointer value;

    if (!g_hash_table_lookup_extended (self->values, key, NULL, &value)) {
      Attempt attempt = { nim_position_ref (key), { .position = key }, NULL, g_byte_array_new () };

      nim_budget_spend (budget, COST_OF_KEEPING_A_ROW * (key->n_rows + ROWS_OF_OVERHEAD));
      g_array_append_val (stack, attempt);
      return NIM_NO_VALUE;
    }
    sum ^= GPOINTER_TO_UINT (value);
  }

  return sum;
}

static void
note_value (Attempt *attempt, guint64 value)
{
  while (attempt->seen->len <= value)
    g_byte_array_append (attempt->seen, &(guint8){ FALSE }, 1);
  attempt->seen->data[value] = TRUE;
  g_clear_pointer (&attempt->option, nim_position_unref);
}

static guint
find_mex (const GByteArray *seen)
{
  guint mex = 0;

  while (mex < seen->len && seen->data[mex])
    mex++;

  return mex;
}

guint64
nim_search_find_value (NimSearch *self, const NimPart *part, NimBudget *budget)
{
  const NimRuleClass *klass = part->rule->klass;
  g_autoptr (NimPosition) alone = nim_position_new (part, 1, FALSE);
  g_autoptr (GArray) stack = g_array_new (FALSE, FALSE, sizeof (Attempt));
  guint64 value;

  if (klass->is_beyond_search != NULL && klass->is_beyond_search (part))
    return NIM_NO_VALUE;

  g_array_set_clear_func (stack, clear_attempt);
  value = visit_parts (self, alone, stack, budget);

  while (stack->len > 0) {
    Attempt *top = &g_array_index (stack, Attempt, stack->len - 1);

    if (top->option == NULL && nim_move_iter_next (&top->moves)) {
      if (!nim_budget_spend (budget, COST_OF_A_ROW * (top->key->n_rows + ROWS_OF_OVERHEAD)))
        return NIM_NO_VALUE;
      top->option = nim_move_dup_result (top->moves.move, top->key);
    }

    if (top->option == NULL) {
      value = find_mex (top->seen);
      g_hash_table_insert (self->values, nim_position_ref (top->key),
                           GUINT_TO_POINTER ((guint) value));
      g_array_set_size (stack, stack->len - 1);
    } else if ((value = visit_parts (self, top->option, stack, budget)) != NIM_NO_VALUE) {
      note_value (top, value);
    }
  }

  return value;
}
