#include "base/nim-text.h"

static void
test_numbers (void)
{
  g_assert_cmpstr (NIM_NUMBER (G_MAXUINT64), ==, "18446744073709551615");
  g_assert_cmpstr (NIM_GROUPED (9999), ==, "9999");
  g_assert_cmpstr (NIM_GROUPED (1000000), ==, "1\u00a0000\u00a0000");
  g_assert_cmpstr (NIM_BINARY (0), ==, "0");
  g_assert_cmpstr (NIM_BINARY (6), ==, "110");
  g_assert_cmpuint (strlen (NIM_BINARY (G_MAXUINT64)), ==, 64);
}

static void
test_row_names (void)
{
  static const struct {
    guint row;
    const char *name;
  } cases[] = { { 0, "A" }, { 25, "Z" }, { 26, "AA" }, { 701, "ZZ" }, { 702, "AAA" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    const char *text = cases[i].name;
    guint row;

    g_assert_cmpstr (NIM_ROW_NAME (cases[i].row), ==, cases[i].name);
    g_assert_true (nim_parse_row_name (&text, &row));
    g_assert_cmpuint (row, ==, cases[i].row);
    g_assert_cmpstr (text, ==, "");
  }
}

static void
test_lists (void)
{
  static const struct {
    guint length;
    NimListStyle style;
    const char *joined;
  } cases[] = {
    { 1, NIM_LIST_AND, "A" },
    { 2, NIM_LIST_OR, "A or B" },
    { 3, NIM_LIST_AND, "A, B and C" },
    { 3, NIM_LIST_COMMA, "A, B, C" },
    { 100, NIM_LIST_AND, "A, B, C, D, E, F, G and 93 others" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (NimList) list = { 0 };
    g_autofree char *joined = NULL;

    for (guint row = 0; row < cases[i].length; row++)
      nim_list_add (&list, NIM_ROW_NAME (row));
    joined = g_strdup (nim_list_join (&list, cases[i].style));
    g_assert_cmpstr (joined, ==, cases[i].joined);
  }
}

static void
test_excerpt (void)
{
  g_autofree char *long_text = g_strnfill (1000, 'x');
  g_autofree char *shortened = nim_excerpt (long_text, 1000);
  g_autofree char *mended = nim_excerpt ("a\033b\xff", 4);

  g_assert_cmpstr (shortened, ==, "xxxxxxxxxxxxxxxxxxxxxxxx…");
  g_assert_cmpstr (mended, ==, "a b\ufffd");
}

static void
test_shortened_numbers (void)
{
  g_autofree char *text = g_strdup_printf (
      "(1)\u00a0%s ⊕ %s = 12345678, or %s", NIM_GROUPED (9999999),
      NIM_GROUPED (G_GUINT64_CONSTANT (123456789012345678)), NIM_GROUPED (10000007));
  g_autofree char *shorter = nim_shorten_numbers (text);

  g_assert_cmpstr (shorter, ==, "(1)\u00a09\u00a0999\u00a0999 ⊕ 123…678 = 123…678, or 100…007");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/core/text/numbers", test_numbers);
  g_test_add_func ("/core/text/row-names", test_row_names);
  g_test_add_func ("/core/text/lists", test_lists);
  g_test_add_func ("/core/text/excerpt", test_excerpt);
  g_test_add_func ("/core/text/shortened-numbers", test_shortened_numbers);

  return g_test_run ();
}
