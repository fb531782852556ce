/* What a person does at the Play page, from start to finish, and what it says at each point. */

#include "explain/nim-explain.h"
#include "frame/nim-xray.h"
#include "play/nim-play-state.h"
#include "play/nim-wording.h"
#include "support/rest.h"
#include "support/sample.h"
#include "support/threads.h"

#define EXAMPLE "sub{1,2}(7) + nim(1,3,3,4)"

static NimPlayState *
start (const char *text, NimOpponent opponent, NimPlayer starter)
{
  g_autoptr (NimPosition) position = sample_parse (text);
  g_autoptr (NimGame) game = nim_game_new (position, opponent, starter);
  g_autoptr (NimRound) round = nim_round_new (game);
  NimPlayState *state = g_object_new (NIM_TYPE_PLAY_STATE, NULL);

  nim_play_state_start (state, round);
  return state;
}

/* Offers a move in its stored form, such as "A-2". */
static void
offer (NimPlayState *state, const char *text)
{
  g_autoptr (NimMove) move = sample_move (text, nim_play_state_get_position (state));

  nim_board_state_play (NIM_BOARD_STATE (state), move);
}

/* The same, and waits for any reply. */
static void
play (NimPlayState *state, const char *text)
{
  offer (state, text);
  rest ();
}

/* What is on show, in four parts with " | " between: the position, whose turn it is, the title and
 * the text. */
static char *
dup_scene (NimPlayState *state)
{
  const NimStep *step = nim_board_state_get_step (NIM_BOARD_STATE (state));
  g_autofree char *position = nim_position_to_string (step->frame->position);
  const char *refusal = nim_board_state_get_refusal (NIM_BOARD_STATE (state));
  g_autofree char *turn = nim_wording_dup_turn (nim_play_state_get_game (state));

  return g_strjoin (" | ", position, turn, refusal != NULL ? refusal : step->title,
                    step->text != NULL ? step->text : "", NULL);
}

/* In @pattern, a star stands for any text. */
#define assert_scene(state, pattern)                                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *scene_ = dup_scene (state);                                                   \
    if (!g_pattern_match_simple (pattern, scene_))                                                 \
      g_assert_cmpstr (scene_, ==, pattern);                                                       \
  }                                                                                                \
  G_STMT_END

static guint
count_marks (NimPlayState *state, NimMarkKind kind)
{
  const NimStep *step = nim_board_state_get_step (NIM_BOARD_STATE (state));

  return sample_count_marks (step->frame, kind, NULL);
}

static void
test_win (gconstpointer position)
{
  g_autoptr (NimPlayState) state = start (position, NIM_OPPONENT_PERFECT, NIM_PLAYER_ONE);
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
  g_autoptr (GRand) random = sample_random ();
  NimGame *game = nim_play_state_get_game (state);

  while (!nim_game_is_over (game)) {
    g_autoptr (NimMove) move = nim_opponent_choose (NIM_OPPONENT_PERFECT, solver,
                                                    nim_game_get_position (game), random, NULL);

    assert_scene (state, "* | Your move | *");
    nim_board_state_play (NIM_BOARD_STATE (state), move);
    rest ();
  }
  assert_scene (state, "*(0,0*) | You won | You beat the perfect computer | You took the last "
                       "match. And you did it without help.");
}

static void
test_review_and_retry (void)
{
  g_autoptr (NimPlayState) state = start ("2 3", NIM_OPPONENT_PERFECT, NIM_PLAYER_ONE);
  NimGame *game = nim_play_state_get_game (state);

  play (state, "A-2");
  assert_scene (state, "nim(0,0) | The computer won | * You could have won at move 1. *");
  g_assert_cmpuint (nim_review_find_losing_move (nim_play_state_get_review (state)), ==, 0);

  nim_game_go_to (game, 0);
  rest ();
  assert_scene (state, "nim(2,3) | * | Move 1 lost the game | You took 2 from row A, but "
                       "taking 1 from row B would have won.");
  g_assert_cmpuint (count_marks (state, NIM_MARK_WRONG), ==, 1);
  g_assert_cmpuint (count_marks (state, NIM_MARK_WINNING), ==, 1);

  /* The computer's own move is only looked at, and not made again. */
  nim_game_go_to (game, 1);
  rest ();
  assert_scene (state, "nim(0,3) | * | Move 2 | The computer took 3 from row B. *");
  g_assert_cmpuint (count_marks (state, NIM_MARK_WRONG), ==, 0);

  nim_game_go_to (game, 0);
  nim_game_truncate (game);
  rest ();
  assert_scene (state, "nim(2,3) | Your move | You start | Pick a match *");
  g_assert_null (nim_play_state_get_review (state));

  play (state, "B-1");
  assert_scene (state, "* | Your move | The computer took *");
}

