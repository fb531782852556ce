/* What games are played for: flames, the record, a score between friends, and what comes next. */

#include "play/nim-play-state.h"
#include "support/rest.h"
#include "support/sample.h"

/* Takes @round. */
static NimPlayState *
new_state (NimRound *round)
{
  NimPlayState *state = g_object_new (NIM_TYPE_PLAY_STATE, NULL);

  nim_play_state_start (state, round);
  nim_round_unref (round);
  return state;
}

static NimPlayState *
new_own_game (const char *text, NimOpponent opponent)
{
  g_autoptr (NimPosition) position = sample_parse (text);
  g_autoptr (NimGame) game = nim_game_new (position, opponent, NIM_PLAYER_ONE);

  return new_state (nim_round_new (game));
}

/* The first challenge in which the computer makes no mistake. */
static const NimChallenge *
find_perfect_challenge (void)
{
  const NimChallenge *challenge = nim_challenges_get (0);

  while (challenge->opponent != NIM_OPPONENT_PERFECT)
    challenge = nim_challenge_get_next (challenge);
  return challenge;
}

static void
play (NimPlayState *state, const char *moves)
{
  g_auto (GStrv) list = g_strsplit (moves, " ", -1);

  for (guint i = 0; list[i] != NULL; i++) {
    g_autoptr (NimMove) move = sample_move (list[i], nim_play_state_get_position (state));

    nim_board_state_play (NIM_BOARD_STATE (state), move);
    rest ();
  }
}

static void
choose_side (NimPlayState *state, gboolean rightly)
{
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
  gboolean first_wins =
      nim_solver_judge (solver, nim_play_state_get_position (state)) == NIM_OUTCOME_WIN;

  g_assert_cmpint (nim_play_state_get_mode (state), ==, NIM_PLAY_MODE_CHOOSING);
  nim_round_set_starter (nim_play_state_get_round (state),
                         first_wins == rightly ? NIM_PLAYER_ONE : NIM_PLAYER_TWO);
  rest ();
}

static void
move_well (NimPlayState *state)
{
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
  g_autoptr (GRand) random = sample_random ();
  g_autoptr (NimMove) move = nim_opponent_choose (
      NIM_OPPONENT_PERFECT, solver, nim_play_state_get_position (state), random, NULL);

  g_assert_null (nim_board_state_get_lock (NIM_BOARD_STATE (state)));
  nim_board_state_play (NIM_BOARD_STATE (state), move);
  rest ();
}

static NimEnding *
play_out (NimPlayState *state)
{
  rest ();
  while (nim_play_state_get_mode (state) != NIM_PLAY_MODE_OVER)
    move_well (state);
  return nim_play_state_dup_ending (state);
}

static void
go_on (NimPlayState *state)
{
  g_autoptr (NimEnding) ending = nim_play_state_dup_ending (state);
  g_autoptr (NimRound) next = nim_ending_new_next_round (ending, nim_play_state_get_round (state));

  nim_play_state_start (state, next);
}

static void
test_the_whole_ladder (void)
{
  g_autoptr (NimPlayState) state =
      new_state (nim_round_new_challenge (nim_challenges_get (0), NULL));
  NimRecord *record = nim_play_state_get_record (state);

  for (guint i = 0; i < nim_challenges_count (); i++) {
    g_autoptr (NimEnding) ending = NULL;

    g_assert_true (nim_play_state_get_round (state)->challenge == nim_challenges_get (i));
    choose_side (state, TRUE);
    ending = play_out (state);
    g_assert_cmpint (ending->flame, ==, NIM_FLAME_LIT);
    g_assert_cmpint (nim_record_get_flame (record, nim_challenges_get (i)), ==, NIM_FLAME_LIT);
    g_assert_cmpstr (ending->offer, ==,
                     i + 1 < nim_challenges_count () ? "Next Challenge" : "Play Again");
    go_on (state);
  }
}

