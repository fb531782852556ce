#include "play/nim-play-state.h"
#include "rules/notation/nim-notation.h"
#include "support/rest.h"
#include "support/sample.h"

static NimPlayState *
new_state (const char *text, NimOpponent opponent)
{
  g_autoptr (NimPosition) position = nim_notation_parse (text, NIM_MAX_ROWS, NULL, NULL);
  g_autoptr (NimGame) game = nim_game_new (position, opponent, NIM_PLAYER_ONE);
  g_autoptr (NimRound) round = nim_round_new (game);
  NimPlayState *state = g_object_new (NIM_TYPE_PLAY_STATE, NULL);

  nim_play_state_start (state, round);
  return state;
}

static const NimStep *
get_step (NimPlayState *state)
{
  return nim_board_state_get_step (NIM_BOARD_STATE (state));
}

/* Returns the step once the state is at rest. It must have the id @id. */
static const NimStep *
wait_for (NimPlayState *state, const char *id)
{
  rest ();
  g_assert_cmpstr (get_step (state)->id, ==, id);
  return get_step (state);
}

static void
take (NimPlayState *state, guint row, guint64 count)
{
  g_autoptr (NimMove) move = nim_move_new_take (nim_play_state_get_position (state), row, count);

  nim_board_state_play (NIM_BOARD_STATE (state), move);
}

static void
test_newest_answer_wins (void)
{
  g_autoptr (NimPlayState) state = new_state ("3 4 5", NIM_OPPONENT_NONE);
  const NimStep *step = NULL;

  g_object_set (state, "show-winning", TRUE, NULL);
  take (state, 2, 5);
  step = wait_for (state, "moves");
  g_assert_cmpstr (step->text, ==, "Take 1 from row B, leaving 3.");
}

static void
test_computer_waits (void)
{
  g_autoptr (NimPlayState) state = new_state ("2 3", NIM_OPPONENT_PERFECT);
  NimGame *game = nim_play_state_get_game (state);
  const NimStep *step = NULL;

  take (state, 0, 2);
  take (state, 1, 3);
  g_assert_cmpuint (nim_game_get_length (game), ==, 1);

  /* An undone move is not answered. */
  nim_game_undo (game);
  take (state, 1, 3);
  step = wait_for (state, "over");
  g_assert_cmpstr (step->title, ==, "The computer won");
  g_assert_cmpuint (nim_game_get_move_at (game, 1)->cuts[0].row, ==, 0);

  nim_game_go_to (game, 1);
  g_assert_cmpint (nim_play_state_get_mode (state), ==, NIM_PLAY_MODE_LOOKING_BACK);
}

static void
test_a_guess_is_admitted (void)
{
  g_autoptr (NimPlayState) large =
      new_state ("nim(3) + chomp(30,30,30,30,30,30,30,30,30,30)", NIM_OPPONENT_PERFECT);
  g_autoptr (NimPlayState) small = new_state ("misere kayles(5,6)", NIM_OPPONENT_PERFECT);

  take (large, 0, 1);
  g_assert_nonnull (strstr (wait_for (large, "play")->text, "a guess"));
  take (small, 0, 1);
  g_assert_cmpstr (wait_for (small, "play")->text, ==, "Your move.");
}

static void
test_hints_pair_off_equal_rows (void)
{
  static const char *const titles[] = { "Give every row a twin", "Rows B and D have no twin",
                                        "Play in row B", "Take 2 from row B" };
  g_autoptr (NimPlayState) state = new_state ("3 7 3 5", NIM_OPPONENT_PERFECT);

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++) {
    nim_play_state_hint (state);
    rest ();
    g_assert_cmpstr (get_step (state)->title, ==, titles[i]);
  }
}

static void
test_nothing_given_away (void)
{
  g_autoptr (NimPlayState) state = new_state ("3 4 5", NIM_OPPONENT_PERFECT);
  const NimStep *step = NULL;

  nim_play_state_hint (state);
  wait_for (state, "hint-aim");
  take (state, 0, 2);
  step = get_step (state);
  g_assert_cmpstr (step->id, ==, "play");
  g_assert_cmpint (step->frame->table, ==, NIM_TABLE_NONE);
  g_assert_null (nim_frame_find_mark (step->frame, 0, NIM_MARK_WINNING));
}

static void
test_refusal_passes (void)
{
  g_autoptr (NimPlayState) state = new_state ("sub{1,3}(7)", NIM_OPPONENT_NONE);

  take (state, 0, 2);
  g_assert_nonnull (strstr (nim_board_state_get_refusal (NIM_BOARD_STATE (state)),
                            "This row allows taking 1 or 3"));
  g_assert_true (g_str_has_prefix (get_step (state)->text, "Pick a match"));
  rest_after_reading ();
  g_assert_null (nim_board_state_get_refusal (NIM_BOARD_STATE (state)));
}

static void
test_no_move_at_the_start (void)
{
  g_autoptr (NimPlayState) state = new_state ("sub{2,3}(1)", NIM_OPPONENT_PERFECT);
  const NimStep *step = get_step (state);

  g_assert_cmpstr (step->title, ==, "Nobody can move");
  g_assert_true (g_str_has_suffix (step->text, "and so loses."));
}