static void
test_undo_between_two_people (void)
{
  g_autoptr (NimPlayState) state =
      start ("sub{1,3}(7) + nim(2)", NIM_OPPONENT_NONE, NIM_PLAYER_ONE);
  NimGame *game = nim_play_state_get_game (state);

  play (state, "A-3");
  assert_scene (state, "sub{1,3}(4) + nim(2) | Player 2’s move | Player 1 took 3 from row A | *");
  nim_game_undo (game);
  assert_scene (state, "sub{1,3}(7) + nim(2) | Player 1’s move | *");
  nim_game_redo (game);
  assert_scene (state, "sub{1,3}(4) + nim(2) | Player 2’s move | Player 1 took 3 from row A | *");

  nim_game_undo (game);
  play (state, "B-1");
  assert_scene (state, "sub{1,3}(7) + nim(1) | Player 2’s move | *");
  g_assert_false (nim_game_can_redo (game));
}

static void
test_undo_against_the_computer (void)
{
  g_autoptr (NimPlayState) state = start ("4 4", NIM_OPPONENT_PERFECT, NIM_PLAYER_ONE);
  NimGame *game = nim_play_state_get_game (state);

  play (state, "A-1");
  assert_scene (state, "nim(3,3) | Your move | The computer took 1 from row B | *");

  /* The computer has yet to reply. */
  offer (state, "A-1");
  rest_before_pauses ();
  assert_scene (state, "nim(2,3) | * | You took 1 from row A | The computer is thinking.");
  nim_game_undo (game);
  rest ();
  assert_scene (state, "nim(3,3) | Your move | *");

  nim_game_undo (game);
  rest ();
  assert_scene (state, "nim(4,4) | Your move | *");
  nim_game_redo (game);
  rest ();
  assert_scene (state, "nim(3,3) | Your move | *");
}

static void
test_a_lost_start_is_not_given_away (void)
{
  g_autoptr (NimPlayState) first = start ("misere 1 3 5 7", NIM_OPPONENT_EASY, NIM_PLAYER_ONE);
  g_autoptr (NimPlayState) second = start ("misere 1 3 5 7", NIM_OPPONENT_EASY, NIM_PLAYER_TWO);

  assert_scene (second, "misere nim(1,3,5,7) | * | The computer starts | *");
  rest ();
  assert_scene (first, "misere nim(1,3,5,7) | Your move | You start | *");
  g_assert_cmpstr (nim_wording_get_goal (nim_play_state_get_position (first)), ==,
                   "The last match loses");
  assert_scene (second, "* | Your move | The computer took *");
}

static void
test_other_games (void)
{
  static const char *const cases[][3] = {
    /* A position, moves, and the scene after them. */
    { "kayles(7)", "A-2@1",
      "kayles(1,4) | * | Player 1 took 2 from the middle of row A, leaving 1 and 4 | *" },
    { "grundy(6)", "A-0@2 B-0@3 B-0@2", "grundy(2,2,1,1) | Player 1 won | *" },
    { "staircase(1,0,3)", "C-2",
      "staircase(1,2,1) | * | Player 1 moved 2 from row C down to row B | *" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimPlayState) state = start (cases[i][0], NIM_OPPONENT_NONE, NIM_PLAYER_ONE);
    g_auto (GStrv) moves = g_strsplit (cases[i][1], " ", -1);

    for (guint k = 0; moves[k] != NULL; k++)
      play (state, moves[k]);
    assert_scene (state, cases[i][2]);
  }
}

