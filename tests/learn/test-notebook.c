/* The notebook's statements against the brute force, written as the notebook words them. Results 1
 * to 7 are in test-theory.c. */

#include "learn/nim-course.h"
#include "learn/nim-notebook.h"
#include "support/sample.h"

static BrutePart
nim_row (guint size)
{
  return (BrutePart){ BRUTE_TAKE, BRUTE_ANY_NUMBER, size };
}

static gboolean
is_lost (BrutePart part)
{
  return !brute_wins (&(BruteGame){ .n_parts = 1, .parts = { part } });
}

static guint
get_value (BrutePart part)
{
  return brute_value (&(BruteGame){ .n_parts = 1, .parts = { part } });
}

/* The three rows that @number stands for, each below 8. */
static BruteGame
three_rows (guint number, gboolean misere)
{
  return (BruteGame){ misere,
                      3,
                      { nim_row (number % 8), nim_row (number / 8 % 8), nim_row (number / 64) } };
}

static BrutePart
three_joined_rows (BruteKind kind, guint32 takes, guint number)
{
  return (BrutePart){ kind, takes, number % 8, 2, { number / 8 % 8, number / 64 } };
}

static guint
count_holders (guint number, guint power)
{
  return number % 8 / power % 2 + number / 8 % 8 / power % 2 + number / 64 / power % 2;
}

static gboolean
counts_are_multiples (guint number, guint of)
{
  return count_holders (number, 1) % of == 0 && count_holders (number, 2) % of == 0 &&
         count_holders (number, 4) % of == 0;
}

static void
test_taking_up_to (void)
{
  for (guint k = 1; k <= 5; k++) {
    for (guint n = 0; n < 20; n++)
      g_assert_cmpint (is_lost ((BrutePart){ BRUTE_TAKE, (2U << k) - 2, n }), ==, n % (k + 1) == 0);
  }
}

static void
test_bouton (void)
{
  for (guint i = 0; i < 512; i++) {
    BruteGame game = three_rows (i, FALSE);
    guint sum = i % 8 ^ i / 8 % 8 ^ i / 64;
    guint largest = sum >= 4 ? 4 : MIN (sum, 2);

    g_assert_cmpint (!brute_wins (&game), ==, counts_are_multiples (i, 2));
    g_assert_cmpuint (brute_value (&game), ==, sum);
    g_assert_cmpuint (brute_count_winning (&game), ==, sum == 0 ? 0 : count_holders (i, largest));
  }
}

static void
test_misere (void)
{
  for (guint i = 0; i < 512; i++) {
    BruteGame game = three_rows (i, TRUE);
    gboolean has_long_row = count_holders (i, 2) + count_holders (i, 4) > 0;

    g_assert_cmpint (!brute_wins (&game), ==,
                     has_long_row ? counts_are_multiples (i, 2) : count_holders (i, 1) % 2 == 1);
  }
}

static void
test_mex_and_sums (void)
{
  static const BrutePart games[] = {
    { BRUTE_TAKE, 0x1a, 6 },           { BRUTE_TAKE, 0x06, 7 }, { BRUTE_OCTAL, 0770, 5 },
    { BRUTE_WYTHOFF, 0, 2, 1, { 3 } }, { BRUTE_GRUNDY, 0, 7 },  { BRUTE_CHOMP, 0, 3, 1, { 2 } },
  };

  for (gsize x = 0; x < G_N_ELEMENTS (games); x++) {
    for (guint n = 0; n < 8; n++)
      g_assert_cmpint (!brute_wins (&(BruteGame){ FALSE, 2, { games[x], nim_row (n) } }), ==,
                       n == get_value (games[x]));
    for (gsize y = 0; y <= x; y++)
      g_assert_cmpuint (brute_value (&(BruteGame){ FALSE, 2, { games[x], games[y] } }), ==,
                        get_value (games[x]) ^ get_value (games[y]));
  }
}

/* Every set within 1 to 4 has a run of values that comes back, and repeats from there on. */
static void
test_subtraction_repeats (void)
{
  for (guint32 takes = 2; takes < 32; takes += 2) {
    guint k = g_bit_storage (takes) - 1;
    guint values[32];
    guint runs = 0;

    for (guint n = 0; n < 32; n++)
      values[n] = get_value ((BrutePart){ BRUTE_TAKE, takes, n });
    for (guint i = 0; i < 8 * 12; i++) {
      guint m = i / 12, p = i % 12 + 1;

      if (memcmp (values + m, values + m + p, k * sizeof *values) != 0)
        continue;
      g_assert_cmpint (memcmp (values + m, values + m + p, (32 - m - p) * sizeof *values), ==, 0);
      runs++;
    }
    g_assert_cmpuint (runs, >, 0);
  }
}

static void
test_staircase_and_moore (void)
{
  for (guint i = 0; i < 6 * 64; i += 5) {
    g_assert_cmpint (is_lost (three_joined_rows (BRUTE_STAIRCASE, 0, i)), ==, i % 8 == i / 64);
    g_assert_cmpint (is_lost (three_joined_rows (BRUTE_MOORE, 2, i)), ==,
                     counts_are_multiples (i, 3));
  }
}

