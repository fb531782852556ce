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
    { "sub{1,2}(7) + nim(1,3,3,4)", "aim mex value-A period-A bundles digits column-4 column-2 "
                                    "column-1 sum textbook rows target-E moves after" },
    { "1 2 3", "aim bundles digits column-2 column-1 sum textbook try" },
    { "1000000000000000000 1000000000000000000 1",
      "aim bundles digits even-columns column-1 sum textbook rows target-C moves after" },
    { "255 0 0", "aim verdict moves" },
    { "255 256 1", "aim bundles digits even-columns column-256 odd-columns sum textbook rows "
                   "target-B moves after" },
    { "3 0 7", "aim verdict moves after reply" },
    { "4 4", "aim verdict try" },
    { "1 1 1 1 1", "aim turns singles moves after" },
    { "3 3 3 3 3",
      "aim bundles digits column-2 column-1 sum textbook rows target-A targets moves after" },
    { "sub{1,2,3}(21)", "aim verdict moves after reply" },
    { "sub{1,2,3}(20)", "aim verdict try" },
    { "sub{1,2,3}(3)", "aim verdict moves" },
    { "sub{1,3,4}(100)", "aim backwards period-A sizes try" },
    { "sub{squares}(30)", "aim backwards sizes moves after" },
    { "sub{1}(2,2,2,2,1,1)",
      "aim mex value-A period-A value-B value-C value-D values bundles column-1 sum textbook try" },
    { "sub{1}(2,4)", "aim mex value-A period-A value-B sum textbook try" },
    { "misere 2 2", "aim verdict try" },
    { "misere 1 2 3", "aim misere bundles digits column-2 column-1 sum textbook endgame try" },
    { "misere 1 1 2", "aim misere singles moves after" },
    { "misere 1 0", "aim misere singles try" },
    { "misere sub{1,2,3}(21)", "aim verdict try" },
    { "misere sub{1,2,3}(22) + nim(0)", "aim verdict moves after reply" },
    { "misere sub{1,2}(4) + nim(1)", "aim misere mex value-A period-A singles moves after" },
    { "misere sub{1,2}(5) + nim(3)", "aim misere mex value-A period-A bundles digits column-2 "
                                     "column-1 sum textbook rows target-B moves after endgame" },
    { "misere take{2 * k <= n}(9)", "aim backwards sizes moves after" },
    { "misere kayles(1000000000000000000)", "unknown" },
    { "sub{3}(2)", "over" },
    { "wythoff(7,9)", "aim grid pairs verdict moves after" },
    { "wythoff(12,20) + nim(0)", "aim grid pairs verdict try" },
    { "wythoff(5000,1) + nim(2,2)",
      "aim others grid pairs zeckendorf verdict targets moves after" },
    { "moore{2}(15,3,8,18)", "aim no-nim-sum digits verdict repair moves after" },
    { "staircase(2,1)", "aim no-nim-sum odd-steps digits verdict target moves after" },
    { "fibonacci(13)", "aim zeckendorf verdict try" },
    { "kayles(11)", "aim verdict moves after reply" },
    { "lasker(8)", "aim verdict moves" },
    { "grundy(9)", "aim mex shorter-A value-A verdict moves after" },
    { "wythoff(1,1) + nim(2)",
      "aim mex value-A bundles digits column-2 column-1 sum textbook try" },
    { "misere kayles(5)", "aim search backwards verdict moves after" },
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

/* Each case is a position, the id of a step, and its title or a part of its text. */
static void
assert_steps_say (const char *const cases[][3], gsize n_cases)
{
  for (gsize i = 0; i < n_cases; i++) {
    g_autoptr (NimPosition) position = sample_parse (cases[i][0]);
    g_autoptr (GPtrArray) steps = explain (position, NIM_DEFAULT_BUDGET);
    const NimStep *step = sample_find_step (steps, cases[i][1]);

    assert_in (position, step != NULL);
    if (strstr (step->text, cases[i][2]) == NULL)
      g_assert_cmpstr (step->title, ==, cases[i][2]);
  }
}

