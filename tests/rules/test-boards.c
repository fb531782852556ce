/* The games with sites: known answers, the notation and its refusals, limits, and sizes that are
 * beyond the brute force. */

#include "game/nim-move-words.h"
#include "game/nim-sites.h"
#include "rules/notation/nim-notation.h"
#include "support/sample.h"

static char *
dup_results (const NimAnalysis *analysis)
{
  GString *text = g_string_new (analysis->winning_moves->len == 0 ? "-" : NULL);

  for (guint i = 0; i < analysis->winning_moves->len; i++) {
    g_autoptr (NimPosition) result =
        nim_move_dup_result (analysis->winning_moves->pdata[i], analysis->position);
    g_autofree char *notation = nim_position_to_string (result);

    g_string_append_printf (text, "%s%s", i > 0 ? " | " : "", notation);
  }

  return g_string_free (text, FALSE);
}

/* The columns are the position, its outcome, its value, what its winning moves leave, and where the
 * answer was published. */
static void
test_known_answers (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "rules", "boards.tsv", NULL);
  g_autofree char *table = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_true (g_file_get_contents (path, &table, NULL, NULL));
  lines = g_strsplit (g_strchomp (table), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), >, 20);
  for (guint i = 1; lines[i] != NULL; i++) {
    g_auto (GStrv) cells = g_strsplit (lines[i], "\t", -1);
    g_autoptr (NimAnalysis) analysis = sample_analyse (cells[0], NIM_DEFAULT_BUDGET);
    g_autofree char *results = dup_results (analysis);

    g_assert_cmpint (analysis->outcome, ==, *cells[1] == 'N' ? NIM_OUTCOME_WIN : NIM_OUTCOME_LOSS);
    g_assert_cmpstr (analysis->value != NIM_NO_VALUE ? NIM_NUMBER (analysis->value) : "-", ==,
                     cells[2]);
    g_assert_cmpstr (results, ==, cells[3]);
  }
}

static void
test_read (void)
{
  static const char *const cases[][2] = {
    { "turtles thhth", "turtles(THHTH)" },
    { "Turning Turtles: T H H T H", "turtles(THHTH)" },
    { "mock turtles (t, h, h) + nim(3)", "mock-turtles(THH) + nim(3)" },
    { "ruler HT nim(3)", "ruler(HT) + nim(3)" },
    { "turtles HH misere", "misere turtles(HH)" },
    { "turtles(H) + turtles(T)", "turtles(H) + turtles(T)" },
    { "nimble 5 0 5", "nimble(5,0,5)" },
    { "silver dollar game 7 2 5", "silver-dollar(2,5,7)" },
    { "chomp 3x4", "chomp(4,4,4)" },
    { "Chomp(2 × 3)", "chomp(3,3)" },
    { "chomp 2 by 3", "chomp(3,3)" },
    { "chomp 4 2 0", "chomp(4,2,0)" },
    { "graph{c>d; a → c, a->b, a>b}(a c)", "graph{a>b,a>c,c>d}(a,c)" },
    { "graph {v10>v2>v1 v2>v11} v10", "graph{v2>v1,v2>v11,v10>v2}(v10)" },
    { "graph{z,b,a>b}(z,a,a)", "graph{z,a>b}(z,a,a)" },
    { "graph{i>and,А>б}(and,А)", "graph{i>and,А>б}(and,А)" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimPosition) position = sample_parse (cases[i][0]);
    g_autoptr (NimPosition) again = sample_parse (cases[i][1]);

    assert_position (position, cases[i][1]);
    g_assert_true (nim_position_equal (position, again));
  }
}

static void
assert_refused (const char *text, guint max_rows, const char *marked, const char *says)
{
  g_autoptr (GError) error = NULL;
  NimSpan where;
  g_autoptr (NimPosition) position = nim_notation_parse (text, max_rows, &where, &error);
  g_autofree char *span = NULL;

  g_assert_null (position);
  span = g_strndup (text + where.start, where.end - where.start);
  if (marked != NULL)
    g_assert_cmpstr (span, ==, marked);
  if (strstr (error->message, says) == NULL)
    g_error ("“%.60s” was refused with: %s", text, error->message);
}

static void
test_refused (void)
{
  static const char *const cases[][3] = {
    { "THHTH", "THHTH", "turtles(THHTH), mock-turtles(THHTH) or ruler(THHTH)" },
    { "h t h", "h", "heads and tails" },
    { "turtles(THX)", "X", "H for each head" },
    { "ruler(0,1)", "0", "H for each head" },
    { "turtles()", "turtles()", "nothing on this board" },
    { "silver-dollar(5,2,5)", "silver-dollar(5,2,5)", "two coins on square 5" },
    { "silver-dollar(0,3)", "silver-dollar(0,3)", "counted from 1" },
    { "chomp(4,2,3)", "chomp(4,2,3)", "row 3 is longer than row 2" },
    { "chomp(0)", "chomp(0)", "poisoned piece" },
    { "chomp 101x2", "101x2", "100 rows of 1000" },
    { "chomp 2x99999999999999999999", "2x99999999999999999999", "100 rows of 1000" },
    { "graph{s>a,a>b,b>c,c>a}(s)", "s>a,a>b,b>c,c>a", "arrows a → b → c → a make a cycle" },
    { "graph{a>b,c}(a)", "c", "Write a>c" },
    { "graph{a>b}(a,z)", "z", "no vertex called “z”" },
    { "graph{a-b}(a)", "-", "“>” is an arrow" },
    { "graph{a>b}", "graph{a>b}", "graph{a>b,a>c,c>d}(a)" },
    { "graph{a>abcdefghijklm}(a)", "abcdefghijklm", "12 characters" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i][0], NIM_MAX_ROWS, cases[i][1], cases[i][2]);
}

