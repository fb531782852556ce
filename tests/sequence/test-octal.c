/* Every path of the octal engine against the plain mex. */

#include "rules/notation/nim-octal-code.h"
#include "support/plain-mex.h"
#include "support/sample.h"

static void
check_path (const char *name, const NimOctalCode *code, NimOctalOptions options,
            const guint32 *expected, guint count)
{
  g_autoptr (NimSequence) sequence = nim_octal_sequence_new (code, &options);
  g_autofree guint64 *values = g_malloc_n (count, sizeof *values);

  /* In small slices, so that blocks start anywhere and run past the ends of slices. */
  while (!nim_sequence_extend (sequence, count, &(NimBudget){ 100000 }))
    continue;

  g_assert_cmpuint (nim_sequence_copy (sequence, 0, count, values), ==, count);
  for (guint n = 0; n < count; n++) {
    if (values[n] != expected[n])
      g_error ("%s is wrong at %u, with %s, method %u and window %u", name, n,
               options.kernels->name, options.method, options.window);
  }
}

/* A short window makes the bitmaps start afresh often, and leaves rare rows beyond it. */
static void
check_code (const char *text, gboolean unequal, guint count)
{
  g_autofree guint32 *expected = plain_mex_values (text, unequal, count);
  NimOctalCode code;

  g_assert_true (nim_octal_code_parse (&code, text, NULL, NULL));
  code.unequal = unequal;

  for (const NimKernels *const *kernels = nim_kernels_list (); *kernels != NULL; kernels++) {
    check_path (text, &code, (NimOctalOptions){ *kernels, NIM_OCTAL_SINGLY, 0, TRUE }, expected,
                count);
    check_path (text, &code, (NimOctalOptions){ *kernels, NIM_OCTAL_BY_BLOCKS, 700, TRUE },
                expected, count);
  }
  check_path (text, &code, (NimOctalOptions){ nim_kernels_list ()[0] }, expected, count);
}

/* 0.127 and 0.104 need the parity, and Grundy's game has rare rows that must not be doubled. */
static void
test_sparse_games (void)
{
  static const char *const codes[] = { "0.16", "0.56", "0.127", "0.104", "0.376", "0.161", "0.6" };

  for (gsize i = 0; i < G_N_ELEMENTS (codes); i++)
    check_code (codes[i], FALSE, g_test_thorough () ? 100000 : 4000);
  check_code ("4.0", TRUE, g_test_thorough () ? 100000 : 6000);
}

static void
test_random_codes (void)
{
  g_autoptr (GRand) random = sample_random ();

  for (guint i = 0; i < (g_test_thorough () ? 1000 : 24); i++) {
    char code[8] = { i % 4 == 0 ? '4' : '0', '.' };

    for (guint j = sample_between (random, 1, 4); j > 0; j--)
      code[j + 1] = (char) ('0' + sample_between (random, 0, 7));
    check_code (code, i % 8 == 1, g_test_thorough () ? 6000 : 1500);
  }
}

static void
test_long_periods (void)
{
  static const struct {
    const char *code;
    NimPeriod period;
  } cases[] = {
    { "0.16", { 105351, 149459 } }, /* https://oeis.org/A071430 */
    { "0.127", { 46578, 4 } },      /* https://oeis.org/A071464 */
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimSequence) sequence = NULL;
    NimOctalCode code;
    NimProof proof;

    g_assert_true (nim_octal_code_parse (&code, cases[i].code, NULL, NULL));
    sequence = nim_octal_sequence_new (&code, NULL);
    g_assert_true (
        nim_sequence_find_period (sequence, 1U << 20, &(NimBudget){ NIM_DEFAULT_BUDGET }, &proof));
    g_assert_cmpuint (proof.period.preperiod, ==, cases[i].period.preperiod);
    g_assert_cmpuint (proof.period.period, ==, cases[i].period.period);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/sequence/octal/sparse-games", test_sparse_games);
  g_test_add_func ("/sequence/octal/random-codes", test_random_codes);
  g_test_add_func ("/sequence/octal/long-periods", test_long_periods);

  return g_test_run ();
}