static void
test_the_choice_gives_nothing_away (void)
{
  g_autofree char *first = NULL;

  for (guint i = 0; i < 20; i++) {
    g_autoptr (NimPlayState) state =
        new_state (nim_round_new_challenge (find_perfect_challenge (), NULL));
    const NimStep *step;
    g_autofree char *words = NULL;

    rest ();
    step = nim_board_state_get_step (NIM_BOARD_STATE (state));
    words = nim_step_dup_sentences (step);
    if (first == NULL)
      first = g_strdup (words);
    g_assert_cmpstr (words, ==, first);
    g_assert_cmpuint (step->frame->marks->len, ==, 0);

    /* A move is a choice too, and cannot be followed by the other one. */
    move_well (state);
    g_assert_false (nim_play_state_get_round (state)->choosing);
    g_assert_false (nim_play_state_can_pass_start (state));
  }
}

static void
show_and_hide (NimPlayState *state, const char *property)
{
  g_object_set (state, property, TRUE, NULL);
  g_object_set (state, property, FALSE, NULL);
}

static void
see_winning_moves (NimPlayState *state)
{
  show_and_hide (state, "show-winning");
}

static void
see_table (NimPlayState *state)
{
  show_and_hide (state, "show-table");
}

static void
see_graph (NimPlayState *state)
{
  show_and_hide (state, "show-graph");
}

static void
see_explanation (NimPlayState *state)
{
  nim_play_state_set_explaining (state, TRUE);
  nim_play_state_set_explaining (state, FALSE);
}

static void
undo_and_redo (NimPlayState *state)
{
  move_well (state);
  nim_play_state_undo (state);
  nim_game_redo (nim_play_state_get_game (state));
}

static void
undo_the_win (NimPlayState *state)
{
  nim_ending_free (play_out (state));
  nim_play_state_undo (state);
  nim_game_truncate (nim_play_state_get_game (state));
}

static void
test_each_kind_of_help_leaves_an_outline (void)
{
  static void (*const helps[]) (NimPlayState *) = {
    nim_play_state_hint, see_winning_moves, see_table,    see_explanation,
    undo_and_redo,       see_graph,         undo_the_win,
  };
  const NimChallenge *challenge = find_perfect_challenge ();

  for (gsize i = 0; i < G_N_ELEMENTS (helps); i++) {
    g_autoptr (NimPlayState) state = new_state (nim_round_new_challenge (challenge, NULL));
    g_autoptr (NimEnding) ending = NULL;

    choose_side (state, TRUE);
    helps[i](state);
    ending = play_out (state);
    g_assert_cmpint (ending->flame, ==, NIM_FLAME_OUTLINE);
    g_assert_cmpint (nim_record_get_flame (nim_play_state_get_record (state), challenge), ==,
                     helps[i] == undo_the_win ? NIM_FLAME_LIT : NIM_FLAME_OUTLINE);
  }
}

static void
test_help_outside_the_game_costs_nothing (void)
{
  g_autoptr (NimPlayState) state = new_own_game ("3 4 5", NIM_OPPONENT_EASY);
  g_autoptr (NimRound) round = nim_round_new_challenge (find_perfect_challenge (), NULL);

  g_object_set (state, "show-table", TRUE, NULL);
  nim_play_state_start (state, round);
  choose_side (state, TRUE);
  nim_ending_free (play_out (state));

  nim_play_state_open_review (state);
  see_explanation (state);
  nim_game_go_to (round->game, nim_game_get_length (round->game));
  g_assert_cmpint (nim_round_get_flame (round), ==, NIM_FLAME_LIT);
}

static void
test_another_opponent_earns_nothing (void)
{
  g_autoptr (NimPlayState) state =
      new_state (nim_round_new_challenge (find_perfect_challenge (), NULL));

  choose_side (state, TRUE);
  nim_play_state_set_opponent (state, NIM_OPPONENT_EASY);
  nim_ending_free (play_out (state));
  g_assert_cmpint (nim_game_get_winner (nim_play_state_get_game (state)), ==, NIM_PLAYER_ONE);
  g_assert_cmpuint (nim_record_count_won (nim_play_state_get_record (state)), ==, 0);

  /* Nor can a win be passed off as one against a stronger opponent. */
  nim_play_state_set_opponent (state, NIM_OPPONENT_PERFECT);
  g_assert_cmpuint (nim_game_get_length (nim_play_state_get_game (state)), ==, 0);
}

