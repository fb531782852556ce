#include "support/sample.h"

#define NO_VALUE NIM_NO_VALUE
#define WIN NIM_OUTCOME_WIN
#define LOSS NIM_OUTCOME_LOSS

static const struct {
  const char *position;
  NimOutcome outcome;
  guint64 value;
  const char *moves;
} known[] = {
  /* The worked example, and one in which row, amount and total differ. */
  { "sub{1,2}(7) + nim(1,3,3,4)", WIN, 4, "E-4" },
  { "sub{1,2}(6) + nim(4,5,6)", WIN, 7, "B-1 C-3 D-5" },
  /* https://github.com/alexanderknop/I2DM, parts/part_2/chapter_13 */
  { "sub{1,2}(11) + nim(1,6,7)", WIN, 2, "A-2 C-2 D-2" },
  { "sub{1,2}(10,11)", WIN, 3, "A-2 B-1" },
  /* https://github.com/pllk/cphb, chapter25.tex */
  { "nim(10,12,5)", WIN, 3, "A-1" },
  /* https://github.com/jsboige/CoursIA, GameTheory-8-CombinatorialGames.ipynb */
  { "nim(3,5,7)", WIN, 1, "A-1 B-1 C-1" },
  { "nim(3,5,6)", LOSS, 0, "" },
  /* https://github.com/jsboige/CoursIA, pull requests 410, 7780 and 8202 */
  { "misere nim(1,1,2)", WIN, NO_VALUE, "C-1" },
  { "nim(1,1,2)", WIN, 2, "C-2" },
  { "sub{1,3}(4)", LOSS, 0, "" },
  { "sub{2,3}(4)", WIN, 2, "A-3" },
  /* https://studyres.com/doc/8844583/-pdf- */
  { "nim(3,3)", LOSS, 0, "" },
  /* https://de.zxc.wiki/wiki/Marienbad_%28Spiel%29 */
  { "misere nim(1,3,5,7)", LOSS, NO_VALUE, "" },
  /* https://www.hackerrank.com/challenges/misere-nim-1/problem */
  { "misere nim(1,1,1)", LOSS, NO_VALUE, "" },
  /* https://boards.straightdope.com/t/matchstick-game/41308, which wrongly calls it lost */
  { "misere nim(0,1,3,4)", WIN, NO_VALUE, "D-2" },
  /* https://www.scribd.com/doc/253576164/Nim-Games */
  { "sub{1,2,3}(21)", WIN, 1, "A-1" },
  /* https://ja.scribd.com/document/283027661/Game-Theory-Solutions, Ferguson's I.1 */
  { "misere sub{1,2,3}(21)", LOSS, NO_VALUE, "" },
  { "sub{1,3,6}(100)", WIN, 1, "A-1 A-6" },
  /* https://nrich.maths.org/1204 and http://nrich.maths.org/397/note */
  { "sub{1,2}(7)", WIN, 1, "A-1" },
  { "sub{1..5}(23)", WIN, 5, "A-5" },
  /* https://open.kattis.com/problems/snim */
  { "sub{2,5}(5,12)", LOSS, 0, "" },
  /* No move is left, with matches or without. */
  { "nim(0)", LOSS, 0, "" },
  { "misere nim(0)", WIN, NO_VALUE, "" },
  { "misere sub{3}(2)", WIN, NO_VALUE, "" },
  /* An empty row does not change the misère endgame. */
  { "misere nim(1,0)", LOSS, NO_VALUE, "" },
  /* A winning move raises a value. */
  { "sub{1,2}(3) + nim(1)", WIN, 1, "A-2 B-1" },
  /* 10^18 is even, and leaves 1 when divided by 3 or 7. */
  { "nim(1000000000000000000,1)", WIN, NIM_MAX_MATCHES + 1, "A-999999999999999999" },
  { "misere nim(1000000000000000000,1)", WIN, NO_VALUE, "A-1000000000000000000" },
  { "sub{1,2}(1000000000000000000)", WIN, 1, "A-1" },
  { "sub{1,3}(1000000000000000000)", LOSS, 0, "" },
  { "sub{1,3,4}(1000000000000000000)", WIN, 1, "A-1" },
  { "sub{2..5}(1000000000000000000) + nim(1)", WIN, 1, "A-5 B-1" },
  { "sub{1..999999999999999998}(1000000000000000000)", WIN, 1, "A-1" },
  { "sub{1..1000000000000000000}(1000000000000000000)", WIN, NIM_MAX_MATCHES,
    "A-1000000000000000000" },
  /* Too deep for a search on the call stack. Sizes of the form 3k + 1 are lost. */
  { "misere octal{0.33}(100001)", WIN, NO_VALUE, "A-1" },
};

static void
test_known (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (known); i++) {
    g_autoptr (NimAnalysis) analysis = sample_analyse (known[i].position, NIM_DEFAULT_BUDGET);
    g_autofree char *moves = sample_join_moves (analysis->winning_moves, analysis->position);

    assert_in (analysis->position, analysis->outcome == known[i].outcome);
    assert_in (analysis->position, analysis->value == known[i].value);
    assert_in (analysis->position, analysis->complete && analysis->unknown_reason == NULL);
    g_assert_cmpstr (moves, ==, known[i].moves);
  }
}

static void
test_unknown (void)
{
  static const char *const cases[][2] = {
    { "nim(3) + sub{10,40,121,161}(1000000000000000000)", "Row B" },
    /* A row whose only move lies beyond the hunt for one is no dead row. */
    { "take{n % k == 0 and k > 1}(1000000000039) + wythoff(3,5)", "Row A" },
    { "misere octal{0.33}(1000000000000000000)", "searched" },
    { "misere octal{0.33}(4) + nim(1000000000000000000,1000000000000000000)", "searched" },
  };
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();

  g_cancellable_cancel (cancelled);
  for (gsize i = 0; i < 2 * G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimPosition) position = sample_parse (cases[i / 2][0]);
    g_autoptr (NimSolver) solver =
        i % 2 == 0 ? nim_solver_new (100000, NULL) : nim_solver_new (G_MAXUINT64, cancelled);
    g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (solver, position);

    assert_in (position, analysis->outcome == NIM_OUTCOME_UNKNOWN && !analysis->complete);
    assert_in (position, analysis->value == NO_VALUE);
    assert_in (position, strstr (analysis->unknown_reason, cases[i / 2][1]) != NULL);
    assert_in (position, nim_solver_judge (solver, position) == NIM_OUTCOME_UNKNOWN);
  }
}

static void
test_long_lists (void)
{
  static const struct {
    const char *start;
    guint singles;
    guint listed;
    gboolean complete;
  } cases[] = {
    { "", 999, 999, TRUE },          { "misere", 1000, 1000, TRUE }, { "", 1001, 1000, FALSE },
    { "misere", 1002, 1000, FALSE }, { "", 100001, 19, FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GString) text = g_string_new (cases[i].start);
    g_autoptr (NimAnalysis) analysis = NULL;

    for (guint row = 0; row < cases[i].singles; row++)
      g_string_append (text, " 1");
    analysis = sample_analyse (text->str, NIM_DEFAULT_BUDGET);

    g_assert_cmpint (analysis->outcome, ==, WIN);
    g_assert_cmpuint (analysis->winning_moves->len, ==, cases[i].listed);
    g_assert_cmpint (analysis->complete, ==, cases[i].complete);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/solver/known", test_known);
  g_test_add_func ("/solver/unknown", test_unknown);
  g_test_add_func ("/solver/long-lists", test_long_lists);

  return g_test_run ();
}