/* @item, with its numbers from 1 to @count put in, between @opening and @closing. */
static char *
repeat (const char *opening, const char *item, guint count, const char *closing)
{
  GString *text = g_string_new (opening);

  for (guint i = 1; i <= count; i++) {
    g_autoptr (GString) filled = g_string_new (item);

    g_string_replace (filled, "#", NIM_NUMBER (i), 0);
    g_string_append (text, filled->str);
  }

  return g_string_free (g_string_append (text, closing), FALSE);
}

/* Each is read and solved at its limit, and refused just past it. */
static void
test_limits (void)
{
  static const struct {
    const char *opening, *item, *closing;
    guint on_board, anywhere;
  } cases[] = {
    { "mock-turtles(", "H", ")", 60, 1000 }, { "ruler(", "H", ")", 60, 1000 },
    { "nimble(", "7 ", ")", 100, 1000 },     { "silver-dollar(", "# ", ")", 100, 1000 },
    { "graph{a>b}(", "a ", ")", 100, 1000 }, { "graph{0", ">#", "}(0)", 59, 999 },
    { "chomp(", "1 ", ")", 20, 100 },
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (cases); i++) {
    guint max_rows = i % 2 == 0 ? NIM_MAX_ROWS_ON_BOARD : NIM_MAX_ROWS;
    guint limit = i % 2 == 0 ? cases[i / 2].on_board : cases[i / 2].anywhere;
    g_autofree char *most =
        repeat (cases[i / 2].opening, cases[i / 2].item, limit, cases[i / 2].closing);
    g_autofree char *more =
        repeat (cases[i / 2].opening, cases[i / 2].item, limit + 1, cases[i / 2].closing);
    g_autoptr (NimPosition) position = nim_notation_parse (most, max_rows, NULL, NULL);
    g_autoptr (NimAnalysis) analysis = sample_analyse (most, NIM_DEFAULT_BUDGET);

    g_assert_nonnull (position);
    g_assert_cmpint (analysis->outcome, !=, NIM_OUTCOME_UNKNOWN);
    assert_refused (more, max_rows, NULL, i % 2 == 0 ? "On the board" : "limit");
  }
  assert_refused ("nimble(101)", NIM_MAX_ROWS_ON_BOARD, NULL, "square 100");
}

static void
test_large (void)
{
  static const char *const cases[][2] = {
    { "nimble(1000000000000000000,1)", "nimble(1,1)" },
    { "silver-dollar(4,5,1000000000000000000)", "silver-dollar(4,5,9)" },
    { "misere nimble(1,1,1,5000)", "misere nimble(1,1,1,0)" },
    { "chomp 2x200", "chomp(200,199)" },
    { "chomp 8x8", "chomp(8,1,1,1,1,1,1,1)" },
    { "chomp 3x30", "chomp(30,17,17)" },
    { "chomp 4x12", "chomp(12,5,5,5)" },
    /* A bar with two winning moves. */
    { "chomp 8x10", "chomp(10,10,10,8,8,8,8,8) | chomp(10,10,10,10,5,5,5,5)" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimAnalysis) analysis = sample_analyse (cases[i][0], NIM_DEFAULT_BUDGET);
    g_autofree char *results = dup_results (analysis);

    g_assert_cmpstr (results, ==, cases[i][1]);
  }
}

/* The general search knows nothing of Chomp's table, or of any formula. */
static void
test_against_search (void)
{
  static const char *const positions[] = {
    "chomp 4x12",
    "chomp 3x30",
    "chomp 8x10",
    "chomp(9,7,7,4,2,1)",
    "mock-turtles(THTTHHTHTHH)",
    "ruler(HTTHTHHTTHH)",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (positions); i++) {
    g_autoptr (NimAnalysis) analysis = sample_analyse (positions[i], NIM_DEFAULT_BUDGET);
    g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
    g_autoptr (NimAnalysis) searched = NULL;
    g_autofree char *found = dup_results (analysis);
    g_autofree char *expected = NULL;

    nim_solver_forget_theory (solver);
    searched = nim_solver_dup_analysis (solver, analysis->position);
    expected = dup_results (searched);
    g_assert_true (searched->complete);
    g_assert_cmpstr (found, ==, expected);
  }
}