static void
test_the_stuck_are_offered_the_lesson (void)
{
  const NimChallenge *challenge = find_perfect_challenge ();
  g_autoptr (NimPlayState) state = new_state (nim_round_new_challenge (challenge, NULL));

  for (guint losses = 1; losses <= 2; losses++) {
    g_autoptr (NimPosition) start = nim_position_ref (nim_play_state_get_position (state));
    g_autoptr (NimEnding) ending = NULL;

    choose_side (state, FALSE);
    ending = play_out (state);
    g_assert_cmpstr (ending->offer, ==, "Try Again");
    g_assert_true (ending->started_wrongly);
    g_assert_cmpstr (ending->lesson, ==, losses == 2 ? challenge->lesson : NULL);

    go_on (state);
    g_assert_true (nim_play_state_get_round (state)->challenge == challenge);
    g_assert_false (nim_position_equal (nim_play_state_get_position (state), start));
  }
}

static void
test_a_wrong_start_is_retried_from_the_choice (void)
{
  const char *const starts[] = { "2 2", "2 3" };

  for (NimPlayer starter = NIM_PLAYER_ONE; starter <= NIM_PLAYER_TWO; starter++) {
    g_autoptr (NimPlayState) state = new_own_game (starts[starter], NIM_OPPONENT_PERFECT);
    g_autoptr (NimEnding) ending = NULL;

    nim_round_set_starter (nim_play_state_get_round (state), starter);
    nim_ending_free (play_out (state));
    nim_play_state_open_review (state);
    g_assert_cmpstr (nim_board_state_get_step (NIM_BOARD_STATE (state))->id, ==, "wrong-start");

    nim_play_state_play_on (state);
    rest ();
    choose_side (state, TRUE);
    ending = play_out (state);
    g_assert_cmpint (ending->flame, ==, NIM_FLAME_OUTLINE);
  }
}

static void
assert_score (NimPlayState *state, NimOpponent level, guint won, guint played)
{
  NimScore score =
      nim_record_get_score (nim_play_state_get_record (state), nim_presets_find ("classic"), level);

  g_assert_cmpuint (score.won, ==, won);
  g_assert_cmpuint (score.played, ==, played);
}

static void
test_free_play_counts_each_game_once (void)
{
  g_autoptr (NimPlayState) state =
      new_state (nim_round_new_preset (nim_presets_find ("classic"), NIM_OPPONENT_PERFECT));
  g_autoptr (NimEnding) retried = NULL;

  play (state, "A-1");
  nim_ending_free (play_out (state));
  assert_score (state, NIM_OPPONENT_PERFECT, 0, 1);

  nim_play_state_retry (state);
  retried = play_out (state);
  g_assert_cmpint (retried->flame, ==, NIM_FLAME_OUTLINE);
  assert_score (state, NIM_OPPONENT_PERFECT, 0, 1);

  for (guint won = 1; won <= 3; won++) {
    g_autoptr (NimRound) next = nim_round_new_again (nim_play_state_get_round (state));
    g_autoptr (NimEnding) ending = NULL;

    nim_play_state_start (state, next);
    ending = play_out (state);
    assert_score (state, NIM_OPPONENT_PERFECT, won, won + 1);
    /* A newcomer's first win leads to the ladder. */
    g_assert_true (ending->climb == (won == 1 ? nim_challenges_get (0) : NULL));
  }
}

