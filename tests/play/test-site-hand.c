#include "play/nim-site-hand.h"
#include "rules/nim-registry.h"
#include "support/sample.h"

#define N_GAMES 12

static void
add_once (GPtrArray *moves, NimMove *move)
{
  if (g_ptr_array_find_with_equal_func (moves, move, (GEqualFunc) nim_move_equal, NULL))
    nim_move_free (move);
  else
    g_ptr_array_add (moves, move);
}

/* Clicks on every site, and goes on from each click that makes the hand fuller. */
static void
click_everywhere (NimSiteHand start, guint n_sites, GPtrArray *moves)
{
  g_autoptr (GArray) hands = g_array_new (FALSE, FALSE, sizeof (NimSiteHand));

  g_array_append_val (hands, start);
  for (guint i = 0; i < hands->len; i++) {
    for (guint site = 0; site < n_sites; site++) {
      NimSiteHand hand = g_array_index (hands, NimSiteHand, i);
      guint held = hand.n_picks;
      g_autoptr (GError) error = NULL;
      NimPickResult result = nim_site_hand_pick (&hand, site, &error);

      assert_in (hand.position, (result == NIM_PICK_REFUSED) == (error != NULL));
      if (result == NIM_PICK_COMPLETE)
        add_once (moves, nim_site_hand_dup_move (&hand));
      else if (hand.n_picks > held)
        g_array_append_val (hands, hand);
    }
  }
}

static void
test_clicks_make_exactly_the_legal_moves (gconstpointer keyword)
{
  g_autoptr (GRand) random = sample_random ();
  SampleFamily family = { keyword, SAMPLE_RULE, .keyword = keyword };

  for (guint i = 0; i < N_GAMES; i++) {
    BruteGame game = sample_game (&family, random);
    g_autoptr (NimPosition) position = sample_position (&game);
    g_autoptr (GPtrArray) moves = g_ptr_array_new_with_free_func ((GDestroyNotify) nim_move_free);
    g_auto (NimMoveIter) iter = { .position = position };
    g_autofree char *expected = sample_join_brute_moves (&game, FALSE);
    g_autofree char *found = NULL;

    for (guint part = 0; part < position->n_parts; part++) {
      g_autoptr (NimSites) board = NULL;

      if (!nim_part_has_sites (&position->parts[part]))
        continue;
      board = nim_sites_new (&position->parts[part]);
      click_everywhere ((NimSiteHand){ position, part }, board->sites->len, moves);
    }
    while (nim_move_iter_next (&iter)) {
      if (!nim_part_has_sites (&position->parts[iter.part]))
        add_once (moves, nim_move_copy (iter.move));
    }

    found = sample_join_moves (moves, position);
    g_assert_cmpstr (found, ==, expected);
  }
}

static void
test_changing_ones_mind (void)
{
  g_autoptr (NimPosition) turtles = sample_parse ("turtles(THHTH)");
  g_autoptr (NimPosition) nimble = sample_parse ("nimble(1,4)");
  NimSiteHand hand = { turtles };
  g_autoptr (GArray) offers = NULL;

  g_assert_cmpint (nim_site_hand_pick (&hand, 2, NULL), ==, NIM_PICK_HELD);
  offers = nim_site_hand_dup_offers (&hand, 5);
  g_assert_cmpuint (offers->len, ==, 2);
  g_assert_cmpuint (g_array_index (offers, guint, 1), ==, 1);
  /* A tail to the right leaves the head in the hand, and a head there takes its place. */
  g_assert_cmpint (nim_site_hand_pick (&hand, 3, NULL), ==, NIM_PICK_REFUSED);
  g_assert_cmpuint (hand.picks[0], ==, 2);
  g_assert_cmpint (nim_site_hand_pick (&hand, 4, NULL), ==, NIM_PICK_HELD);
  g_assert_cmpuint (hand.n_picks, ==, 1);
  g_assert_cmpint (nim_site_hand_pick (&hand, 4, NULL), ==, NIM_PICK_COMPLETE);

  hand = (NimSiteHand){ nimble };
  g_assert_cmpint (nim_site_hand_pick (&hand, 4, NULL), ==, NIM_PICK_HELD);
  g_assert_cmpint (nim_site_hand_pick (&hand, 4, NULL), ==, NIM_PICK_RELEASED);
  g_assert_cmpuint (hand.n_picks, ==, 0);
}

int
main (int argc, char **argv)
{
  guint n_classes;
  const NimRuleClass *const *classes = nim_registry_list (&n_classes);

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < n_classes; i++) {
    g_autofree char *path = g_strconcat ("/site-hand/legal-moves/", classes[i]->keyword, NULL);

    if (classes[i]->sites != NULL)
      g_test_add_data_func (path, classes[i]->keyword, test_clicks_make_exactly_the_legal_moves);
  }
  g_test_add_func ("/site-hand/changing-ones-mind", test_changing_ones_mind);
  return g_test_run ();
}