static void
test_silver_dollar (void)
{
  for (guint i = 0; i < 5 * 5 * 5; i++) {
    guint a = 1 + i % 5, b = a + 1 + i / 5 % 5, c = b + 1 + i / 25;

    g_assert_cmpint (is_lost ((BrutePart){ BRUTE_DOLLAR, 0, a, 2, { b, c } }), ==,
                     a - 1 == c - b - 1);
  }
}

static guint
get_value_of_heads (BruteKind kind, guint32 takes, guint heads)
{
  BrutePart coins = { kind, takes, heads % 2, 5 };

  for (guint i = 0; i < coins.n_more; i++)
    coins.more[i] = heads >> (i + 1) & 1;
  return get_value (coins);
}

static void
test_turning_coins (void)
{
  for (guint place = 1; place <= 6; place++)
    g_assert_cmpuint (get_value_of_heads (BRUTE_TURTLES, 2, 1U << (place - 1)), ==, place);

  for (guint i = 0; i < 3 * 64; i++) {
    BruteKind kind = i < 128 ? BRUTE_TURTLES : BRUTE_RULER;
    guint32 takes = i < 128 ? 2 + i / 64 : 6;
    guint sum = 0;

    for (guint head = 1; head < 64; head *= 2)
      sum ^= get_value_of_heads (kind, takes, i & head);
    g_assert_cmpuint (get_value_of_heads (kind, takes, i % 64), ==, sum);
  }
}

static void
test_wythoff (void)
{
  guint partners[64] = { 0 };

  for (guint a = 1, n = 1; a < 16; a++) {
    if (partners[a] == 0) {
      partners[a] = a + n;
      partners[a + n++] = a;
    }
  }

  for (guint i = 0; i < 16 * 16; i++)
    g_assert_cmpint (is_lost ((BrutePart){ BRUTE_WYTHOFF, 0, i / 16, 1, { i % 16 } }), ==,
                     partners[i / 16] == i % 16);
}

static void
test_fibonacci (void)
{
  static const guint parts[] = { 21, 13, 8, 5, 3, 2, 1 };

  for (guint n = 1; n < 25; n++) {
    guint smallest = n;

    for (gsize i = 0; parts[i] != smallest; i++)
      smallest -= parts[i] < smallest ? parts[i] : 0;
    for (guint most = 1; most <= n; most++)
      g_assert_cmpint (is_lost ((BrutePart){ BRUTE_FIBONACCI, most, n }), ==, smallest > most);
  }
}

static void
test_chomp (void)
{
  for (guint i = 0; i < 4 * 5; i++) {
    guint width = 1 + i % 5;

    g_assert_cmpint (is_lost ((BrutePart){ BRUTE_CHOMP, 0, width, i / 5, { width, width, width } }),
                     ==, i == 0);
  }
}

/* A proof cites a result by its number, or by its title in quotation marks, or as these two do. */
static gboolean
cites (const char *paragraph, const NimResult *result)
{
  g_autofree char *number =
      g_strdup_printf ("Results? (\\d and )?%c", result->title[strlen ("Result ")]);
  g_autofree char *quoted = g_strdup_printf ("“%s”", result->title);

  if (g_str_has_prefix (result->title, "Result "))
    return g_regex_match_simple (number, paragraph, 0, 0);
  if (g_str_has_suffix (result->title, "theorem") || g_str_has_suffix (result->title, "rule"))
    return strstr (paragraph, result->title + 1) != NULL;
  return strstr (paragraph, quoted) != NULL;
}

static void
test_no_circle (void)
{
  const GPtrArray *results = nim_notebook_get ()->results;
  guint citations = 0;

  for (guint i = 0; i < results->len; i++) {
    g_autofree char *proof = g_strjoinv (" ", ((NimResult *) results->pdata[i])->proof);

    for (guint j = 0; j < results->len; j++) {
      if (cites (proof, results->pdata[j])) {
        g_assert_cmpuint (j, <, i);
        citations++;
      }
    }
  }
  g_assert_cmpuint (citations, >=, 30);
}

static void
test_every_result_has_its_lesson (void)
{
  const GPtrArray *results = nim_notebook_get ()->results;

  for (guint i = 0; i < results->len; i++) {
    const NimResult *result = results->pdata[i];

    g_assert_true (nim_notebook_find (result->id) == result);
    g_assert_nonnull (nim_course_get_lesson (nim_course_get (), result->lesson));
    g_assert_cmpint (*result->proof == NULL, ==, g_str_has_prefix (result->title, "Definition"));
  }
  g_assert_null (nim_notebook_find ("fermat"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/notebook/taking-up-to", test_taking_up_to);
  g_test_add_func ("/notebook/bouton", test_bouton);
  g_test_add_func ("/notebook/misere", test_misere);
  g_test_add_func ("/notebook/mex-and-sums", test_mex_and_sums);
  g_test_add_func ("/notebook/subtraction-repeats", test_subtraction_repeats);
  g_test_add_func ("/notebook/staircase-and-moore", test_staircase_and_moore);
  g_test_add_func ("/notebook/silver-dollar", test_silver_dollar);
  g_test_add_func ("/notebook/turning-coins", test_turning_coins);
  g_test_add_func ("/notebook/wythoff", test_wythoff);
  g_test_add_func ("/notebook/fibonacci", test_fibonacci);
  g_test_add_func ("/notebook/chomp", test_chomp);
  g_test_add_func ("/notebook/no-circle", test_no_circle);
  g_test_add_func ("/notebook/lessons", test_every_result_has_its_lesson);

  return g_test_run ();
}