static void
test_a_game_that_changes_hands_is_not_counted (void)
{
  g_autoptr (NimPlayState) state =
      new_state (nim_round_new_preset (nim_presets_find ("classic"), NIM_OPPONENT_EASY));

  move_well (state);
  nim_play_state_set_opponent (state, NIM_OPPONENT_PERFECT);
  nim_ending_free (play_out (state));
  assert_score (state, NIM_OPPONENT_EASY, 0, 0);
  assert_score (state, NIM_OPPONENT_PERFECT, 0, 0);
}

static void
test_every_preset_can_be_won_twice (void)
{
  guint n_presets;
  const NimPreset *presets = nim_presets_list (&n_presets);

  for (guint i = 0; i < n_presets; i++) {
    g_autoptr (NimPlayState) state =
        new_state (nim_round_new_preset (&presets[i], NIM_OPPONENT_PERFECT));
    g_autoptr (NimRound) next = NULL;

    nim_ending_free (play_out (state));
    next = nim_round_new_again (nim_play_state_get_round (state));
    nim_play_state_start (state, next);
    nim_ending_free (play_out (state));
    g_assert_cmpuint (nim_round_count_wins (next, NIM_PLAYER_ONE), ==, 2);
  }
}

static void
test_friends (void)
{
  static const char *const games[][3] = {
    { "A-2", "Player 1 won", "Player 1 leads 1–0." },
    { "A-2", "Player 2 won", "You’re level at 1–1." },
    { "A-1 A-1", "Player 2 won", "Player 2 leads 2–1." },
  };
  g_autoptr (NimPlayState) state = new_own_game ("2", NIM_OPPONENT_NONE);

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++) {
    g_autoptr (NimEnding) ending = NULL;

    /* A win that is taken back is not scored. */
    play (state, "A-2");
    nim_play_state_undo (state);
    play (state, games[i][0]);
    ending = nim_play_state_dup_ending (state);
    g_assert_cmpstr (ending->title, ==, games[i][1]);
    g_assert_cmpstr (ending->remark, ==, games[i][2]);
    g_assert_cmpstr (ending->offer, ==, "Rematch");
    go_on (state);
  }
}

static void
test_why_the_game_ended (void)
{
  static const char *const cases[][4] = {
    { "2", "A-2", "Player 1 won", "Player 1 took the last match." },
    { "misere 2", "A-2", "Player 2 won",
      "Player 1 took the last match. In this game, that loses." },
    { "sub{2}(3)", "A-2", "Player 1 won",
      "Player 1 made the last move. There’s no move left to make." },
    { "chomp(2)", "A-1", "Player 1 won", "Player 1 made the last move. Only the poison is left." },
    { "turtles(H)", "A-0", "Player 1 won", "Player 1 made the last move. Every coin shows tails." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimPlayState) state = new_own_game (cases[i][0], NIM_OPPONENT_NONE);
    g_autoptr (NimEnding) ending = NULL;

    play (state, cases[i][1]);
    ending = nim_play_state_dup_ending (state);
    g_assert_cmpstr (ending->title, ==, cases[i][2]);
    g_assert_cmpstr (ending->reason, ==, cases[i][3]);
  }
}

static void
test_an_own_trap_comes_back_with_the_choice (void)
{
  g_autoptr (NimPlayState) state = new_own_game ("2 2", NIM_OPPONENT_PERFECT);
  g_autoptr (NimEnding) ending = NULL;

  nim_ending_free (play_out (state));
  go_on (state);
  assert_position (nim_play_state_get_position (state), "nim(2,2)");
  nim_play_state_hint (state);
  rest ();
  g_assert_cmpstr (nim_board_state_get_step (NIM_BOARD_STATE (state))->title, ==,
                   "Let the computer start");
  choose_side (state, TRUE);
  ending = play_out (state);
  g_assert_cmpstr (ending->title, ==, "You beat the perfect computer");
}