/* The row is a prime, so its one move is to take it all. */
static void
test_move_out_of_sight (void)
{
  g_autoptr (NimPlayState) state =
      new_state ("take{n % k == 0 and k > 1}(999999999999999989) + nim(1)", NIM_OPPONENT_PERFECT);
  NimGame *game = nim_play_state_get_game (state);

  take (state, 1, 1);
  g_assert_false (nim_game_is_over (game));
  wait_for (state, "stuck");

  nim_game_undo (game);
  take (state, 0, 999999999999999989);
  wait_for (state, "over");
  g_assert_cmpuint (nim_game_get_length (game), ==, 2);
}

static void
test_review_and_retry (void)
{
  g_autoptr (NimPlayState) state = new_state ("1 2 4", NIM_OPPONENT_PERFECT);
  NimGame *game = nim_play_state_get_game (state);

  take (state, 2, 4);
  g_assert_nonnull (strstr (nim_board_state_get_lock (NIM_BOARD_STATE (state)), "computer’s move"));
  rest ();
  take (state, 0, 1);
  rest ();
  g_assert_cmpint (nim_play_state_get_mode (state), ==, NIM_PLAY_MODE_OVER);
  g_assert_true (nim_game_is_finished (game));
  g_assert_true (nim_game_is_computer (game, nim_game_get_winner (game)));

  g_assert_cmpuint (nim_play_state_find_regret (state), ==, 0);
  nim_game_go_to (game, 0);
  g_assert_cmpint (nim_play_state_get_mode (state), ==, NIM_PLAY_MODE_LOOKING_BACK);
  g_assert_true (nim_game_is_finished (game));
  g_assert_cmpstr (get_step (state)->title, ==, "Move 1 lost the game");

  nim_play_state_retry (state);
  g_assert_cmpint (nim_play_state_get_mode (state), ==, NIM_PLAY_MODE_PLAYING);
  g_assert_false (nim_game_is_finished (game));
  g_assert_null (nim_play_state_get_review (state));
  take (state, 2, 1);
  rest ();
  g_assert_cmpuint (nim_game_get_length (game), ==, 2);
  nim_play_state_undo (state);
  assert_position (nim_play_state_get_position (state), "nim(1,2,4)");
  g_assert_false (nim_play_state_can_undo (state));
}

static void
test_editing_is_undone_and_holds_the_computer (void)
{
  g_autoptr (NimPlayState) state = new_state ("3 4", NIM_OPPONENT_PERFECT);
  g_autoptr (NimPosition) typed = nim_notation_parse ("1 4", NIM_MAX_ROWS, NULL, NULL);
  g_autoptr (NimPosition) amended = nim_notation_parse ("12 4", NIM_MAX_ROWS, NULL, NULL);

  take (state, 0, 1);
  nim_play_state_start_editing (state);
  g_assert_false (nim_board_state_is_busy (NIM_BOARD_STATE (state)));
  g_assert_false (nim_play_state_can_undo (state));
  nim_play_state_edit (state, typed);
  nim_play_state_amend (state, amended);
  assert_position (nim_play_state_get_position (state), "nim(12,4)");
  nim_play_state_undo (state);
  assert_position (nim_play_state_get_position (state), "nim(2,4)");

  nim_play_state_stop_editing (state);
  rest ();
  assert_position (nim_play_state_get_position (state), "nim(2,2)");
}

static void
test_one_row_has_values_on_request (void)
{
  g_autoptr (NimPlayState) state = new_state ("sub{1,2,3}(21)", NIM_OPPONENT_NONE);

  nim_play_state_set_explaining (state, TRUE);
  g_assert_cmpstr (wait_for (state, "aim")->title, ==, "Leave a multiple of 4");
  nim_play_state_step (state, 1);
  g_object_set (state, "show-table", TRUE, NULL);
  g_assert_cmpstr (wait_for (state, "aim")->title, ==, "Leave a value of 0");
  nim_play_state_step (state, 1);
  wait_for (state, "mex");

  nim_play_state_set_explaining (state, FALSE);
  g_assert_cmpint (wait_for (state, "start")->frame->table, ==, NIM_TABLE_NONE);

  /* The strip stays while the solver works, so that the matches don't jump. */
  take (state, 0, 1);
  g_assert_nonnull (get_step (state)->frame->grid);
  g_assert_cmpint (wait_for (state, "play")->frame->grid->kind, ==, NIM_GRID_STRIP);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  clock_start (FALSE);
  g_test_add_func ("/play-state/newest-answer-wins", test_newest_answer_wins);
  g_test_add_func ("/play-state/computer-waits", test_computer_waits);
  g_test_add_func ("/play-state/a-guess-is-admitted", test_a_guess_is_admitted);
  g_test_add_func ("/play-state/twins", test_hints_pair_off_equal_rows);
  g_test_add_func ("/play-state/nothing-given-away", test_nothing_given_away);
  g_test_add_func ("/play-state/refusal-passes", test_refusal_passes);
  g_test_add_func ("/play-state/no-move-at-the-start", test_no_move_at_the_start);
  g_test_add_func ("/play-state/move-out-of-sight", test_move_out_of_sight);
  g_test_add_func ("/play-state/review-and-retry", test_review_and_retry);
  g_test_add_func ("/play-state/editing", test_editing_is_undone_and_holds_the_computer);
  g_test_add_func ("/play-state/values-of-one-row", test_one_row_has_values_on_request);
  return g_test_run ();
}
