/* Names, codes and conditions: how they are read, refused and put into words. */

#include "rules/notation/nim-notation.h"
#include "support/sample.h"

static void
test_reading (void)
{
  static const char *const cases[][2] = {
    { "Dawson’s Kayles 5 6", "dawson-kayles(5,6)" },
    { "dawson_chess(5) + DAWSON KAYLES(2)", "dawson-chess(5) + dawson-kayles(2)" },
    { "Grundy's game (8)", "grundy(8)" },
    { "Lasker's Nim 1 2 3", "lasker(1,2,3)" },
    { "kayles-5", "kayles(5)" },
    { "all but {3, 2} 9", "allbut{2,3}(9)" },
    { "sub{Powers of Two}(9)", "sub{powers-of-2}(9)" },
    { "S{\\text{primes}}(9)", "sub{primes}(9)" },
    { "octal{.770}(9)", "octal{0.77}(9)" },
    { "octal{ 4 }(9)", "octal{4.0}(9)" },
    { "octal{·007}(9)", "octal{0.007}(9)" },
    { "take{2*K>=N}(9)", "take{2 * k >= n}(9)" },
    { "take{$2 \\cdot k \\geq n$}(9)", "take{2 * k >= n}(9)" },
    { "take{k ≠ 2 && n mod k = 0}(9)", "take{k != 2 and n % k == 0}(9)" },
    { "take{(((k))≤[n−+1]//2)}(9)", "take{(k) <= (n - 1) / 2}(9)" },
    { "take{not not--k<n}(9)", "take{not not --k < n}(9)" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimPosition) position = sample_parse (cases[i][0]);
    g_autoptr (NimPosition) again = sample_parse (cases[i][1]);

    assert_position (position, cases[i][1]);
    assert_position (again, cases[i][1]);
  }
}

/* The place at fault stands between « and ». */
static void
check_refusal (const char *marked, const char *words)
{
  g_auto (GStrv) pieces = g_regex_split_simple ("«|»", marked, 0, 0);
  g_autofree char *text = g_strjoinv ("", pieces);
  g_autoptr (GError) error = NULL;
  NimSpan where;

  g_assert_null (nim_notation_parse (text, NIM_MAX_ROWS, &where, &error));
  if (strstr (error->message, words) == NULL || where.start != strlen (pieces[0]) ||
      where.end - where.start != strlen (pieces[1]))
    g_error ("%s: %s, at %zu to %zu", marked, error->message, where.start, where.end);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "«dawson»(5)", "dawson-kayles or dawson-chess" },
    { "«kayels»(5)", "Did you mean kayles?" },
    { "sub{«cubes»}(5)", "{squares}" },
    { "allbut{«primes»}(5)", "holds numbers" },
    { "octal{0.7«8»}(5)", "from 0 to 7" },
    { "octal{«7»7}(5)", "starts with" },
    { "octal{«»}(5)", "starts with" },
    { "take{«»}(5)", "empty" },
    { "take{k <«»}(5)", "ends too soon" },
    { "take{k «2» < n}(5)", "2 * k" },
    { "take{k«**»2 < n}(5)", "no powers" },
    { "take{k < «m»}(5)", "“m” does not belong" },
    { "take{k < «<» n}(5)", "missing before" },
    { "take{k < «1000000000000000001»}(5)", "10^18" },
    { "take{n «%» (k - 1) == 0}(5)", "zero when n is 1 and k is 1" },
    { "take{0 < k «/» (n - 5000)}(5)", "zero when n is 5000 and k is 1" },
  };
  g_autofree char *minuses = g_strnfill (200, '-');
  g_autofree char *zeros = g_strnfill (100, '0');
  g_autofree char *long_condition = g_strdup_printf ("take{%s«k»}(1)", minuses);
  g_autofree char *long_code = g_strdup_printf ("octal{0.%s«7»}(1)", zeros);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    check_refusal (cases[i][0], cases[i][1]);
  check_refusal (long_condition, "200");
  check_refusal (long_code, "100");
}

static void
test_restating (void)
{
  static const char *const cases[][2] = {
    { "octal{0.137}(1)", "A move is one of these. Take 1 if that is the whole row. Take 2 from the "
                         "end of a row. Take 3 from any one place in a row." },
    { "octal{0.44}(1)", "Take 1 or 2 from the middle of a row, leaving two rows." },
    { "allbut{2,3}(1)", "Take any number of matches from one row, except 2 or 3." },
    { "take{n % k == 0 and k < n or k % 2 == 1}(1)",
      "Take k matches from a row of n, where n is a multiple of k and k is less than n, or k is "
      "odd." },
    { "take{1 < k <= n / 2 and (k == 2 or not n % 3)}(1)",
      "Take k matches from a row of n, where 1 is less than k and k is at most n ÷ 2 and (k equals "
      "2, or it is not true that n is not a multiple of 3). Division rounds down." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimPosition) position = sample_parse (cases[i][0]);
    g_autofree char *words = nim_rule_dup_summary (position->parts[0].rule);

    g_assert_cmpstr (words, ==, cases[i][1]);
  }
}

static void
test_labels_are_words (void)
{
  static const char *const cases[][2] = {
    { "octal{0.73}(1)", "take 1 anywhere or 2 from the end" },
    { "octal{4.04}(1)", "split, or take 2 from the middle" },
    { "octal{0.333333333333}(1)", "from the end" },
    { "take{k | n}(1)", "take a divisor" },
    { "take{2k <= n}(1)", "take at most half" },
    { "take{k % 3 == 0 and k * k < n}(1)",
      "take k of n if k is a multiple of 3 and k × k is less than n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimPosition) position = sample_parse (cases[i][0]);
    g_autofree char *label = nim_rule_dup_label (position->parts[0].rule);

    g_assert_true (g_str_has_suffix (label, cases[i][1]));
  }
}

static void
test_illegal_moves (void)
{
  static const char *const cases[][3] = {
    { "kayles(5)", "A-3", "This row allows taking 1 or 2" },
    { "officers(1)", "A-1", "Taking 1 may not empty this row" },
    { "dawson-chess(5)", "A-1", "Taking 1 is allowed only when that is the whole row" },
    { "dawson-chess(5)", "A-2@1", "Taking 2 is allowed only at the end of this row" },
    { "grundy(6)", "A-0@3", "The two new rows must differ in size" },
    { "grundy(6)", "A-1", "This row can only be split, between two matches" },
    { "take{2*k>=n}(6)", "A-1",
      "You can’t take 1 from a row of 6. The rule is: take at least half" },
    { "take{0<n/(k*k-k*k+n-999999)}(999999)", "A-1",
      "The condition divides by zero when n is 999999 and k is 1." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimPosition) position = sample_parse (cases[i][0]);
    g_autoptr (GError) error = NULL;

    g_assert_null (nim_move_parse (cases[i][1], position, &error));
    g_assert_cmpstr (error->message, ==, cases[i][2]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/rules/parameters/reading", test_reading);
  g_test_add_func ("/rules/parameters/refusals", test_refusals);
  g_test_add_func ("/rules/parameters/restating", test_restating);
  g_test_add_func ("/rules/parameters/labels-are-words", test_labels_are_words);
  g_test_add_func ("/rules/parameters/illegal-moves", test_illegal_moves);

  return g_test_run ();
}
