/* Under every rule, a listing of options has those of the brute force, with their values. */

#include "solver/nim-options.h"
#include "support/sample.h"

#define CASES 80
#define FEW 3U

static void
check_option (const BruteGame *game, const NimPosition *position, const NimOption *option)
{
  BruteGame after = *game;
  g_autoptr (NimPosition) wanted = NULL;

  sample_play (&after, option->move, position);
  wanted = sample_position (&after);
  assert_in (position, nim_position_equal (option->result, wanted));
  assert_in (position, option->value == (game->misere ? NIM_NO_VALUE : brute_value (&after)));
}

/* Each value below the position's own has an example, and that value itself has none. */
static void
check_examples (const BruteGame *game, NimSolver *solver, NimPosition *position)
{
  guint mex = brute_value (game);

  for (guint value = 0; value <= mex; value++) {
    g_autoptr (NimOptions) examples = nim_options_new (solver, position, 0);

    nim_options_add_examples (examples, solver, value, 1);
    assert_in (position, examples->list->len == (value < mex ? 1 : 0));
    if (value < mex) {
      assert_in (position, nim_options_get (examples, 0)->value == value);
      check_option (game, position, nim_options_get (examples, 0));
    }
  }
}

static void
test_options (gconstpointer family)
{
  g_autoptr (GRand) random = sample_random ();

  for (guint i = 0; i < sample_count_cases (family, CASES); i++) {
    BruteGame game = sample_game (family, random);
    g_autoptr (NimPosition) position = sample_position (&game);
    g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
    g_autoptr (NimOptions) all = nim_options_new (solver, position, G_MAXUINT);
    g_autoptr (NimOptions) few = nim_options_new (solver, position, FEW);
    g_autoptr (GArray) expected = brute_options (&game);

    assert_in (position, all->complete && all->list->len == expected->len);
    assert_in (position, few->complete == (expected->len <= FEW));
    assert_in (position, few->list->len == MIN (expected->len, FEW));
    for (guint index = 0; index < all->list->len; index++)
      check_option (&game, position, nim_options_get (all, index));
    if (game.n_parts == 1 && !game.misere)
      check_examples (&game, solver, position);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sample_add_rule_tests ("/conformance/options", test_options);
  return g_test_run ();
}