static void
test_a_limit_follows_the_last_move (void)
{
  g_autoptr (NimPlayState) state = start ("fibonacci(9)", NIM_OPPONENT_NONE, NIM_PLAYER_ONE);
  g_autoptr (NimMove) greedy = NULL;

  play (state, "A-2");
  greedy = nim_move_new_take (nim_play_state_get_position (state), 0, 5);
  nim_board_state_play (NIM_BOARD_STATE (state), greedy);
  assert_scene (state, "* | Player 2’s move | This move may take at most 4 | *");
}

static void
test_editing (void)
{
  g_autoptr (NimPlayState) state = start ("3 4 5", NIM_OPPONENT_NONE, NIM_PLAYER_ONE);
  g_autoptr (NimPosition) draft = sample_parse ("4 5");

  nim_play_state_edit (state, draft);
  assert_scene (state, "nim(4,5) | * | Set up the game | *");
  play (state, "A-1");
  assert_scene (state, "nim(4,5) | * | Choose Done to play these rows | *");
  nim_play_state_stop_editing (state);
  assert_scene (state, "nim(3,4,5) | Player 1’s move | *");
}

static void
assert_shows_step (NimPlayState *state, const NimStep *expected)
{
  const NimStep *step = nim_board_state_get_step (NIM_BOARD_STATE (state));
  gboolean is_solution = g_str_equal (expected->id, "moves");

  g_assert_cmpstr (step->title, ==, expected->title);
  g_assert_true (g_str_has_prefix (step->text, expected->text));
  g_assert_cmpuint (count_marks (state, NIM_MARK_WINNING), ==, is_solution ? 1 : 0);
}

static void
test_explanation (void)
{
  g_autoptr (NimPlayState) state = start (EXAMPLE, NIM_OPPONENT_NONE, NIM_PLAYER_ONE);
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
  g_autoptr (NimAnalysis) analysis = sample_analyse (EXAMPLE, NIM_DEFAULT_BUDGET);
  g_autoptr (GPtrArray) steps = nim_explain_dup_steps (solver, analysis);

  nim_play_state_set_explaining (state, TRUE);
  rest ();
  g_assert_cmpuint (steps->len, >, 4);
  for (guint i = 0; i + 1 < steps->len; i++) {
    assert_shows_step (state, steps->pdata[i]);
    nim_play_state_step (state, 1);
  }
  g_assert_false (nim_play_state_can_step (state, 1));
  assert_scene (state, "sub{1,2}(7) + nim(1,3,3,0) | *");

  for (guint i = steps->len - 1; i-- > 0;) {
    nim_play_state_step (state, -1);
    assert_shows_step (state, steps->pdata[i]);
  }
  g_assert_false (nim_play_state_can_step (state, -1));

  nim_play_state_set_explaining (state, FALSE);
  assert_scene (state, EXAMPLE " | Player 1’s move | *");
}

static void
test_tried_move (void)
{
  g_autoptr (NimPlayState) state = start ("1 2 3", NIM_OPPONENT_NONE, NIM_PLAYER_ONE);

  nim_play_state_set_explaining (state, TRUE);
  rest ();
  while (nim_play_state_can_step (state, 1))
    nim_play_state_step (state, 1);
  assert_scene (state, "nim(1,2,3) | * | No move gets you out | *Try any move to see the reply.");

  play (state, "C-2");
  assert_scene (state, "nim(1,2,1) | * | After taking 2 from row C | *");
  g_assert_cmpuint (count_marks (state, NIM_MARK_WINNING), ==, 1);
  nim_play_state_step (state, -1);
  assert_scene (state, "nim(1,2,3) | * | No move gets you out | *");
  g_assert_cmpuint (nim_game_get_length (nim_play_state_get_game (state)), ==, 0);
}