static void
test_a_finished_game_resumes_with_the_next (void)
{
  g_autoptr (NimPlayState) before =
      new_state (nim_round_new_challenge (nim_challenges_get (0), NULL));
  g_autoptr (NimPlayState) after = g_object_new (NIM_TYPE_PLAY_STATE, NULL);

  choose_side (before, TRUE);
  nim_ending_free (play_out (before));
  g_assert_true (nim_play_state_resume (after, nim_play_state_get_round (before)));
  g_assert_true (nim_play_state_get_round (after)->challenge == nim_challenges_get (1));
  g_assert_cmpuint (nim_record_count_won (nim_play_state_get_record (after)), ==, 0);
}

static NimEnding *
new_ending_on_budget (NimPlayState *state, guint64 budget)
{
  const NimRound *round = nim_play_state_get_round (state);
  g_autoptr (NimSolver) solver = nim_solver_new (budget, NULL);
  g_autoptr (NimReview) review = nim_review_new (round->game);

  nim_review_run (solver, review);
  return nim_ending_new (round, nim_play_state_get_record (state), review);
}

static void
test_a_computer_that_guessed_is_not_called_perfect (void)
{
  g_autoptr (NimPlayState) state = new_own_game ("misere kayles(6,9)", NIM_OPPONENT_PERFECT);
  g_autoptr (NimEnding) solved = play_out (state);
  g_autoptr (NimEnding) guessed = new_ending_on_budget (state, 10);

  g_assert_cmpstr (solved->title, ==, "You beat the perfect computer");
  g_assert_null (strstr (solved->remark, "had to guess"));
  g_assert_cmpstr (guessed->title, ==, "You beat the computer");
  g_assert_nonnull (strstr (guessed->remark, "had to guess"));
}

static void
test_an_easy_computer_makes_no_excuse (void)
{
  g_autoptr (NimPlayState) state = new_own_game ("misere kayles(6,9)", NIM_OPPONENT_EASY);
  g_autoptr (NimEnding) solved = play_out (state);
  g_autoptr (NimEnding) unsolved = new_ending_on_budget (state, 10);

  g_assert_cmpstr (unsolved->remark, ==, solved->remark);
}

static void
test_a_computer_that_slipped_is_not_called_perfect (void)
{
  g_autoptr (NimPlayState) state = new_own_game ("2 2", NIM_OPPONENT_NONE);
  g_autoptr (NimEnding) ending = NULL;

  play (state, "A-2 B-1");
  nim_play_state_set_opponent (state, NIM_OPPONENT_PERFECT);
  ending = play_out (state);
  g_assert_cmpstr (ending->title, ==, "You beat the computer");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_random_set_seed (1);
  clock_start (FALSE);
  g_test_add_func ("/round/ladder", test_the_whole_ladder);
  g_test_add_func ("/round/choice", test_the_choice_gives_nothing_away);
  g_test_add_func ("/round/help", test_each_kind_of_help_leaves_an_outline);
  g_test_add_func ("/round/help-outside-the-game", test_help_outside_the_game_costs_nothing);
  g_test_add_func ("/round/another-opponent", test_another_opponent_earns_nothing);
  g_test_add_func ("/round/stuck", test_the_stuck_are_offered_the_lesson);
  g_test_add_func ("/round/wrong-start", test_a_wrong_start_is_retried_from_the_choice);
  g_test_add_func ("/round/free-play", test_free_play_counts_each_game_once);
  g_test_add_func ("/round/changing-hands", test_a_game_that_changes_hands_is_not_counted);
  g_test_add_func ("/round/presets", test_every_preset_can_be_won_twice);
  g_test_add_func ("/round/friends", test_friends);
  g_test_add_func ("/round/endings", test_why_the_game_ended);
  g_test_add_func ("/round/guessed", test_a_computer_that_guessed_is_not_called_perfect);
  g_test_add_func ("/round/no-excuse", test_an_easy_computer_makes_no_excuse);
  g_test_add_func ("/round/slipped", test_a_computer_that_slipped_is_not_called_perfect);
  g_test_add_func ("/round/own-trap", test_an_own_trap_comes_back_with_the_choice);
  g_test_add_func ("/round/resume", test_a_finished_game_resumes_with_the_next);
  return g_test_run ();
}
