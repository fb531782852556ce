/* The four games with a theory of their own, at sizes that the brute force cannot reach. */

#include "base/nim-text.h"
#include "explain/nim-explain.h"
#include "rules/notation/nim-notation.h"
#include "support/sample.h"

#define PAIRS_BUILT 3000

static NimOutcome
judge (const NimPosition *position)
{
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);

  return nim_solver_judge (solver, position);
}

static void
test_known (void)
{
  static const char *const cases[][2] = {
    /* The pairs of difference n are ⌊nφ⌋ and ⌊nφ⌋ + n, here from ⌊nφ⌋ = (n + ⌊√(5n²)⌋) / 2 in exact
     * integers. Floating point is wrong at n = 102334155. */
    { "wythoff(165580140,267914295)", "" },
    { "wythoff(485410196624968454,785410196624968454)", "" },
    { "wythoff(1000000000000000000,1000000000000000000)",
      "A-1000000000000000000,B-1000000000000000000 A-381966011250105152 B-381966011250105152" },
    /* https://imathworks.com/math/how-to-win-moores-nim-k */
    { "moore{2}(15,3,8,18)", "A-4,D-7" },
    { "moore{2}(1000000000000000000,1000000000000000000,1000000000000000000)", "" },
    { "moore{2}(1000000000000000000,1,1,1)", "A-1000000000000000000 A-999999999999999999,B-1 "
                                             "A-999999999999999999,C-1 A-999999999999999999,D-1" },
    /* https://www.proofwiki.org/wiki/Fibonacci_Nim/Examples/1000 */
    { "fibonacci(1000)", "A-13" },
    { "fibonacci(679891637638612258)", "" },
    { "fibonacci{1}(679891637638612259)", "A-1" },
    { "staircase(1000000000000000000,7,999999999999999999)", "A-1" },
    { "staircase(999999999999999999,7,1000000000000000000)", "B-1 C-1" },
    /* A lost game counts as 0 at any size, and a won one wins beside games that cancel. */
    { "wythoff(165580140,267914295) + fibonacci(679891637638612258)", "" },
    { "wythoff(165580140,267914295) + nim(3)", "C-3" },
    { "nim(2,2) + fibonacci{1}(679891637638612259)", "C-1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimAnalysis) analysis = sample_analyse (cases[i][0], NIM_DEFAULT_BUDGET);
    g_autofree char *moves = sample_join_moves (analysis->winning_moves, analysis->position);
    gboolean lost = *cases[i][1] == '\0';

    assert_in (analysis->position,
               analysis->outcome == (lost ? NIM_OUTCOME_LOSS : NIM_OUTCOME_WIN));
    assert_in (analysis->position,
               analysis->complete == (lost || analysis->position->n_parts == 1));
    assert_in (analysis->position, judge (analysis->position) == analysis->outcome);
    g_assert_cmpstr (moves, ==, cases[i][1]);
  }
}

/* Wythoff's own construction: the least number not yet used, and that plus the next difference. */
static void
test_wythoff_pairs (void)
{
  g_autoptr (NimPosition) pair = sample_parse ("wythoff(0,0)");
  const NimRuleTheory *theory = pair->parts[0].rule->klass->theory;
  gboolean used[3 * PAIRS_BUILT] = { FALSE };
  guint64 least = 0;

  for (guint64 difference = 0; difference < PAIRS_BUILT; difference++) {
    while (used[least])
      least++;
    used[least] = used[least + difference] = TRUE;

    for (guint64 more = 0; more < 2; more++) {
      guint64 rows[] = { least + more, least + difference + more };

      g_assert_cmpint (theory->is_lost (&(NimPart){ pair->parts[0].rule, rows, 0, 2 }), ==,
                       more == 0);
    }
  }
}

/* The zeros of the tables of values are the theory's lost games, and an entry is a mex. */
static void
test_tables (void)
{
  g_autoptr (NimPosition) games = sample_parse ("wythoff(0,0) + fibonacci{2}(0) + fibonacci(0)");
  g_autoptr (GRand) random = sample_random ();

  for (guint i = 0; i < 3000; i++) {
    NimPart part = games->parts[i % 3];
    const NimRuleClass *klass = part.rule->klass;
    guint longest = (guint) klass->theory->longest_valued;
    guint64 rows[] = { sample_between (random, 0, longest), sample_between (random, 0, longest) };
    g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
    guint64 value;

    part.rows = rows;
    g_assert_true (klass->value (&part, nim_solver_get_budget (solver), &value));
    g_assert_cmpint (value == 0, ==, klass->theory->is_lost (&part));

    if (i % 50 < 3) {
      g_autoptr (NimPosition) alone = nim_position_new (&part, 1, FALSE);
      g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
      g_auto (NimMoveIter) iter = { .position = alone };
      guint mex = 0;

      while (nim_move_iter_next (&iter))
        g_hash_table_add (
            seen, GSIZE_TO_POINTER (nim_solver_get_value_after (solver, alone->parts, iter.move)));
      while (g_hash_table_contains (seen, GUINT_TO_POINTER (mex)))
        mex++;
      assert_in (alone, value == mex);
    }
  }
}

/* At any size a won game has winning moves, each legal and leaving a lost game, and an explanation.
 */
static void
test_huge (void)
{
  static const char *const starts[] = { "wythoff(0,0)", "moore{2}(0,0,0,0,0)",
                                        "moore{4}(0,0,0,0,0,0)", "staircase(0,0,0,0)",
                                        "fibonacci(0)" };
  g_autoptr (GRand) random = sample_random ();

  for (guint i = 0; i < 100; i++) {
    g_autoptr (NimPosition) position = sample_parse (starts[i % G_N_ELEMENTS (starts)]);
    g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
    g_autoptr (NimAnalysis) analysis = NULL;
    g_autoptr (GPtrArray) steps = NULL;

    for (guint row = 0; row < position->n_rows; row++)
      position->rows[row] =
          ((guint64) g_rand_int (random) << 32 | g_rand_int (random)) % NIM_MAX_MATCHES;
    analysis = nim_solver_dup_analysis (solver, position);
    steps = nim_explain_dup_steps (solver, analysis);

    assert_in (position, analysis->outcome == NIM_OUTCOME_WIN && analysis->winning_moves->len > 0);
    assert_in (position, sample_find_step (steps, "after") != NULL);
    for (guint j = 0; j < analysis->winning_moves->len; j += 1 + j / 4) {
      const NimMove *move = analysis->winning_moves->pdata[j];

      assert_in (position, nim_move_check (move, position, NULL));
      assert_in (position, nim_solver_move_wins (solver, position, move));
    }
  }
}

static void
test_unknown (void)
{
  static const char *const cases[][2] = {
    { "wythoff(1001,5) + nim(1)", "rows A and B" },
    { "wythoff(1001,5) + nim(1)", "up to 1000 matches" },
    { "nim(1) + fibonacci(2001)", "up to 2000 matches" },
    { "wythoff(1001,5) + wythoff(1001,6)", "rows A and B" },
    { "moore{2}(30,31,32,33) + nim(1)", "budget of 100\u00a0000 operations" },
    { "misere wythoff(1000000000000000000,5)", "budget of 100\u00a0000 operations" },
    { "misere fibonacci(1000000)", "searched" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimAnalysis) analysis = sample_analyse (cases[i][0], 100000);

    assert_in (analysis->position, analysis->outcome == NIM_OUTCOME_UNKNOWN);
    assert_in (analysis->position, strstr (analysis->unknown_reason, cases[i][1]) != NULL);
  }
}

static void
test_notation (void)
{
  static const char *const read[][2] = {
    { "Wythoff 3, 5", "wythoff(3,5)" },
    { "wythoff(1,2) wythoff(3,4)", "wythoff(1,2) + wythoff(3,4)" },
    { "fibonacci{4} 20", "fibonacci{4}(20)" },
    { "fibonacci{20}", "fibonacci(20)" },
    { "Fibonacci Nim 20", "fibonacci(20)" },
    { "moore{ 2 }[1 2 3]", "moore{2}(1,2,3)" },
    { "staircase(0,0,3) + staircase(1)", "staircase(0,0,3) + staircase(1)" },
  };
  static const char *const refused[][2] = {
    { "wythoff(3)", "has 2 rows" },
    { "wythoff(1,2,3)", "has 2 rows" },
    { "fibonacci(3,4)", "has 1 row" },
    { "fibonacci{0}(4)", "at least 1" },
    { "fibonacci{1,2}(4)", "at least 1" },
    { "moore(1,2,3)", "moore{2}(3,4,5)" },
    { "moore{0}(1,2)", "at least 1" },
    { "moore{2.5}(1,2)", "whole" },
    { "staircase(1,1000000000000000000,1000000000000000000,1000000000000000000,"
      "1000000000000000000)",
      "4 × 10^18" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (read); i++) {
    g_autoptr (NimPosition) position = sample_parse (read[i][0]);

    assert_position (position, read[i][1]);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (nim_notation_parse (refused[i][0], NIM_MAX_ROWS, NULL, &error));
    if (strstr (error->message, refused[i][1]) == NULL)
      g_error ("“%s” got “%s”", refused[i][0], error->message);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/theories/known", test_known);
  g_test_add_func ("/theories/wythoff-pairs", test_wythoff_pairs);
  g_test_add_func ("/theories/tables", test_tables);
  g_test_add_func ("/theories/huge", test_huge);
  g_test_add_func ("/theories/unknown", test_unknown);
  g_test_add_func ("/theories/notation", test_notation);

  return g_test_run ();
}
