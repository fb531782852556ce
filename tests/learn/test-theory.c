/* The seven results that "Why it works" teaches, by playing out every line. No exclusive or is
 * used: here a ⊕ b is the row that makes (a, b, c) lost, and nothing else. */

#include "support/sample.h"

#define SIZES 16U

static guint table[SIZES][SIZES];

static gboolean
is_lost (const guint *rows, guint n_rows)
{
  BruteGame game = { .n_parts = n_rows };

  for (guint i = 0; i < n_rows; i++)
    game.parts[i] = (BrutePart){ BRUTE_TAKE, BRUTE_ANY_NUMBER, rows[i] };
  return !brute_wins (&game);
}

#define LOST(...)                                                                                  \
  is_lost ((const guint[]){ __VA_ARGS__ }, G_N_ELEMENTS (((const guint[]){ __VA_ARGS__ })))

static void
test_mirror (void)
{
  for (guint i = 0; i < SIZES * SIZES; i++)
    g_assert_cmpint (LOST (i / SIZES, i % SIZES), ==, i / SIZES == i % SIZES);
}

static void
test_one_missing_row (void)
{
  for (guint i = 0; i < 6 * 6 * 6; i++) {
    guint found = 0;

    for (guint size = 0; size <= 18; size++)
      found += LOST (i / 36, i / 6 % 6, i % 6, size) ? 1 : 0;
    g_assert_cmpuint (found, ==, 1);
  }
}

static void
test_side_by_side (void)
{
  for (guint i = 0; i < 4 * 4 * 5 * 5; i++) {
    guint a = i % 4, b = i / 4 % 4, x = i / 16 % 5, y = i / 80;

    g_assert_cmpint (LOST (a, b, table[a][b], x, y), ==, LOST (x, y));
  }

  g_assert_true (LOST (1, 1) && !LOST (1, 2) && !LOST (1) && !LOST (2));
}

static void
test_associative (void)
{
  for (guint i = 0; i < 8 * 8 * 8 * 8; i++) {
    guint a = i % 8, b = i / 8 % 8, c = i / 64 % 8, d = i / 512;

    g_assert_cmpuint (table[table[a][b]][c], ==, table[a][table[b][c]]);
    g_assert_cmpint (LOST (a, b, c, d), ==, table[table[table[a][b]][c]][d] == 0);
  }
}

static void
test_vector_space (void)
{
  for (guint a = 0; a < SIZES; a++) {
    g_assert_cmpuint (table[a][0], ==, a);
    g_assert_cmpuint (table[a][a], ==, 0);
    for (guint b = 0; b < SIZES; b++)
      g_assert_cmpuint (table[a][b], ==, table[b][a]);
  }
}

static void
test_smallest_free_number (void)
{
  for (guint i = 0; i < SIZES * SIZES; i++) {
    guint a = i / SIZES, b = i % SIZES;
    guint used = 0;

    for (guint x = 0; x < a; x++)
      used |= 1U << table[x][b];
    for (guint y = 0; y < b; y++)
      used |= 1U << table[a][y];
    g_assert_cmpint (table[a][b], ==, g_bit_nth_lsf (~used, -1));
  }
}

static void
test_never_more (void)
{
  for (guint i = 0; i < SIZES * SIZES; i++)
    g_assert_cmpuint (table[i / SIZES][i % SIZES], <=, i / SIZES + i % SIZES);
}

static void
test_powers_of_two (void)
{
  for (guint power = 1; power < SIZES; power *= 2) {
    for (guint n = 0; n < power; n++)
      g_assert_cmpuint (table[power][n], ==, power + n);
  }

  /* Each choice of the powers gives a different number, so they are a basis. */
  for (guint choice = 0; choice < SIZES; choice++) {
    guint sum = 0;

    for (guint power = 1; power < SIZES; power *= 2)
      sum = table[sum][choice / power % 2 == 1 ? power : 0];
    g_assert_cmpuint (sum, ==, choice);
  }
}

/* The lessons of that part use the solver with its theory put away. */
static void
test_lessons_search (void)
{
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);

  nim_solver_forget_theory (solver);
  for (guint i = 0; i < 8 * 8 * 8; i++) {
    g_autofree char *text = g_strdup_printf ("%u %u %u", i % 8, i / 8 % 8, i / 64);
    g_autoptr (NimPosition) position = sample_parse (text);
    g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (solver, position);

    g_assert_cmpint (analysis->method, ==, NIM_METHOD_SEARCH);
    g_assert_cmpint (analysis->outcome, ==,
                     table[i % 8][i / 8 % 8] == i / 64 ? NIM_OUTCOME_LOSS : NIM_OUTCOME_WIN);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < SIZES * SIZES; i++) {
    while (!LOST (i / SIZES, i % SIZES, table[i / SIZES][i % SIZES]))
      table[i / SIZES][i % SIZES]++;
  }

  g_test_add_func ("/theory/1-mirror", test_mirror);
  g_test_add_func ("/theory/2-one-missing-row", test_one_missing_row);
  g_test_add_func ("/theory/3-side-by-side", test_side_by_side);
  g_test_add_func ("/theory/4-associative", test_associative);
  g_test_add_func ("/theory/5-vector-space", test_vector_space);
  g_test_add_func ("/theory/6-never-more", test_never_more);
  g_test_add_func ("/theory/7-powers-of-two", test_powers_of_two);
  g_test_add_func ("/theory/smallest-free-number", test_smallest_free_number);
  g_test_add_func ("/theory/lessons-search", test_lessons_search);

  return g_test_run ();
}
