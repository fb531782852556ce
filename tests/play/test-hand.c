/* Choosing matches by pointer and by keys, and setting up rows. */

#include "play/nim-edit.h"
#include "play/nim-hand.h"
#include "support/sample.h"

static void
assert_hand (const NimHand *hand, const char *expected, gboolean legal)
{
  g_autoptr (NimMove) move = nim_hand_dup_move (hand);
  g_autofree char *text = nim_move_to_string (move, hand->position);

  g_assert_cmpstr (text, ==, expected);
  g_assert_cmpint (nim_move_check (move, hand->position, NULL), ==, legal);
}

static void
test_aim (void)
{
  static const struct {
    const char *position;
    double place; /* In matches from the left. */
    const char *move;
    gboolean legal;
  } cases[] = {
    { "nim(7)", 3.9, "A-4", TRUE },
    { "sub{1,2}(7)", 3.5, "A-4", FALSE },
    { "kayles(7)", 3.5, "A-1@3", TRUE },
    { "kayles(7)", 3.9, "A-2@3", TRUE },
    { "kayles(7)", 0.1, "A-1@0", TRUE },
    { "kayles(7)", 6.9, "A-1", TRUE },
    { "grundy(6)", 1.6, "A-0@2", TRUE },
    { "grundy(6)", 3.1, "A-0@3", FALSE },
    { "grundy(2)", 0.4, "A-0@1", FALSE },
    { "lasker(7)", 3.5, "A-4", TRUE },
    { "lasker(7)", 3.1, "A-0@3", TRUE },
    { "dawson-chess(7)", 3.5, "A-3@2", TRUE },
    { "dawson-chess(7)", 0.5, "A-2@0", TRUE },
    { "octal{0.007}(7)", 6.5, "A-3", TRUE },
    { "officers(1)", 0.5, "A-1", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimPosition) position = sample_parse (cases[i].position);
    g_autoptr (NimHand) hand = nim_hand_new (position);
    guint index = (guint) cases[i].place;
    NimCut cut = nim_hand_aim (hand, 0, index, cases[i].place - index);

    nim_hand_choose (hand, &cut);
    assert_hand (hand, cases[i].move, cases[i].legal);
  }
}

/* Adds to @found the stored form of every legal move that arrows can lead on to. */
static void
press_arrows (NimHand *hand, guint row, GHashTable *found)
{
  gboolean was_pointing = hand->pointing;
  NimCut from = hand->pointed;

  for (guint key = 0; key < 4; key++) {
    g_autoptr (NimMove) move = NULL;
    NimCut cut;

    nim_hand_point (hand, was_pointing ? &from : NULL);
    cut = (key < 2 ? nim_hand_step : nim_hand_slide) (hand, row, key % 2 == 0);
    nim_hand_point (hand, &cut);
    move = nim_hand_dup_move (hand);
    if (nim_move_check (move, hand->position, NULL) &&
        g_hash_table_add (found, nim_move_to_string (move, hand->position)))
      press_arrows (hand, row, found);
  }
}

/* The arrows alone reach every legal way of moving in one row. */
static void
test_arrows (gconstpointer family)
{
  g_autoptr (GRand) random = sample_random ();

  for (guint i = 0; i < 12; i++) {
    BruteGame game = sample_game (family, random);
    g_autoptr (NimPosition) position = sample_position (&game);
    g_autoptr (GHashTable) found = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr (GArray) ways = brute_ways (&game);

    for (guint row = 0; row < position->n_rows; row++) {
      g_autoptr (NimHand) hand = nim_hand_new (position);

      press_arrows (hand, row, found);
    }
    for (guint j = 0; j < ways->len; j++) {
      const char *move = g_array_index (ways, BruteOption, j).move;

      assert_in (position, strchr (move, ',') != NULL || g_hash_table_contains (found, move));
    }
  }
}

static void
test_several_rows (void)
{
  g_autoptr (NimPosition) position = sample_parse ("nim(2) + wythoff(5000,9000)");
  g_autoptr (NimHand) hand = nim_hand_new (position);
  NimCut cut = nim_hand_place (hand, 2, 4000);

  nim_hand_choose (hand, &cut);
  assert_hand (hand, "C-4000", TRUE);
  cut = nim_hand_step (hand, 1, TRUE);
  nim_hand_choose (hand, &cut);
  assert_hand (hand, "B-4000,C-4000", TRUE);
  cut = nim_hand_step (hand, 1, TRUE);
  nim_hand_choose (hand, &cut);
  assert_hand (hand, "B-4001,C-4000", FALSE);

  nim_hand_release (hand, 1);
  nim_hand_choose (hand, &(NimCut){ 0, 1, 1 });
  assert_hand (hand, "C-4000,A-1", FALSE);
  nim_hand_point (hand, NULL);
  assert_hand (hand, "C-4000", TRUE);
  nim_hand_clear (hand);
  g_assert_null (nim_hand_dup_move (hand));
}

static void
test_edit (void)
{
  static const char *const cases[][3] = {
    /* A position, with a row added, and with its first row removed. */
    { "nim(1,2)", "nim(1,2,3)", "nim(2)" },
    { "wythoff(1,2)", "wythoff(1,2) + nim(3)", "nim(2)" },
    { "moore{2}(1,2)", "moore{2}(1,2,3)", "moore{2}(2)" },
    { "fibonacci(9) + staircase(1)", "fibonacci(9) + staircase(1,3)", "staircase(1)" },
    { "staircase(1) + kayles(4)", "staircase(1) + kayles(4) + nim(3)", "kayles(4)" },
  };
  g_autoptr (NimPosition) full =
      sample_parse ("staircase(0,1000000000000000000,1000000000000000000,1000000000000000000,"
                    "1000000000000000000)");
  g_autoptr (NimMove) piling = sample_move ("C-1", full);
  g_autoptr (NimPosition) piled = nim_move_dup_result (piling, full);
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimPosition) position = sample_parse (cases[i][0]);
    g_autoptr (NimPosition) longer = nim_edit_add_row (position, NULL);
    g_autoptr (NimPosition) shorter = nim_edit_remove_row (position, 0, NULL);

    assert_position (longer, cases[i][1]);
    assert_position (shorter, cases[i][2]);
  }

  g_assert_null (nim_edit_set_size (full, 0, 1, &error));
  g_assert_error (error, NIM_ERROR, NIM_ERROR_LIMIT);
  g_assert_true (nim_edit_is_within_limits (full));
  g_assert_false (nim_edit_is_within_limits (piled));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/play/hand/aim", test_aim);
  sample_add_rule_tests ("/play/hand/arrows", test_arrows);
  g_test_add_func ("/play/hand/several-rows", test_several_rows);
  g_test_add_func ("/play/hand/edit", test_edit);

  return g_test_run ();
}
