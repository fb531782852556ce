/* Treblecross against its real rules: mark an empty cell, and whoever makes three in a row wins. */

#include "rules/notation/nim-row-rule.h"
#include "sequence/nim-sequence.h"
#include "solver/nim-solver.h"
#include "support/sample.h"

#define MOST_CELLS 20

/* The strips lie in one word, a bit for each cell, with a bit that is no cell between them. */
static gboolean
mover_wins (guint cells, guint marks, guint8 *known)
{
  for (guint cell = 1; known[marks] == 0 && cell <= cells; cell *= 2) {
    guint after = marks | (cell & cells);

    if (after != marks && (after & after >> 1 & after >> 2) != 0)
      known[marks] = 'N';
  }
  for (guint cell = 1; known[marks] == 0 && cell <= cells; cell *= 2) {
    guint after = marks | (cell & cells);

    if (after != marks && !mover_wins (cells, after, known))
      known[marks] = 'N';
  }

  known[marks] = known[marks] != 0 ? known[marks] : 'P';
  return known[marks] == 'N';
}

static gboolean
first_player_wins (guint left, guint right)
{
  g_autofree guint8 *known = g_malloc0 ((gsize) 2 << (left + right));

  return mover_wins (((1U << left) - 1) | ((1U << right) - 1) << (left + 1), 0, known);
}

static void
test_winners (void)
{
  for (guint left = 3; left <= MOST_CELLS; left++) {
    for (guint right = 0; right <= left && left + right <= MOST_CELLS;
         right += right == 0 ? 3 : 1) {
      g_autofree char *text = g_strdup_printf ("treblecross(%u,%u)", left, right);
      g_autoptr (NimPosition) position = sample_parse (text);
      g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
      g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (solver, position);

      assert_in (position,
                 analysis->outcome ==
                     (first_player_wins (left, right) ? NIM_OUTCOME_WIN : NIM_OUTCOME_LOSS));
    }
  }
}

static void
test_values_count_cells (void)
{
  NimReading reading = { .max_rows = NIM_MAX_ROWS };
  g_autoptr (NimRule) rule = nim_row_rule_parse ("treblecross", &reading, NULL);
  NimSequence *values = rule->sequence;

  g_assert_nonnull (nim_reading_get_remark (&reading));
  g_assert_true (nim_sequence_extend (values, MOST_CELLS + 3, &(NimBudget){ NIM_DEFAULT_BUDGET }));
  for (guint cells = 3; cells <= MOST_CELLS; cells++)
    g_assert_cmpint (nim_sequence_look_up (values, cells + reading.extra_matches) != 0, ==,
                     first_player_wins (cells, 0));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/rules/treblecross/winners", test_winners);
  g_test_add_func ("/rules/treblecross/values-count-cells", test_values_count_cells);

  return g_test_run ();
}