static void
test_plain_tricks (void)
{
  static const char *const cases[][3] = {
    { "sub{1,2,3}(21)", "aim", "Leave a multiple of 4" },
    { "sub{1,2,3}(21)", "verdict", "21 = 5 × 4 + 1." },
    { "sub{1,2,3}(21)", "reply", "If they take 1, you take 3" },
    { "sub{powers-of-2}(100)", "aim", "Leave a multiple of 3" },
    { "misere sub{1,2,3}(1000000000000000000)", "aim", "Leave one more than a multiple of 4" },
    { "misere sub{1,2,3}(21)", "verdict", "21 = 1 + 5 × 4." },
    { "sub{1,3,4}(100)", "aim", "Leave a size like 0, 2, 7 or 9" },
    { "misere sub{1,3,4}(100)", "aim", "Leave a size like 1, 3, 8 or 10" },
    { "sub{1,3,4}(100)", "period-A", "The traps repeat every 7" },
    { "allbut{2,3}(30)", "period-A", "No trap is longer than 2" },
    { "allbut{2,3}(30)", "moves", "Take 28 or 30 from row A." },
    { "staircase(2,3,4,2)", "target", "Row C’s target is 2" },
    { "5 9", "aim", "Leave two equal rows" },
    { "kayles(12)", "verdict", "leaves 5 on each side" },
    { "misere 1 1 5", "singles", "leave one match in row C." },
    { "misere 1 5", "singles", "take all of row B." },
    { "misere sub{1,2}(5) + nim(1)", "singles", "bring row A down to the value 0." },
  };

  assert_steps_say (cases, G_N_ELEMENTS (cases));
}

static void
test_textbook (void)
{
  static const char *const cases[][3] = {
    { "sub{1,2}(7) + nim(1,3,3,4)", "textbook", ": g(7) = 1, 1 ⊕ 3 ⊕ 3 ⊕ 4 = 5, and 1 ⊕ 5 = 4." },
    { "sub{1,2}(6) + nim(4,5,6)", "textbook", ": g(6) = 0, 4 ⊕ 5 ⊕ 6 = 7, and 0 ⊕ 7 = 7." },
    { "3 4 5", "textbook", ": 3 ⊕ 4 ⊕ 5 = 2." },
    { "kayles(5,8)", "textbook", ": g(5) ⊕ g(8) = 4 ⊕ 1 = 5." },
    { "wythoff(1,1) + nim(2) + kayles(3)", "textbook",
      ": g₁(1, 1) = 2, g₂(3) = 3, and 2 ⊕ 2 ⊕ 3 = 3." },
    { "1 2 3 4 5 6 7 8 9", "textbook", ": 1 ⊕ 2 ⊕ … ⊕ 9 = 1." },
  };

  assert_steps_say (cases, G_N_ELEMENTS (cases));
}

/* Each of these would be false without its qualification. */
static void
test_qualifications (void)
{
  static const char *const cases[][3] = {
    { "sub{2,4,7}(4,4)", "period-A", "From 8 on, the values repeat every 3" },
    { "sub{1,3,4}(6) + nim(1)", "value-A",
      "A move up to 3 can always be answered by one back to 2." },
    { "lasker(4,4)", "period-A", "From 1 on, the values rise by 4 every 4" },
    { "misere nim(2,1) + sub{5}(1)", "dead", "Leave row C out" },
    { "misere grundy(2,0,1) + nim(2,2)", "dead", "Leave rows A and C out" },
    { "dawson-chess(1000000000000000000)", "moves", "More moves win." },
    { "take{n * 1000000000000000000 % 7 == k}(10)", "unknown", "when n is 10" },
    { "misere take{n * 1000000000000000000 % 7 == k}(10)", "unknown", "when n is 10" },
  };

  assert_steps_say (cases, G_N_ELEMENTS (cases));
}

/* A strip says what is proved, or how far it was checked. */
static void
test_captions (void)
{
  static const char *const cases[][2] = {
    { "sub{1,3,4}(100)", "Proved to repeat every 7" },
    { "sub{squares}(300)", "Every size checked up to 300; no pattern is proved" },
    { "misere take{k <= 3}(2000)", "Every size checked up to 1000; no pattern is proved" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimPosition) position = sample_parse (cases[i][0]);
    g_autoptr (GPtrArray) steps = explain (position, NIM_DEFAULT_BUDGET);

    g_assert_cmpstr (sample_find_step (steps, "sizes")->frame->grid->caption, ==, cases[i][1]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/explain/outlines", test_outlines);
  g_test_add_func ("/explain/worked-example", test_worked_example);
  g_test_add_func ("/explain/plain-tricks", test_plain_tricks);
  g_test_add_func ("/explain/textbook", test_textbook);
  g_test_add_func ("/explain/captions", test_captions);
  g_test_add_func ("/explain/qualifications", test_qualifications);

  return g_test_run ();
}
