#include "play/nim-opponent.h"
#include "rules/notation/nim-notation.h"
#include "support/sample.h"

#define CASES 300

static NimMove *
choose (NimOpponent opponent, NimPosition *position, GRand *random)
{
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);

  return nim_opponent_choose (opponent, solver, position, random, NULL);
}

static void
let_play (NimOpponent opponent, BruteGame *game, GRand *random)
{
  g_autoptr (NimPosition) position = sample_position (game);
  g_autoptr (NimMove) move = choose (opponent, position, random);

  sample_play (game, move, position);
}

static guint
count_options (const BruteGame *game)
{
  g_autoptr (GArray) options = brute_options (game);

  return options->len;
}

/* Plays at random, except that a perfect player takes a win if there is one. */
static void
reply (BruteGame *game, gboolean perfect, GRand *random)
{
  g_autoptr (GArray) options = brute_options (game);

  *game = g_array_index (options, BruteOption, sample_between (random, 0, options->len - 1)).after;
  for (guint i = 0; perfect && brute_wins (game) && i < options->len; i++) {
    if (!brute_wins (&g_array_index (options, BruteOption, i).after))
      *game = g_array_index (options, BruteOption, i).after;
  }
}

/* The computer moves first in a won position, and second in a lost one. */
static void
test_perfect_wins (gconstpointer family)
{
  g_autoptr (GRand) random = sample_random ();

  for (guint i = 0; i < CASES; i++) {
    BruteGame game = sample_game (family, random);
    g_autoptr (NimPosition) start = sample_position (&game);
    gboolean computers_turn = brute_wins (&game);

    for (; count_options (&game) > 0; computers_turn = !computers_turn) {
      assert_in (start, brute_wins (&game) == computers_turn);
      if (computers_turn)
        let_play (NIM_OPPONENT_PERFECT, &game, random);
      else
        reply (&game, i % 2 == 0, random);
    }
    assert_in (start, computers_turn == game.misere);
  }
}

/* A move that loses on the spot is worse than one that leaves only winning replies. */
static double
share_of_winning_replies (const BruteGame *game)
{
  guint replies = count_options (game);

  return replies > 0 ? (double) brute_count_winning (game) / replies : 2;
}

static void
test_perfect_resists (gconstpointer family)
{
  g_autoptr (GRand) random = sample_random ();

  for (guint tried = 0; tried < CASES / 3;) {
    BruteGame game = sample_game (family, random);
    g_autoptr (NimPosition) position = sample_position (&game);
    g_autoptr (GArray) options = brute_options (&game);

    if (options->len == 0 || brute_wins (&game))
      continue;

    tried++;
    let_play (NIM_OPPONENT_PERFECT, &game, random);
    for (guint i = 0; i < options->len; i++)
      assert_in (position,
                 share_of_winning_replies (&game) <=
                     share_of_winning_replies (&g_array_index (options, BruteOption, i).after));
  }
}

/* A board of sites counts as many matches as it has moves. */
static guint64
count_matches (const BruteGame *game, const NimPosition *position)
{
  guint64 count = 0;

  for (guint i = 0; i < game->n_parts; i++) {
    g_autoptr (GArray) options =
        brute_options (&(BruteGame){ .n_parts = 1, .parts = { game->parts[i] } });

    count += game->parts[i].kind >= BRUTE_NIMBLE ? options->len
                                                 : nim_part_count_matches (&position->parts[i]);
  }

  return count;
}

/* An endgame here has at most four matches. */
static void
test_levels (gconstpointer family)
{
  g_autoptr (GRand) random = sample_random ();
  guint errors[NIM_OPPONENT_PERFECT + 1] = { 0 };
  guint endgames = 0;

  for (guint i = 0; i < 2 * CASES; i++) {
    BruteGame game = sample_game (family, random);
    g_autoptr (NimPosition) position = sample_position (&game);
    gboolean endgame = count_matches (&game, position) <= 4;

    if (brute_count_winning (&game) == 0)
      continue;

    endgames += endgame ? 1 : 0;
    for (NimOpponent level = NIM_OPPONENT_EASY; level <= NIM_OPPONENT_PERFECT; level++) {
      BruteGame after = game;

      let_play (level, &after, random);
      errors[level] += brute_wins (&after) ? 1 : 0;
      assert_in (position, !endgame || !brute_wins (&after));
    }
  }

  g_assert_cmpuint (endgames, >, 10);
  g_assert_cmpuint (errors[NIM_OPPONENT_EASY], >, errors[NIM_OPPONENT_MEDIUM]);
  g_assert_cmpuint (errors[NIM_OPPONENT_MEDIUM], >, errors[NIM_OPPONENT_HARD]);
  g_assert_cmpuint (errors[NIM_OPPONENT_HARD], >, 0);
  g_assert_cmpuint (errors[NIM_OPPONENT_PERFECT], ==, 0);
}