static void
test_hints (void)
{
  static const char *const stages[] = {
    "* | Leave every bundle with a partner | *",
    "* | A bundle of 1 has no partner | *",
    "* | Play in row A | *",
    "* | Take 1 from row A | *",
  };
  g_autoptr (NimPlayState) state = start ("3 5 7", NIM_OPPONENT_NONE, NIM_PLAYER_ONE);

  for (gsize i = 0; i < G_N_ELEMENTS (stages); i++) {
    g_assert_cmpuint (count_marks (state, NIM_MARK_WINNING), ==, 0);
    nim_play_state_hint (state);
    rest ();
    assert_scene (state, stages[i]);
  }
  g_assert_false (nim_play_state_can_hint (state));

  g_object_set (state, "show-winning", TRUE, NULL);
  rest ();
  assert_scene (state, "* | There are 3 winning moves | *");
  g_assert_cmpuint (count_marks (state, NIM_MARK_WINNING), ==, 3);
}

static void
test_table (void)
{
  g_autoptr (NimPlayState) state = start ("3 4 5", NIM_OPPONENT_NONE, NIM_PLAYER_ONE);
  g_autoptr (NimPlayState) endgame = start ("misere 1 1", NIM_OPPONENT_NONE, NIM_PLAYER_ONE);
  g_autoptr (NimMove) move = sample_move ("C-3", nim_play_state_get_position (state));

  g_object_set (state, "show-table", TRUE, NULL);
  g_object_set (endgame, "show-table", TRUE, NULL);
  rest ();
  assert_scene (state, "* nim-sum. Here it’s 2.");
  assert_scene (endgame, "* so near the end it can mislead you.");

  nim_board_state_set_preview (NIM_BOARD_STATE (state), move);
  rest ();
  assert_scene (state, "nim(3,4,5) | * After this move the nim-sum is 5.");
  nim_board_state_set_preview (NIM_BOARD_STATE (state), NULL);
  rest ();
  assert_scene (state, "* nim-sum. Here it’s 2.");
}

static void
test_table_of_coins (void)
{
  g_autoptr (NimPlayState) state = start ("turtles(THHTH)", NIM_OPPONENT_NONE, NIM_PLAYER_ONE);
  const NimFrame *rows;

  g_object_set (state, "show-table", TRUE, NULL);
  rest ();
  rows = nim_xray_get_rows (nim_board_state_get_step (NIM_BOARD_STATE (state))->frame);
  assert_position (rows->position, "nim(2,3,5)");
  g_assert_cmpuint (nim_frame_get_sum (rows), ==, 4);
}

static void
test_move_during_a_search (void)
{
  g_autoptr (NimPlayState) state = start ("3 4 5", NIM_OPPONENT_NONE, NIM_PLAYER_ONE);

  threads_hold_searches (TRUE);
  nim_play_state_hint (state);
  rest ();
  assert_scene (state, "* | Working it out… | *");
  g_assert_cmpuint (threads_count_held (), ==, 1);

  play (state, "A-1");
  assert_scene (state, "nim(2,4,5) | Player 2’s move | Player 1 took 1 from row A | *");
  g_assert_cmpuint (threads_count_held (), ==, 0);
  threads_hold_searches (FALSE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  clock_start (FALSE);
  g_test_add_data_func ("/flows/win", "3 4 5", test_win);
  g_test_add_data_func ("/flows/win-with-moves-in-two-rows", "wythoff(3,4)", test_win);
  g_test_add_func ("/flows/other-games", test_other_games);
  g_test_add_func ("/flows/limit", test_a_limit_follows_the_last_move);
  g_test_add_func ("/flows/review-and-retry", test_review_and_retry);
  g_test_add_func ("/flows/undo-between-two-people", test_undo_between_two_people);
  g_test_add_func ("/flows/undo-against-the-computer", test_undo_against_the_computer);
  g_test_add_func ("/flows/lost-start", test_a_lost_start_is_not_given_away);
  g_test_add_func ("/flows/editing", test_editing);
  g_test_add_func ("/flows/explanation", test_explanation);
  g_test_add_func ("/flows/tried-move", test_tried_move);
  g_test_add_func ("/flows/hints", test_hints);
  g_test_add_func ("/flows/table", test_table);
  g_test_add_func ("/flows/table-of-coins", test_table_of_coins);
  g_test_add_func ("/flows/move-during-a-search", test_move_during_a_search);
  return g_test_run ();
}
