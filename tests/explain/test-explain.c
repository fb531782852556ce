#include "explain/nim-explain.h"
#include "support/sample.h"

static GPtrArray *
explain (NimPosition *position, guint64 budget)
{
  g_autoptr (NimSolver) solver = nim_solver_new (budget, NULL);
  g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (solver, position);

  return nim_explain_dup_steps (solver, analysis);
}

static char *
join_ids (GPtrArray *steps)
{
  GString *ids = g_string_new (NULL);

  for (guint i = 0; i < steps->len; i++)
    g_string_append_printf (ids, "%s%s", i > 0 ? " " : "", ((NimStep *) steps->pdata[i])->id);
  return g_string_free (ids, FALSE);
}

static void
test_outlines (void)
{
  static const char *const cases[][2] = {
    { "sub{1,2}(7) + nim(1,3,3,4)",
      "value-A period-A bundles digits column-4 column-2 column-1 sum rows target-E moves after" },
    { "1 2 3", "bundles digits column-2 column-1 sum try" },
    { "1000000000000000000 1000000000000000000 1",
      "bundles digits even-columns column-1 sum rows target-C moves after" },
    { "1 1 1 1 1", "bundles digits column-1 sum rows target-A targets moves after" },
    { "255", "bundles digits column-128 odd-columns sum rows target-A moves after" },
    { "sub{1}(0,0,0,0,1,1)",
      "value-A period-A value-B value-C value-D values bundles digits column-1 sum try" },
    { "misere 2 2", "misere bundles digits column-2 column-1 sum try endgame" },
    { "misere 1 1 2", "misere singles moves after" },
    { "misere 1 0", "misere singles try" },
    { "misere sub{1,2,3}(21)", "search backwards sizes try" },
    { "misere sub{1,2,3}(22) + nim(0)", "search backwards sizes verdict moves" },
    { "misere sub{1,2}(4) + nim(1)", "search backwards verdict moves" },
    { "misere sub{1,2}(1000000000000000000)", "unknown" },
    { "sub{3}(2)", "over" },
    { "wythoff(7,9)", "no-nim-sum grid zeckendorf verdict targets moves after" },
    { "wythoff(12,20) + nim(0)", "no-nim-sum grid zeckendorf verdict try" },
    { "wythoff(5000,1) + nim(2,2)",
      "others no-nim-sum grid zeckendorf verdict targets moves after" },
    { "moore{2}(15,3,8,18)", "no-nim-sum digits verdict repair moves after" },
    { "staircase(2,1)", "no-nim-sum odd-steps verdict target moves after" },
    { "fibonacci(13)", "no-nim-sum zeckendorf verdict try" },
    { "kayles(11)", "shorter-A value-A verdict moves after" },
    { "lasker(8)", "shorter-A value-A period-A verdict moves after" },
    { "wythoff(1,1) + nim(2)", "value-A bundles digits column-2 column-1 sum try" },
    { "misere kayles(5)", "search backwards verdict moves" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimPosition) position = sample_parse (cases[i][0]);
    g_autoptr (GPtrArray) steps = explain (position, 1000000);
    g_autofree char *ids = join_ids (steps);

    g_assert_cmpstr (ids, ==, cases[i][1]);
  }
}

static void
test_worked_example (void)
{
  static const char *const titles[][2] = {
    { "value-A", "Row A has the value 1" },
    { "period-A", "The values repeat every 3" },
    { "column-4", "The 4s column is odd" },
    { "column-1", "The 1s column is even" },
    { "sum", "The nim-sum is 4" },
    { "target-E", "Row E’s target is 0" },
    { "moves", "There is one winning move" },
  };
  g_autoptr (NimPosition) position = sample_parse ("sub{1,2}(7) + nim(1,3,3,4)");
  g_autoptr (GPtrArray) steps = explain (position, NIM_DEFAULT_BUDGET);

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    g_assert_cmpstr (sample_find_step (steps, titles[i][0])->title, ==, titles[i][1]);
  g_assert_cmpuint (
      sample_count_marks (sample_find_step (steps, "rows")->frame, NIM_MARK_RULED_OUT, NULL), ==,
      4);
  g_assert_cmpstr (sample_find_step (steps, "moves")->text, ==, "Take 4 from row E, leaving 0.");
  assert_position (sample_find_step (steps, "after")->frame->position,
                   "sub{1,2}(7) + nim(1,3,3,0)");
}

/* Each of these would be false without its qualification. */
static void
test_qualifications (void)
{
  static const char *const cases[][3] = {
    { "sub{2,4,7}(4)", "period-A", "From 8 on, the values repeat every 3" },
    { "lasker(4)", "period-A", "From 1 on, the values rise by 4 every 4" },
    { "misere nim(2,1) + sub{5}(1)", "dead", "Leave row C out" },
    { "misere grundy(2,0,1) + nim(2,2)", "dead", "Leave rows A and C out" },
    { "dawson-chess(1000000000000000000)", "moves", "More moves win." },
    { "take{n * 1000000000000000000 % 7 == k}(10)", "unknown", "when n is 10" },
    { "misere take{n * 1000000000000000000 % 7 == k}(10)", "unknown", "when n is 10" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimPosition) position = sample_parse (cases[i][0]);
    g_autoptr (GPtrArray) steps = explain (position, NIM_DEFAULT_BUDGET);
    const NimStep *step = sample_find_step (steps, cases[i][1]);

    assert_in (position, step != NULL && (g_str_equal (step->title, cases[i][2]) ||
                                          strstr (step->text, cases[i][2]) != NULL));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/explain/outlines", test_outlines);
  g_test_add_func ("/explain/worked-example", test_worked_example);
  g_test_add_func ("/explain/qualifications", test_qualifications);

  return g_test_run ();
}
