#include "play/nim-review.h"
#include "support/sample.h"

static void
play (NimGame *game, const char *moves)
{
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);

  for (guint i = 0; words[i] != NULL; i++) {
    g_autoptr (NimMove) move = sample_move (words[i], nim_game_get_position (game));

    g_assert_true (nim_game_play (game, move, NULL));
  }
}

static NimGame *
create_game (const char *start, NimOpponent opponent, NimPlayer starter, const char *moves)
{
  g_autoptr (NimPosition) position = sample_parse (start);
  NimGame *game = nim_game_new (position, opponent, starter);

  play (game, moves);
  return game;
}

static void
test_winner (void)
{
  static const struct {
    const char *start;
    NimPlayer starter;
    const char *moves;
    NimPlayer winner;
  } cases[] = {
    { "1 2", NIM_PLAYER_ONE, "B-1 A-1 B-1", NIM_PLAYER_ONE },
    { "1 2", NIM_PLAYER_TWO, "B-1 A-1 B-1", NIM_PLAYER_TWO },
    { "misere 1 2", NIM_PLAYER_ONE, "B-1 A-1 B-1", NIM_PLAYER_TWO },
    { "sub{2,3}(4)", NIM_PLAYER_ONE, "A-3", NIM_PLAYER_ONE },
    { "0", NIM_PLAYER_ONE, "", NIM_PLAYER_TWO },
    { "misere 0", NIM_PLAYER_ONE, "", NIM_PLAYER_ONE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimGame) game =
        create_game (cases[i].start, NIM_OPPONENT_EASY, cases[i].starter, cases[i].moves);

    g_assert_true (nim_game_is_over (game));
    g_assert_false (nim_game_is_computers_turn (game));
    nim_game_go_to (game, 0);
    g_assert_true (nim_game_is_finished (game));
    g_assert_cmpint (nim_game_get_winner (game), ==, cases[i].winner);
  }
}

static void
test_undo_and_redo (void)
{
  /* The digits are how many moves are on the board after each undo, and then after each redo. */
  static const struct {
    NimOpponent opponent;
    NimPlayer starter;
    const char *stops;
  } cases[] = {
    { NIM_OPPONENT_NONE, NIM_PLAYER_ONE, "43210 12345" },
    { NIM_OPPONENT_HARD, NIM_PLAYER_ONE, "420 245" },
    { NIM_OPPONENT_HARD, NIM_PLAYER_TWO, "31 35" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimGame) game =
        create_game ("9", cases[i].opponent, cases[i].starter, "A-1 A-1 A-1 A-1 A-1");
    g_autoptr (GString) stops = g_string_new (NULL);

    while (nim_game_can_undo (game)) {
      nim_game_undo (game);
      g_string_append_printf (stops, "%u", nim_game_get_played (game));
      g_assert_cmpuint (nim_game_get_position (game)->rows[0], ==, 9 - nim_game_get_played (game));
    }
    g_string_append_c (stops, ' ');
    while (nim_game_can_redo (game)) {
      nim_game_redo (game);
      g_string_append_printf (stops, "%u", nim_game_get_played (game));
    }
    g_assert_cmpstr (stops->str, ==, cases[i].stops);
  }
}

static void
count_change (NimGame *game, guint *changes)
{
  (*changes)++;
}

static void
test_branching (void)
{
  NimGame *game = create_game ("3 4", NIM_OPPONENT_NONE, NIM_PLAYER_ONE, "A-1 B-1 A-1");
  g_autoptr (NimMove) illegal = nim_move_new_take (nim_game_get_position (game), 0, 4);
  g_autoptr (GError) error = NULL;
  guint changes = 0;

  nim_game_go_to (game, 1);
  g_signal_connect (game, "changed", G_CALLBACK (count_change), &changes);
  g_assert_false (nim_game_play (game, illegal, &error));
  g_assert_error (error, NIM_ERROR, NIM_ERROR_ILLEGAL_MOVE);
  g_assert_cmpuint (nim_game_get_length (game), ==, 3);
  g_assert_cmpuint (changes, ==, 0);

  /* The move is one of those that playing it discards. */
  g_assert_true (nim_game_play (game, nim_game_get_move_at (game, 1), NULL));
  assert_position (nim_game_get_position (game), "nim(2,3)");
  g_assert_false (nim_game_can_redo (game));
  g_assert_cmpuint (changes, ==, 1);

  nim_game_undo (game);
  nim_game_truncate (game);
  g_assert_cmpuint (nim_game_get_length (game), ==, 1);
  g_assert_cmpuint (changes, ==, 3);
  g_assert_finalize_object (game);
}

static void
test_review (void)
{
  /* W and L are for the player to move; ! marks a win that was thrown away. */
  static const struct {
    const char *start;
    const char *moves;
    const char *course;
    guint losing_move;
  } cases[] = {
    { "1 2", "B-1 A-1 B-1", "WLWL", NIM_NO_MOVE },
    { "1 2", "A-1 B-2", "W!WL", 0 },
    { "2 3", "B-2 B-1 A-2", "W!W!WL", 1 },
    { "misere 1 2", "B-1 A-1 B-1", "W!WLW", 0 },
    { "misere sub{1,2}(4)", "A-1 A-2 A-1", "LWLW", NIM_NO_MOVE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimGame) game =
        create_game (cases[i].start, NIM_OPPONENT_NONE, NIM_PLAYER_ONE, cases[i].moves);
    g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
    g_autoptr (NimReview) review = nim_review_new (game);
    g_autoptr (GString) course = g_string_new (NULL);

    g_assert_cmpint (nim_review_get_outcome (review, 0), ==, NIM_OUTCOME_UNKNOWN);
    nim_review_run (solver, review);
    for (guint played = 0; played <= nim_game_get_length (game); played++)
      g_string_append_printf (course, "%c%s", "?LW"[nim_review_get_outcome (review, played)],
                              nim_review_is_blunder (review, played) ? "!" : "");

    g_assert_cmpstr (course->str, ==, cases[i].course);
    g_assert_cmpuint (nim_review_find_losing_move (review), ==, cases[i].losing_move);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/play/game/winner", test_winner);
  g_test_add_func ("/play/game/undo-and-redo", test_undo_and_redo);
  g_test_add_func ("/play/game/branching", test_branching);
  g_test_add_func ("/play/game/review", test_review);

  return g_test_run ();
}
