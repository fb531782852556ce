/* Under every rule, alone and in sums, the solver agrees with the brute force. */

#include "support/sample.h"

#define CASES sample_count_cases (family, 400)
#define WIN NIM_OUTCOME_WIN
#define LOSS NIM_OUTCOME_LOSS

static gboolean
raises_a_value (const BruteGame *game, const NimMove *move)
{
  BruteGame before = { .n_parts = 1, .parts = { game->parts[move->part] } };
  BruteGame after = before;

  after.parts[0].size -= (guint) move->cuts[0].taken;
  return brute_value (&after) > brute_value (&before);
}

static void
test_solved (gconstpointer data)
{
  const SampleFamily *family = data;
  g_autoptr (GRand) random = sample_random ();
  gboolean has_values = !family->misere;
  guint raised = 0;
  guint lost = 0;

  for (guint i = 0; i < CASES; i++) {
    BruteGame game = sample_game (family, random);
    g_autoptr (NimPosition) position = sample_position (&game);
    g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
    g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (solver, position);
    g_autofree char *found = sample_join_moves (analysis->winning_moves, position);
    g_autofree char *expected = sample_join_brute_moves (&game, TRUE);
    NimOutcome outcome = brute_wins (&game) ? WIN : LOSS;
    g_auto (NimMoveIter) iter = { .position = position };

    assert_in (position, analysis->outcome == outcome && analysis->complete);
    assert_in (position, nim_solver_judge (solver, position) == outcome);
    assert_in (position, g_str_equal (found, expected));
    if (has_values || analysis->value != NIM_NO_VALUE)
      assert_in (position, !game.misere && analysis->value == brute_value (&game));

    while (nim_move_iter_next (&iter)) {
      BruteGame after = game;

      sample_play (&after, iter.move, position);
      assert_in (position,
                 nim_solver_move_wins (solver, position, iter.move) == !brute_wins (&after));
      raised += has_values && family->kind == SAMPLE_SUMS && !brute_wins (&after) &&
                raises_a_value (&game, iter.move);
    }
    lost += outcome == LOSS;
  }

  g_test_message ("%u lost positions; %u winning moves raise a value", lost, raised);
  g_assert_cmpuint (lost, >, 0);
  if (has_values && family->kind == SAMPLE_SUMS)
    g_assert_cmpuint (raised, >, CASES / 20);
}

/* Running out of budget may cost the answer or part of the list, but never makes either wrong. */
static void
test_small_budget (gconstpointer family)
{
  g_autoptr (GRand) random = sample_random ();

  for (guint i = 0; i < CASES / 2; i++) {
    BruteGame game = sample_game (family, random);
    g_autoptr (NimPosition) position = sample_position (&game);
    g_autoptr (NimSolver) solver = nim_solver_new (nim_bit (i % 22) - 1, NULL);
    g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (solver, position);
    guint listed = analysis->winning_moves->len;
    guint winning = brute_count_winning (&game);

    if (analysis->outcome == NIM_OUTCOME_UNKNOWN) {
      assert_in (position, analysis->unknown_reason != NULL && listed == 0 && !analysis->complete);
      continue;
    }

    assert_in (position, (analysis->outcome == WIN) == brute_wins (&game));
    assert_in (position, analysis->complete ? listed == winning : listed > 0);
    for (guint j = 0; j < listed; j++) {
      BruteGame after = game;

      sample_play (&after, analysis->winning_moves->pdata[j], position);
      assert_in (position, !brute_wins (&after));
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  sample_add_rule_tests ("/conformance/solved", test_solved);
  sample_add_rule_tests ("/conformance/small-budget", test_small_budget);

  return g_test_run ();
}
