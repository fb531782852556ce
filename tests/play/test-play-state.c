#include "play/nim-play-state.h"
#include "rules/notation/nim-notation.h"
#include "support/rest.h"

static NimPlayState *
new_state (const char *text, NimOpponent opponent)
{
  g_autoptr (NimPosition) position = nim_notation_parse (text, NIM_MAX_ROWS, NULL, NULL);
  g_autoptr (NimGame) game = nim_game_new (position, opponent, NIM_PLAYER_ONE);

  return nim_play_state_new (game);
}

/* Returns the scene once the state is at rest. It must have the id @id. */
static NimStep *
wait_for (NimPlayState *state, const char *id)
{
  NimStep *step;

  rest ();
  step = nim_play_state_describe (state);
  g_assert_cmpstr (step->id, ==, id);
  return step;
}

static void
take (NimPlayState *state, guint row, guint64 count)
{
  g_autoptr (NimMove) move = nim_move_new_take (nim_play_state_get_position (state), row, count);

  nim_play_state_play (state, move);
}

static void
test_newest_answer_wins (void)
{
  g_autoptr (NimPlayState) state = new_state ("3 4 5", NIM_OPPONENT_NONE);
  g_autoptr (NimStep) step = NULL;

  nim_play_state_set_show_winning (state, TRUE);
  take (state, 2, 5);
  step = wait_for (state, "moves");
  g_assert_cmpstr (step->text, ==, "Take 1 from row B, leaving 3.");
}

static void
test_computer_waits (void)
{
  g_autoptr (NimPlayState) state = new_state ("2 3", NIM_OPPONENT_PERFECT);
  NimGame *game = nim_play_state_get_game (state);
  g_autoptr (NimStep) step = NULL;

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
test_nothing_given_away (void)
{
  g_autoptr (NimPlayState) state = new_state ("3 4 5", NIM_OPPONENT_PERFECT);
  g_autoptr (NimStep) step = NULL;

  nim_play_state_hint (state);
  nim_step_unref (wait_for (state, "hint-verdict"));
  take (state, 0, 2);
  step = nim_play_state_describe (state);
  g_assert_cmpstr (step->id, ==, "play");
  g_assert_cmpint (step->frame->table, ==, NIM_TABLE_NONE);
  g_assert_null (nim_frame_find_mark (step->frame, 0, NIM_MARK_WINNING));
}

static void
test_refusal_passes (void)
{
  g_autoptr (NimPlayState) state = new_state ("sub{1,3}(7)", NIM_OPPONENT_NONE);
  g_autoptr (NimStep) refusal = NULL;

  take (state, 0, 2);
  refusal = nim_play_state_describe (state);
  g_assert_cmpstr (refusal->title, ==, "This row allows taking 1 or 3");
  g_assert_true (g_str_has_prefix (refusal->text, "Nothing was taken."));
  rest_after_reading ();
  nim_step_unref (wait_for (state, "start"));
}

static void
test_no_move_at_the_start (void)
{
  g_autoptr (NimPlayState) state = new_state ("sub{2,3}(1)", NIM_OPPONENT_PERFECT);
  g_autoptr (NimStep) step = nim_play_state_describe (state);
  g_autofree char *turn = nim_play_state_describe_turn (state);

  g_assert_cmpstr (step->title, ==, "Nobody can move");
  g_assert_cmpstr (turn, ==, "Nobody can move");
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
  nim_step_unref (wait_for (state, "stuck"));

  nim_game_undo (game);
  take (state, 0, 999999999999999989);
  nim_step_unref (wait_for (state, "over"));
  g_assert_cmpuint (nim_game_get_length (game), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  clock_start (FALSE);
  g_test_add_func ("/play-state/newest-answer-wins", test_newest_answer_wins);
  g_test_add_func ("/play-state/computer-waits", test_computer_waits);
  g_test_add_func ("/play-state/nothing-given-away", test_nothing_given_away);
  g_test_add_func ("/play-state/refusal-passes", test_refusal_passes);
  g_test_add_func ("/play-state/no-move-at-the-start", test_no_move_at_the_start);
  g_test_add_func ("/play-state/move-out-of-sight", test_move_out_of_sight);
  return g_test_run ();
}
