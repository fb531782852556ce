/* Under every rule, the moves are exactly those of the brute force, and survive being written. */

#include "rules/nim-registry.h"
#include "rules/notation/nim-notation.h"
#include "support/sample.h"

#define CASES 60

static void
test_listed (gconstpointer family)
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

      assert_in (position, nim_move_equal (move, iter.move));
      g_ptr_array_add (moves, move);
    }

    listed = sample_join_moves (moves, position);
    assert_in (position, g_str_equal (listed, expected));
    assert_in (position, nim_position_is_over (position) == (moves->len == 0));
  }
}

static gboolean
turns_coins (const BruteGame *game, guint part)
{
  return game->parts[part].kind >= BRUTE_TURTLES;
}

/* Tries every cut, legal or not, in @row and each later row of the move's part. Returns how many of
 * those moves are legal. */
static guint
try_cuts (const BruteGame *game, const NimPosition *position, NimMove *move, guint row)
{
  const NimPart *part = &position->parts[move->part];
  guint legal = 0;

  for (; row < part->first_row + part->n_rows; row++) {
    guint64 size = position->rows[row];

    for (guint64 taken = 0; taken <= size; taken++) {
      /* Of the cuts that stop short of the end, a few are enough beside other cuts. */
      for (guint64 kept = move->n_cuts > 0 && taken != 1 ? size - taken : 0; kept + taken <= size;
           kept++) {
        g_autoptr (GError) error = NULL;

        move->cuts[move->n_cuts++] = (NimCut){ .row = row, .kept = kept, .taken = taken };
        if (nim_move_check (move, position, &error)) {
          g_autoptr (NimPosition) result = nim_move_dup_result (move, position);
          g_autoptr (NimPosition) wanted = NULL;
          BruteGame after = *game;

          sample_play (&after, move, position);
          wanted = sample_position (&after);
          assert_in (position, nim_position_equal (result, wanted));
          assert_in (position, part->rule->klass->remembers_last_move ||
                                   result->parts[move->part].rule == part->rule);
          legal++;
        } else {
          assert_in (position, error->code == NIM_ERROR_ILLEGAL_MOVE && *error->message != '\0');
        }
        if (kept + taken == size && (taken > 0 || turns_coins (game, move->part)))
          legal += try_cuts (game, position, move, row + 1);
        move->n_cuts--;
      }
    }
  }
  return legal;
}

/* Whatever the hand can do is accepted just when the rules allow it, and leads where they say. */
static void
test_checked (gconstpointer family)
{
  g_autoptr (GRand) random = sample_random ();

  for (guint i = 0; i < CASES / 4; i++) {
    BruteGame game = sample_game (family, random);
    g_autoptr (NimPosition) position = sample_position (&game);
    g_autoptr (GArray) ways = brute_ways (&game);
    guint legal = 0;

    for (guint part = 0; part < position->n_parts; part++) {
      g_autoptr (NimMove) move = nim_move_new (position, part);

      legal += try_cuts (&game, position, move, position->parts[part].first_row);
    }
    assert_in (position, legal == ways->len);
  }
}

/* Each match of the result comes from exactly one match of @position. */
static void
check_tracks (NimPosition *position, const NimMove *move)
{
  g_autoptr (NimFrame) frame = nim_frame_new_after (position, move);
  g_autoptr (GHashTable) reached = g_hash_table_new (NULL, NULL);
  const NimPosition *after = frame->position;

  assert_in (position, nim_move_equal (frame->move, move) && frame->before == position);
  for (guint row = 0; row < position->n_rows; row++) {
    for (guint64 index = 0; index < position->rows[row]; index++) {
      NimPiecePlace place = { row, index };

      if (!nim_move_track (move, position, after, &place))
        continue;
      assert_in (position, place.row < after->n_rows && place.index < after->rows[place.row]);
      assert_in (position,
                 g_hash_table_add (reached, GSIZE_TO_POINTER (place.index << 8 | place.row)));
    }
  }
  assert_in (position, g_hash_table_size (reached) == nim_position_count_matches (after));
}

static void
test_tracked (gconstpointer family)
{
  g_autoptr (GRand) random = sample_random ();

  for (guint i = 0; i < CASES / 4; i++) {
    BruteGame game = sample_game (family, random);
    g_autoptr (NimPosition) position = sample_position (&game);
    g_autoptr (GArray) ways = brute_ways (&game);

    for (guint way = 0; way < ways->len; way++) {
      g_autoptr (NimMove) move =
          sample_move (g_array_index (ways, BruteOption, way).move, position);

      if (game.parts[move->part].kind < BRUTE_NIMBLE)
        check_tracks (position, move);
    }
  }
}

static void
check_round_trip (const NimPosition *position)
{
  g_autofree char *notation = nim_position_to_string (position);
  g_autoptr (NimPosition) read = NULL;

  if (strstr (notation, "euclid") != NULL)
    return;
  read = sample_parse (notation);
  assert_in (position, nim_position_equal (read, position));
}

/* Also after a move, which may change a rule. */
static void
test_notation (gconstpointer family)
{
  g_autoptr (GRand) random = sample_random ();

  for (guint i = 0; i < CASES / 4; i++) {
    BruteGame game = sample_game (family, random);
    g_autoptr (NimPosition) position = sample_position (&game);
    g_auto (NimMoveIter) iter = { .position = position };

    check_round_trip (position);
    if (nim_move_iter_next (&iter)) {
      g_autoptr (NimPosition) result = nim_move_dup_result (iter.move, position);

      check_round_trip (result);
    }
  }
}

static void
test_entries (void)
{
  guint n_classes;
  const NimRuleClass *const *classes = nim_registry_list (&n_classes);

  for (guint i = 0; i < n_classes; i++) {
    g_autoptr (NimPosition) example = sample_parse (classes[i]->example);
    g_autofree char *label = nim_rule_dup_label (example->parts[0].rule);
    g_autofree char *sentence = nim_rule_dup_summary (example->parts[0].rule);

    assert_position (example, classes[i]->example);
    assert_in (example, example->parts[0].rule->klass == classes[i]);
    assert_in (example, !nim_position_is_over (example));
    assert_in (example, *classes[i]->title != '\0' && *label != '\0');
    assert_in (example, g_str_has_suffix (sentence, "."));
    for (guint j = 0; j < i; j++)
      g_assert_cmpstr (classes[j]->keyword, !=, classes[i]->keyword);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  sample_add_rule_tests ("/conformance/listed", test_listed);
  sample_add_rule_tests ("/conformance/checked", test_checked);
  sample_add_rule_tests ("/conformance/tracked", test_tracked);
  sample_add_rule_tests ("/conformance/notation", test_notation);
  g_test_add_func ("/conformance/entries", test_entries);

  return g_test_run ();
}
