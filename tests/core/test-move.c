#include "support/sample.h"

#define CASES 300

/* Every listed move passes the check, survives its stored form, and leads where the rules say. */
static void
test_against_brute_force (gconstpointer family)
{
  g_autoptr (GRand) random = sample_random ();

  for (guint i = 0; i < CASES; i++) {
    BruteGame game = sample_game (family, random);
    g_autoptr (NimPosition) position = sample_position (&game);
    g_autoptr (GPtrArray) moves = g_ptr_array_new_with_free_func ((GDestroyNotify) nim_move_free);
    g_auto (NimMoveIter) iter = { .position = position };
    g_autofree char *expected = sample_join_brute_moves (&game, FALSE);
    g_autofree char *listed = NULL;

    while (nim_move_iter_next (&iter)) {
      g_autofree char *text = nim_move_to_string (iter.move, position);
      NimMove *move = sample_move (text, position);
      g_autoptr (NimPosition) result = nim_move_apply (move, position);
      g_autoptr (NimPosition) wanted = NULL;
      BruteGame after = game;

      sample_play (&after, move, position);
      wanted = sample_position (&after);
      assert_in (position, nim_move_equal (move, iter.move));
      assert_in (position, nim_position_equal (result, wanted));
      g_ptr_array_add (moves, move);
    }

    listed = sample_join_moves (moves, position);
    g_assert_cmpstr (listed, ==, expected);
    assert_in (position, nim_position_is_over (position) == (moves->len == 0));
  }
}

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
  BruteGame game = { .n_parts = 1, .parts = { { BRUTE_WYTHOFF, .size = 3, .second = 5 } } };
  g_autoptr (NimPosition) position = sample_position (&game);
  g_autoptr (NimMove) move = sample_move ("A-2,B-2", position);
  g_autofree char *words = nim_move_describe (move);

  assert_position (position, "wythoff(3,5)");
  g_assert_cmpstr (words, ==, "Take 2 from row A and 2 from row B");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  sample_add_tests ("/core/move/against-brute-force", test_against_brute_force);
  g_test_add_func ("/core/move/refused", test_refused);
  g_test_add_func ("/core/move/describe", test_describe);

  return g_test_run ();
}
