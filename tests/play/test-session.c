#include "play/nim-session.h"
#include "rules/nim-notation.h"

static NimSession *
new_session (const char *text, NimOpponent opponent)
{
  g_autoptr (NimPosition) position = nim_notation_parse (text, NIM_MAX_ROWS, NULL, NULL);
  g_autoptr (NimGame) game = nim_game_new (position, opponent, NIM_PLAYER_ONE);

  return nim_session_new (game);
}

/* Runs the main loop until the scene has the id @id. */
static NimStep *
wait_for (NimSession *session, const char *id)
{
  for (;;) {
    g_autoptr (NimStep) step = nim_session_describe (session);

    if (g_str_equal (step->id, id))
      return g_steal_pointer (&step);
    g_main_context_iteration (NULL, TRUE);
  }
}

static void
take (NimSession *session, guint row, guint64 count)
{
  g_autoptr (NimMove) move = nim_move_new_take (nim_session_get_position (session), row, count);

  nim_session_play (session, move);
}

static void
test_newest_answer_wins (void)
{
  g_autoptr (NimSession) session = new_session ("3 4 5", NIM_OPPONENT_NONE);
  g_autoptr (NimStep) step = NULL;

  nim_session_set_show_winning (session, TRUE);
  take (session, 2, 5);
  step = wait_for (session, "moves");
  g_assert_cmpstr (step->text, ==, "Take 1 from row B, leaving 3.");
}

static void
test_computer_waits (void)
{
  g_autoptr (NimSession) session = new_session ("2 3", NIM_OPPONENT_PERFECT);
  NimGame *game = nim_session_get_game (session);
  g_autoptr (NimStep) step = NULL;

  take (session, 0, 2);
  take (session, 1, 3);
  g_assert_cmpuint (nim_game_get_length (game), ==, 1);

  /* An undone move is not answered. */
  nim_game_undo (game);
  take (session, 1, 3);
  step = wait_for (session, "over");
  g_assert_cmpstr (step->title, ==, "The computer won");
  g_assert_cmpuint (nim_game_get_move_at (game, 1)->cuts[0].row, ==, 0);

  nim_game_go_to (game, 1);
  g_assert_cmpint (nim_session_get_scene (session), ==, NIM_SCENE_LOOKING_BACK);
}

static void
test_nothing_given_away (void)
{
  g_autoptr (NimSession) session = new_session ("3 4 5", NIM_OPPONENT_PERFECT);
  g_autoptr (NimStep) step = NULL;

  nim_session_hint (session);
  nim_step_free (wait_for (session, "hint-verdict"));
  take (session, 0, 2);
  step = nim_session_describe (session);
  g_assert_cmpstr (step->id, ==, "play");
  g_assert_cmpint (step->frame->table, ==, NIM_TABLE_NONE);
  g_assert_null (nim_frame_find_mark (step->frame, 0, NIM_MARK_WINNING));
}

static void
test_refusal_passes (void)
{
  g_autoptr (NimSession) session = new_session ("sub{1,3}(7)", NIM_OPPONENT_NONE);
  g_autoptr (NimStep) refusal = NULL;

  take (session, 0, 2);
  refusal = nim_session_describe (session);
  g_assert_cmpstr (refusal->title, ==, "This row allows taking 1 or 3");
  g_assert_true (g_str_has_prefix (refusal->text, "Nothing was taken."));
  nim_step_free (wait_for (session, "start"));
}

static void
test_no_move_at_the_start (void)
{
  g_autoptr (NimSession) session = new_session ("sub{2,3}(1)", NIM_OPPONENT_PERFECT);
  g_autoptr (NimStep) step = nim_session_describe (session);
  g_autofree char *turn = nim_session_describe_turn (session);

  g_assert_cmpstr (step->title, ==, "Nobody can move");
  g_assert_cmpstr (turn, ==, "Nobody can move");
  g_assert_true (g_str_has_suffix (step->text, "and so loses."));
}

/* The row is a prime, so its one move is to take it all. */
static void
test_move_out_of_sight (void)
{
  g_autoptr (NimSession) session =
      new_session ("take{n % k == 0 and k > 1}(999999999999999989) + nim(1)", NIM_OPPONENT_PERFECT);
  NimGame *game = nim_session_get_game (session);

  take (session, 1, 1);
  g_assert_false (nim_game_is_over (game));
  nim_step_free (wait_for (session, "stuck"));

  nim_game_undo (game);
  take (session, 0, 999999999999999989);
  nim_step_free (wait_for (session, "over"));
  g_assert_cmpuint (nim_game_get_length (game), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/session/newest-answer-wins", test_newest_answer_wins);
  g_test_add_func ("/session/computer-waits", test_computer_waits);
  g_test_add_func ("/session/nothing-given-away", test_nothing_given_away);
  g_test_add_func ("/session/refusal-passes", test_refusal_passes);
  g_test_add_func ("/session/no-move-at-the-start", test_no_move_at_the_start);
  g_test_add_func ("/session/move-out-of-sight", test_move_out_of_sight);
  return g_test_run ();
}
