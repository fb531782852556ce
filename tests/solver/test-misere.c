/* Ferguson's theorem on misère sums of subtraction games. */

#include "support/sample.h"

#define CASES 1500

/* Each result is the position after one winning move, and all are listed. */
static void
test_published (void)
{
  static const char *const cases[][2] = {
    /* LightOJ, problem 1020. */
    { "misere sub{1,2}(3000000)", "misere sub{1,2}(2999998)" },
    /* Ferguson, Game Theory, exercise 1.1. */
    { "misere sub{1,2,3}(1000000000000000000)", "misere sub{1,2,3}(999999999999999997)" },
    /* cs.stackexchange.com, question 92262. */
    { "misere sub{1,2,3}(100,200,300)",
      "misere sub{1,2,3}(97,200,300) | misere sub{1,2,3}(100,197,300) | "
      "misere sub{1,2,3}(100,200,297)" },
    /* From no source: 1 ⊕ 100 ⊕ 200 = 173. */
    { "misere sub{1,2}(7) + nim(100,200,300)", "misere sub{1,2}(7) + nim(100,200,173)" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimAnalysis) analysis = sample_analyse (cases[i][0], NIM_DEFAULT_BUDGET);
    g_auto (GStrv) results = g_strsplit (cases[i][1], " | ", -1);

    g_assert_cmpint (analysis->outcome, ==, NIM_OUTCOME_WIN);
    g_assert_true (analysis->complete && analysis->value == NIM_NO_VALUE);
    g_assert_cmpuint (analysis->winning_moves->len, ==, g_strv_length (results));
    for (guint j = 0; results[j] != NULL; j++) {
      g_autoptr (NimPosition) after =
          nim_move_dup_result (analysis->winning_moves->pdata[j], analysis->position);

      assert_position (after, results[j]);
    }
  }
}

static void
test_random_sums (void)
{
  static const char *const keywords[] = { "nim", "sub", "allbut" };
  g_autoptr (GRand) random = sample_random ();

  for (guint i = 0; i < CASES; i++) {
    BruteGame game = sample_game (&(SampleFamily){ "sums", SAMPLE_SUMS, TRUE }, random);
    g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
    g_autoptr (NimPosition) position = NULL;
    g_autoptr (NimAnalysis) analysis = NULL;
    g_autofree char *found = NULL;
    g_autofree char *expected = NULL;

    /* The sampler's plain sums have no all-but game and no endless set. */
    if (i % 2 == 1) {
      SampleFamily family = { "named", SAMPLE_RULE, TRUE, keywords[i % G_N_ELEMENTS (keywords)] };
      BruteGame named;

      do
        named = sample_game (&family, random);
      while (named.n_parts > 1);
      game.parts[0] = named.parts[0];
    }

    position = sample_position (&game);
    analysis = nim_solver_dup_analysis (solver, position);
    found = sample_join_moves (analysis->winning_moves, position);
    expected = sample_join_brute_moves (&game, TRUE);
    assert_in (position, analysis->method == NIM_METHOD_MISERE_NIM && analysis->complete);
    assert_in (position, (analysis->outcome == NIM_OUTCOME_WIN) == brute_wins (&game));
    assert_in (position, nim_solver_judge (solver, position) == analysis->outcome);
    assert_in (position, g_str_equal (found, expected));
  }
}

/* By their values alone, each of these would get the other outcome. */
static void
test_exceptions (void)
{
  static const struct {
    const char *position;
    NimOutcome outcome;
  } cases[] = {
    { "misere kayles(5,5)", NIM_OUTCOME_WIN },
    { "misere kayles(9)", NIM_OUTCOME_LOSS },
    { "misere take{n == 2 and k == 1 or n == 3 and k <= 2 or n == 4 and k == 1}(4)",
      NIM_OUTCOME_LOSS },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimAnalysis) analysis = sample_analyse (cases[i].position, NIM_DEFAULT_BUDGET);

    assert_in (analysis->position, analysis->method == NIM_METHOD_SEARCH);
    assert_in (analysis->position, analysis->outcome == cases[i].outcome);
  }
}

/* Every value is 0, so each winning move raises one. A spent budget must not hide them all. */
static void
test_no_budget (void)
{
  g_autoptr (NimAnalysis) analysis = sample_analyse ("misere sub{1,2,3}(100,200)", 0);

  g_assert_cmpint (analysis->outcome, ==, NIM_OUTCOME_WIN);
  g_assert_cmpuint (analysis->winning_moves->len, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/misere/published", test_published);
  g_test_add_func ("/misere/random-sums", test_random_sums);
  g_test_add_func ("/misere/exceptions", test_exceptions);
  g_test_add_func ("/misere/no-budget", test_no_budget);

  return g_test_run ();
}