/* Won, lost and unknown positions whose moves cannot be listed. */
static void
test_huge_rows (void)
{
  static const char *const cases[] = {
    "1000000000000000000 999999999999999999 5",
    "1000000000000000000 1000000000000000000",
    "misere 1000000000000000000 1000000000000000000 1 1",
    "sub{1..999999999999999999}(1000000000000000000)",
    "sub{1,3,4}(1000000000000000000) + nim(1000000000000000000)",
    "misere octal{0.33}(1000000000000000000) + nim(1000000000000000000)",
    "kayles(1000000000000000000,1000000000000000000)",
    "lasker(1000000000000000000,5)",
    "grundy(1000000000000000000)",
    "wythoff(485410196624968454,785410196624968454)",
    "wythoff(1000000000000000000,5) + nim(3)",
    "moore{2}(1000000000000000000,1000000000000000000,1000000000000000000)",
    "moore{2}(1000000000000000000,999999999999999999,5)",
    "staircase(0,1000000000000000000,1000000000000000000)",
    "fibonacci(679891637638612258)",
  };
  g_autoptr (GRand) random = sample_random ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    for (NimOpponent level = NIM_OPPONENT_EASY; level <= NIM_OPPONENT_PERFECT; level++) {
      g_autoptr (NimPosition) position = sample_parse (cases[i]);
      g_autoptr (NimSolver) solver = nim_solver_new (1000000, NULL);
      g_autoptr (NimMove) move = nim_opponent_choose (level, solver, position, random, NULL);

      assert_in (position, nim_move_check (move, position, NULL));
      if (level == NIM_OPPONENT_PERFECT && nim_solver_judge (solver, position) == NIM_OUTCOME_WIN)
        assert_in (position, nim_solver_move_wins (solver, position, move));
    }
  }
}

static void
test_repeatable (void)
{
  g_autoptr (NimPosition) position = sample_parse ("9 14 20 31");
  g_autoptr (GRand) one = sample_random ();
  g_autoptr (GRand) other = sample_random ();

  for (guint i = 0; i < 20; i++) {
    g_autoptr (NimMove) a = choose (NIM_OPPONENT_MEDIUM, position, one);
    g_autoptr (NimMove) b = choose (NIM_OPPONENT_MEDIUM, position, other);

    g_assert_true (nim_move_equal (a, b));
  }
}

static void
test_names (void)
{
  static const char *const names[] = { "none", "easy", "medium", "hard", "perfect" };
  NimOpponent level;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_assert_true (nim_opponent_parse (names[i], &level));
    g_assert_cmpuint (level, ==, i);
    g_assert_cmpstr (nim_opponent_to_string (level), ==, names[i]);
  }
  g_assert_false (nim_opponent_parse ("expert", &level));
}

/* A search often finds a winning move, and then runs out while it looks for more. */
static void
test_perfect_wins_or_owns_up (void)
{
  g_autoptr (NimPosition) position = nim_notation_parse ("misere kayles(14)", 1, NULL, NULL);
  g_autoptr (NimSolver) judge = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
  g_autoptr (GRand) random = sample_random ();
  guint n_guesses = 0;
  guint n_narrow_wins = 0;

  for (guint64 budget = 1000; budget < 2000000; budget += budget / 8) {
    g_autoptr (NimSolver) solver = nim_solver_new (budget, NULL);
    gboolean ran_out;
    g_autoptr (NimMove) move =
        nim_opponent_choose (NIM_OPPONENT_PERFECT, solver, position, random, &ran_out);

    g_assert_true (ran_out || nim_solver_move_wins (judge, position, move));
    if (ran_out)
      n_guesses++;
    else if (nim_solver_get_budget (solver)->remaining == 0)
      n_narrow_wins++;
  }

  g_assert_cmpuint (n_guesses, >, 0);
  g_assert_cmpuint (n_narrow_wins, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  sample_add_tests ("/play/opponent/perfect-wins", test_perfect_wins);
  sample_add_tests ("/play/opponent/perfect-resists", test_perfect_resists);
  sample_add_tests ("/play/opponent/levels", test_levels);
  g_test_add_func ("/play/opponent/perfect-wins-or-owns-up", test_perfect_wins_or_owns_up);
  g_test_add_func ("/play/opponent/huge-rows", test_huge_rows);
  g_test_add_func ("/play/opponent/repeatable", test_repeatable);
  g_test_add_func ("/play/opponent/names", test_names);

  return g_test_run ();
}