static void
test_chomp_beyond_budget (void)
{
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
  g_autoptr (NimPosition) position = sample_parse ("chomp 20x40");
  g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (solver, position);

  g_assert_cmpint (analysis->outcome, ==, NIM_OUTCOME_UNKNOWN);
  g_assert_nonnull (strstr (analysis->unknown_reason, "No formula is known for Chomp"));
  g_assert_cmpuint (nim_solver_get_budget (solver)->remaining, ==, NIM_DEFAULT_BUDGET);
}

static void
test_words (void)
{
  static const char *const cases[][3] = {
    { "nimble(1,4)", "B-3", "Move a coin from 4 to 1" },
    { "mock-turtles(THH)", "A-0,B-0,C-0", "Turn coins 1, 2 and 3" },
    { "ruler(TTTTH)", "B-0,C-0,D-0,E-0", "Turn all the coins from 2 to 5" },
    { "nim(1) + chomp(3,3)", "C-2", "Bite at row 2, column 2" },
    { "turtles(HH) + graph{a>b}(a)", "C-1", "Move a token from a to b on board B" },
    { "turtles(HH) + nim(2)", "C-1", "Take 1 from row B" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimPosition) position = sample_parse (cases[i][0]);
    g_autoptr (NimMove) move = sample_move (cases[i][1], position);
    g_autofree char *words = nim_move_dup_words (move, position, NIM_PHRASE_ORDER);

    g_assert_cmpstr (words, ==, cases[i][2]);
  }
}

static void
test_illegal_picks (void)
{
  static const struct {
    const char *position;
    guint n_picks;
    guint picks[NIM_MAX_PICKS];
    const char *says;
  } cases[] = {
    { "nimble(0,3)", 1, { 0 }, "reached the end" },
    { "nimble(0,3)", 1, { 2 }, "no coin on square 2" },
    { "nimble(1,3)", 2, { 1, 2 }, "only move to the left" },
    { "silver-dollar(2,3,6)", 1, { 2 }, "blocked" },
    { "silver-dollar(2,3,6)", 2, { 5, 0 }, "as far as square 4" },
    { "turtles(THH)", 1, { 0 }, "Coin 1 isn’t a head" },
    { "turtles(THH)", 2, { 1, 2 }, "to the left of coin 2" },
    { "turtles(THH)", 3, { 2, 1, 0 }, "only one coin besides" },
    { "graph{a>b,b>c}(a)", 2, { 2, 0 }, "No arrow leads from a to c" },
    { "graph{a>b}(b)", 1, { 0 }, "stuck" },
    { "chomp(2,1)", 1, { 0 }, "poison" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimPosition) position = sample_parse (cases[i].position);
    g_autoptr (GError) error = NULL;

    g_assert_false (nim_sites_pick (position, 0, cases[i].picks, cases[i].n_picks, NULL, &error));
    assert_in (position, strstr (error->message, cases[i].says) != NULL);
  }
}

static void
test_edits (void)
{
  static const struct {
    const char *before;
    NimSiteEdit edit;
    guint site, other;
    const char *after;
  } cases[] = {
    { "nimble(1,4)", NIM_SITE_TOUCH, 1, 0, "nimble(1,1,4)" },
    { "silver-dollar(2,5)", NIM_SITE_TOUCH, 2, 0, "silver-dollar(2,3,5)" },
    { "silver-dollar(2,5)", NIM_SITE_TOUCH, 4, 0, "silver-dollar(2)" },
    { "ruler(TH) + nim(2)", NIM_SITE_TOUCH, 2, 0, "ruler(THH) + nim(2)" },
    { "ruler(TH)", NIM_SITE_CLEAR, 0, 0, "ruler(H)" },
    { "chomp(3,1)", NIM_SITE_TOUCH, 9, 0, "chomp(3,2,2)" },
    { "chomp(3,3)", NIM_SITE_TOUCH, 4, 0, "chomp(3)" },
    { "graph{a>b}(a)", NIM_SITE_LINK, 0, 2, "graph{a>b,b>c}(a)" },
    { "graph{a>b}(a)", NIM_SITE_LINK, 1, 0, "graph{a,b}(a)" },
    { "graph{a>b,b>c}(a)", NIM_SITE_CLEAR, 1, 0, "graph{a,c}(a)" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimPosition) before = sample_parse (cases[i].before);
    g_autoptr (NimPosition) after =
        nim_sites_edit (before, 0, cases[i].edit, cases[i].site, cases[i].other, NULL);

    assert_position (after, cases[i].after);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/boards/known-answers", test_known_answers);
  g_test_add_func ("/boards/read", test_read);
  g_test_add_func ("/boards/refused", test_refused);
  g_test_add_func ("/boards/limits", test_limits);
  g_test_add_func ("/boards/large", test_large);
  g_test_add_func ("/boards/against-search", test_against_search);
  g_test_add_func ("/boards/chomp-beyond-budget", test_chomp_beyond_budget);
  g_test_add_func ("/boards/words", test_words);
  g_test_add_func ("/boards/illegal-picks", test_illegal_picks);
  g_test_add_func ("/boards/edits", test_edits);

  return g_test_run ();
}
