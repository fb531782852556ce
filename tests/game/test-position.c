#include "support/sample.h"

static void
test_edits_make_copies (void)
{
  g_autoptr (NimPosition) position = sample_parse ("sub{1,2}(7) + nim(1,0,4)");
  g_autoptr (NimPosition) resized = nim_position_new_with_row (position, 2, 9);
  g_autoptr (NimPosition) misere = nim_position_new_with_misere (position, TRUE);
  g_autoptr (NimPosition) shorter = nim_position_new_spliced (position, 0, 2, NULL, 0);
  g_autoptr (NimPosition) longer = nim_position_new_spliced (position, 2, 0, position->parts, 1);

  assert_position (resized, "sub{1,2}(7) + nim(1,9,4)");
  assert_position (misere, "misere sub{1,2}(7) + nim(1,0,4)");
  assert_position (shorter, "nim(0,4)");
  assert_position (longer, "sub{1,2}(7) + nim(1) + sub{1,2}(7) + nim(0,4)");
  assert_position (position, "sub{1,2}(7) + nim(1,0,4)");
  g_assert_true (nim_position_is_plain_nim (shorter));
  g_assert_false (nim_position_is_plain_nim (position));
}

static void
test_equal (void)
{
  static const char *const distinct[] = { "1 2",        "2 1",         "1 2 0",
                                          "misere 1 2", "sub{1}(1,2)", "sub{2}(1,2)" };

  for (gsize i = 0; i < G_N_ELEMENTS (distinct); i++) {
    for (gsize j = 0; j < G_N_ELEMENTS (distinct); j++) {
      g_autoptr (NimPosition) a = sample_parse (distinct[i]);
      g_autoptr (NimPosition) b = sample_parse (distinct[j]);

      g_assert_cmpint (nim_position_equal (a, b), ==, i == j);
    }
  }
}

static void
test_count_saturates (void)
{
  g_autoptr (NimPosition) small = sample_parse ("3 5 4");
  g_autoptr (NimPosition) large = NULL;
  guint64 rows[19];

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    rows[i] = NIM_MAX_MATCHES;
  large = nim_position_new_rows (small->parts[0].rule, rows, G_N_ELEMENTS (rows), FALSE);

  g_assert_cmpuint (nim_position_count_matches (small), ==, 12);
  g_assert_cmpuint (nim_position_get_longest_row (small), ==, 5);
  g_assert_cmpuint (nim_position_count_matches (large), ==, G_MAXUINT64);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/core/position/edits-make-copies", test_edits_make_copies);
  g_test_add_func ("/core/position/equal", test_equal);
  g_test_add_func ("/core/position/count-saturates", test_count_saturates);

  return g_test_run ();
}
