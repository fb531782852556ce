#include "solver/nim-search.h"

#include <stdlib.h>

#include "solver/nim-misere.h"

/* In operations. Keeping a position costs more than it takes, which holds a search with the default
 * budget to about 250 MiB. */
#define COST_OF_A_ROW G_GUINT64_CONSTANT (25)
#define COST_OF_KEEPING_A_ROW G_GUINT64_CONSTANT (130)
#define ROWS_OF_OVERHEAD 4

struct NimSearch {
  GHashTable *outcomes; /* From keys to NimOutcome. */
};

/* A position whose moves are being tried. A line can be a million moves long, so these go on a
 * stack of the search's own. */
typedef struct {
  NimPosition *key;
  NimMoveIter moves;
} Attempt;

static guint
hash_key (gconstpointer data)
{
  const NimPosition *key = data;
  guint64 hash = key->n_rows;

  for (guint row = 0; row < key->n_rows; row++)
    hash = (hash ^ (hash >> 29) ^ key->rows[row]) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  return (guint) (hash >> 32);
}

NimSearch *
nim_search_new (void)
{
  NimSearch *self = g_new0 (NimSearch, 1);

  self->outcomes = g_hash_table_new_full (hash_key, (GEqualFunc) nim_position_equal,
                                          (GDestroyNotify) nim_position_unref, NULL);
  return self;
}

void
nim_search_free (NimSearch *self)
{
  g_hash_table_unref (self->outcomes);
  g_free (self);
}

static int
compare_parts (const void *a, const void *b)
{
  return nim_part_compare (a, b);
}

/* The same game with its parts sorted, and without those in which no move is left. */
static NimPosition *
make_key (const NimPosition *position)
{
  g_autofree NimPart *live = g_malloc_n (position->n_parts + 1, sizeof (NimPart));
  guint n_live = 0;

  for (guint i = 0; i < position->n_parts; i++) {
    if (nim_part_has_move (&position->parts[i]))
      live[n_live++] = position->parts[i];
  }
  qsort (live, n_live, sizeof *live, compare_parts);

  return nim_position_new (live, n_live, position->misere);
}

static NimOutcome
recall (const NimSearch *self, const NimPosition *key)
{
  NimMisereCount count;

  if (key->misere && nim_position_is_plain_nim (key) && nim_misere_count (key, &count))
    return nim_misere_judge (&count);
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

    if (outcome != NIM_OUTCOME_LOSS && nim_move_iter_next (&top->moves)) {
      g_autoptr (NimPosition) option = NULL;

      if (!nim_budget_spend (budget, COST_OF_A_ROW * (top->key->n_rows + ROWS_OF_OVERHEAD)))
        return NIM_OUTCOME_UNKNOWN;
      option = nim_move_apply (top->moves.move, top->key);
      outcome = visit (self, option, stack, budget);
    } else {
      outcome = outcome == NIM_OUTCOME_LOSS ? NIM_OUTCOME_WIN : NIM_OUTCOME_LOSS;
      g_hash_table_insert (self->outcomes, nim_position_ref (top->key), GINT_TO_POINTER (outcome));
      g_array_set_size (stack, stack->len - 1);
    }
  }

  return outcome;
}
