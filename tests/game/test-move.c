#include "support/sample.h"
#include "support/turtles.h"

static void
test_refused (void)
{
  static const struct {
    const char *text;
    NimError code;
    const char *says;
  } cases[] = {
    { "A-3", NIM_ERROR_ILLEGAL_MOVE, "1 or 2" },
    { "A-0", NIM_ERROR_ILLEGAL_MOVE, "1 or 2" },
    { "A-1@2", NIM_ERROR_ILLEGAL_MOVE, "" },
    { "B-0", NIM_ERROR_ILLEGAL_MOVE, "" },
    { "B-1@1", NIM_ERROR_ILLEGAL_MOVE, "" },
    { "B-4", NIM_ERROR_ILLEGAL_MOVE, "only 3 matches" },
    { "B-1@1000000000000000000", NIM_ERROR_ILLEGAL_MOVE, "only 3 matches" },
    { "C-1", NIM_ERROR_ILLEGAL_MOVE, "Row C is empty" },
    { "A-1,B-1", NIM_ERROR_ILLEGAL_MOVE, "together" },
    { "A-1,A-1", NIM_ERROR_ILLEGAL_MOVE, "together" },
    { "D-1", NIM_ERROR_SYNTAX, "D-1" },
    { "ZZZZZZZZZZZZZZZZ-1", NIM_ERROR_SYNTAX, "A-2" },
    { "A-", NIM_ERROR_SYNTAX, "A-2" },
    { "A-1,", NIM_ERROR_SYNTAX, "A-2" },
    { "", NIM_ERROR_SYNTAX, "A-2" },
  };
  g_autoptr (NimPosition) position = sample_parse ("sub{1,2}(7) + nim(3,0)");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_test_message ("%s", cases[i].text);
    g_assert_null (nim_move_parse (cases[i].text, position, &error));
    g_assert_error (error, NIM_ERROR, (int) cases[i].code);
    g_assert_nonnull (strstr (error->message, cases[i].says));
  }
}

static void
test_describe (void)
{
  static const char *const cases[][5] = {
    { "nim(3,4)", "B-2", "Take 2 from row B", "took 2", "nim(3,2)" },
    { "wythoff(3,5)", "A-2,B-2", "Take 2 from row A and 2 from row B", "took 2", "wythoff(1,3)" },
    { "kayles(9)", "A-2@3", "Take 2 from the middle of row A, leaving 3 and 4", "took 2",
      "kayles(3,4)" },
    { "kayles(9)", "A-2@0", "Take 2 from row A", "took 2", "kayles(7)" },
    { "grundy(7)", "A-0@2", "Split row A into 2 and 5", "split into 2 and 5", "grundy(2,5)" },
    { "staircase(1,1,3)", "C-2", "Move 2 from row C down to row B", "moved 2 down",
      "staircase(1,3,1)" },
    { "nim(1) + staircase(2,1)", "B-2", "Take 2 from row B", "took 2", "nim(1) + staircase(0,1)" },
    { "fibonacci(20)", "A-3", "Take 3 from row A", "took 3", "fibonacci{6}(17)" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimPosition) position = sample_parse (cases[i][0]);
    g_autoptr (NimMove) move = sample_move (cases[i][1], position);
    g_autoptr (NimPosition) result = nim_move_dup_result (move, position);
    g_autofree char *words = nim_move_dup_words (move, position, NIM_PHRASE_ORDER);
    g_autofree char *trace = nim_cut_dup_brief (&move->cuts[0], position, NIM_PHRASE_PAST);

    g_assert_cmpstr (words, ==, cases[i][2]);
    g_assert_cmpstr (trace, ==, cases[i][3]);
    assert_position (result, cases[i][4]);
  }
}

static NimPosition *
new_turtles (const guint64 *coins, guint n_coins)
{
  g_autoptr (NimRule) rule = nim_rule_parse (&turtles_rule_class, NULL, NULL, NULL);

  return nim_position_new (&(NimPart){ rule, coins, .n_rows = n_coins }, 1, FALSE);
}

/* The heads at 2, 3, 5 and 10 are those rows of Nim, whose nim-sum is 14. */
static void
test_own_moves (void)
{
  static const guint64 coins[13] = { 0, 1, 1, 0, 1, 0, 0, 0, 0, 1 };
  g_autoptr (NimPosition) position = new_turtles (coins, 10);
  g_autoptr (NimPosition) too_long = new_turtles (coins, 13);
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
  g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (solver, position);
  const NimMove *move = analysis->winning_moves->pdata[0];
  g_autoptr (NimPosition) result = nim_move_dup_result (move, position);
  g_autofree char *words = nim_move_dup_words (move, position, NIM_PHRASE_ORDER);
  g_autofree char *label = nim_cut_dup_label (&move->cuts[0], position);

  g_assert_cmpuint (analysis->value, ==, 14);
  g_assert_cmpuint (analysis->winning_moves->len, ==, 1);
  g_assert_cmpstr (words, ==, "Turn coins 4 and 10");
  g_assert_cmpstr (label, ==, "to heads");
  assert_position (result, "turtles(0,1,1,1,1,0,0,0,0,0)");
  g_assert_cmpuint (nim_solver_get_value (solver, &too_long->parts[0]), ==, NIM_NO_VALUE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/core/move/refused", test_refused);
  g_test_add_func ("/core/move/describe", test_describe);
  g_test_add_func ("/core/move/own-moves", test_own_moves);

  return g_test_run ();
}
