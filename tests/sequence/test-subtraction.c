#include "sequence/nim-subtraction.h"
#include "support/sample.h"

#define CASES 300
#define SIZES 4000

/* The first @count values, by the definition. */
static GByteArray *
list_values (const guint32 *takes, guint n_takes, guint count)
{
  GByteArray *values = g_byte_array_new ();

  for (guint size = 0; size < count; size++) {
    guint seen = 0;
    guint8 mex = 0;

    for (guint i = 0; i < n_takes && takes[i] <= size; i++)
      seen |= 1U << values->data[size - takes[i]];
    while (seen >> mex & 1)
      mex++;
    g_byte_array_append (values, &mex, 1);
  }
  return values;
}

static gboolean
repeats (const GByteArray *values, guint64 from, guint64 period)
{
  return memcmp (values->data + from, values->data + from + period, values->len - from - period) ==
         0;
}

/* Checks that the period is true and least, and that values follow it up to 10^18. */
static NimPeriod
check_table (const guint32 *takes, guint n_takes)
{
  g_autoptr (NimSequence) table = nim_subtraction_sequence_new (takes, n_takes);
  g_autoptr (GByteArray) values = NULL;
  NimBudget budget = { NIM_DEFAULT_BUDGET };
  NimProof proof;
  NimPeriod found;
  guint64 value;

  g_assert_true (nim_sequence_find_period (table, NIM_SEQUENCE_ALL, &budget, &proof));
  found = proof.period;
  g_assert (found.period > 0);
  values = list_values (takes, n_takes, (guint) (found.preperiod + 2 * found.period) + SIZES);

  g_assert_true (repeats (values, found.preperiod, found.period));
  g_assert_true (found.preperiod == 0 || !repeats (values, found.preperiod - 1, found.period));
  for (guint64 shorter = 1; shorter < found.period; shorter++)
    g_assert_true (found.period % shorter != 0 || !repeats (values, found.preperiod, shorter));

  for (guint size = 0; size < values->len; size++) {
    g_assert_true (nim_sequence_get_value (table, size, &budget, &value));
    g_assert_cmpuint (value, ==, values->data[size]);
  }
  g_assert_true (nim_sequence_get_value (table, NIM_MAX_MATCHES, &budget, &value));
  g_assert_cmpuint (
      value, ==,
      values->data[found.preperiod + (NIM_MAX_MATCHES - found.preperiod) % found.period]);

  return found;
}

static void
test_known_periods (void)
{
  static const struct {
    guint32 takes[8];
    NimPeriod period;
  } cases[] = {
    /* https://oeis.org/A389690 */
    { { 1, 3 }, { 0, 2 } },
    { { 1, 4, 10 }, { 16, 11 } },
    /* https://github.com/jsboige/CoursIA/pull/7822 */
    { { 1, 2 }, { 0, 3 } },
    { { 1, 2, 5 }, { 0, 3 } },
    { { 1, 3, 4 }, { 0, 7 } },
    /* Computed by brute force. */
    { { 1, 4, 13, 17 }, { 0, 118 } },
    { { 4, 16, 49, 65 }, { 331, 4453 } },
    { { 10, 40, 121, 161 }, { 2509, 61291 } },
    { { 2, 7, 10, 12, 15, 20, 22 }, { 1122, 516 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    guint n_takes = 0;
    NimPeriod found;

    while (cases[i].takes[n_takes] > 0)
      n_takes++;
    found = check_table (cases[i].takes, n_takes);
    g_assert_cmpuint (found.preperiod, ==, cases[i].period.preperiod);
    g_assert_cmpuint (found.period, ==, cases[i].period.period);
  }
}

static void
test_random_sets (void)
{
  g_autoptr (GRand) random = sample_random ();

  for (guint i = 0; i < CASES; i++) {
    guint32 takes[6] = { 0 };
    guint n_takes = sample_between (random, 1, G_N_ELEMENTS (takes));

    for (guint j = 0; j < n_takes; j++)
      takes[j] = (j > 0 ? takes[j - 1] : 0) + sample_between (random, 1, 12);
    check_table (takes, n_takes);
  }
}

static void
test_resumes_after_budget (void)
{
  g_autoptr (NimSequence) table =
      nim_subtraction_sequence_new ((const guint32[]){ 10, 40, 121, 161 }, 4);
  NimProof proof;
  guint64 value;

  g_assert_false (
      nim_sequence_find_period (table, NIM_SEQUENCE_ALL, &(NimBudget){ 100000 }, &proof));
  g_assert_cmpuint (proof.period.period, ==, 0);
  g_assert_false (nim_sequence_get_value (table, NIM_MAX_MATCHES, &(NimBudget){ 0 }, &value));
  g_assert_true (nim_sequence_get_value (table, 10, &(NimBudget){ 0 }, &value));
  g_assert_cmpuint (value, ==, 1);
  g_assert_true (nim_sequence_find_period (table, NIM_SEQUENCE_ALL,
                                           &(NimBudget){ NIM_DEFAULT_BUDGET }, &proof));
  g_assert_cmpuint (proof.period.period, ==, 61291);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/sequence/subtraction/known-periods", test_known_periods);
  g_test_add_func ("/sequence/subtraction/random-sets", test_random_sets);
  g_test_add_func ("/sequence/subtraction/resumes-after-budget", test_resumes_after_budget);

  return g_test_run ();
}
