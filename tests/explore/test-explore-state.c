#include "explore/nim-explore-state.h"
#include "game/nim-position.h"
#include "rules/notation/nim-row-rule.h"
#include "support/watcher.h"

#define BRUTE_SIZES 220

static NimRule *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  NimRule *rule = nim_row_rule_parse (text, &(NimReading){ NIM_MAX_ROWS }, &error);

  g_assert_no_error (error);
  return rule;
}

static NimExploreState *
new_state (const char *text, guint64 chosen)
{
  g_autoptr (NimRule) rule = parse (text);
  NimExploreState *state = g_object_new (NIM_TYPE_EXPLORE_STATE, NULL);

  nim_explore_state_set_rule (state, rule);
  nim_explore_state_choose (state, chosen);
  return state;
}

static void
finish_search (NimExploreState *state)
{
  while (nim_explore_state_is_searching (state))
    g_main_context_iteration (NULL, TRUE);
}

static const NimOptions *
choose (NimExploreState *state, guint64 size)
{
  nim_explore_state_choose (state, size);
  while (nim_explore_state_get_options (state) == NULL)
    g_main_context_iteration (NULL, TRUE);
  return nim_explore_state_get_options (state);
}

static void
assert_says (NimExploreState *state, const char *topic, const char *pattern)
{
  g_autofree char *title_name = g_strconcat (topic, "-title", NULL);
  g_autofree char *text_name = g_strconcat (topic, "-text", NULL);
  g_autofree char *title = NULL;
  g_autofree char *text = NULL;
  g_autofree char *both = NULL;

  g_object_get (state, title_name, &title, text_name, &text, NULL);
  both = g_strjoin (" | ", title, text, NULL);
  if (!g_regex_match_simple (pattern, both, 0, 0))
    g_error ("“%s” does not match “%s”", both, pattern);
}

/* Whether an octal game with the digits in @code lets a row of @size become @a and @b, for a ≥ b.
 */
static gboolean
allows (const char *code, guint size, guint a, guint b)
{
  guint taken = size - a - b;
  int pieces = (a > 0) + (b > 0);

  return taken < strlen (code) && ((code[taken] - '0') >> pieces & 1) != 0;
}

static void
check_size (NimExploreState *state, const char *code, guint size, guint *values)
{
  const NimOptions *options = choose (state, size);
  gboolean reached[256] = { 0 };
  guint count = 0;

  for (guint a = 0; a <= size; a++) {
    for (guint b = 0; b <= MIN (a, size - a); b++) {
      if (allows (code, size, a, b)) {
        reached[values[a] ^ values[b]] = TRUE;
        count++;
      }
    }
  }
  for (values[size] = 0; reached[values[size]];)
    values[size]++;

  g_assert_true (options->complete);
  g_assert_cmpuint (nim_explore_options_get_value (options), ==, values[size]);
  g_assert_cmpuint (options->list->len, ==, count);
  for (guint i = 0; i < count; i++) {
    const NimOption *option = &g_array_index (options->list, NimOption, i);

    g_assert_true (allows (code, size, (guint) nim_option_get_longer (option),
                           (guint) nim_option_get_shorter (option)));
    g_assert_cmpuint (option->value, ==,
                      values[nim_option_get_longer (option)] ^
                          values[nim_option_get_shorter (option)]);
    g_assert_true (i == 0 ||
                   (option[-1].value <= option->value &&
                    (nim_option_get_longer (option - 1) != nim_option_get_longer (option) ||
                     nim_option_get_shorter (option - 1) != nim_option_get_shorter (option))));
  }
}

static void
test_options_against_brute_force (void)
{
  static const char *const games[][2] = {
    { "sub{1,3,4}", "03033" },
    { "kayles", "077" },
    { "dawson-chess", "0137" },
    { "octal{4.102}", "4102" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++) {
    g_autoptr (NimExploreState) state = new_state (games[i][0], 0);
    guint values[BRUTE_SIZES] = { 0 };

    finish_search (state);
    for (guint size = 0; size < BRUTE_SIZES; size++) {
      check_size (state, games[i][1], size, values);
      g_assert_cmpuint (
          ((const guint32 *) g_bytes_get_data (nim_explore_state_get_values (state), NULL))[size],
          ==, values[size]);
    }
  }
}

/* A row with too many moves to list still shows one to each value that a picture has room for. */
static void
test_huge_rows (void)
{
  static const struct {
    const char *rule;
    guint64 value;
  } cases[] = {
    { "nim", NIM_MAX_MATCHES },
    { "lasker", NIM_MAX_MATCHES - 1 }, /* 4k has the value 4k − 1. */
    { "kayles", 1 },                   /* 10^18 is 4 modulo 12, as is 76. */
    { "allbut{1}", NIM_MAX_MATCHES / 2 },
    { "sub{1..999999999999}", 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimExploreState) state = new_state (cases[i].rule, 0);
    const NimOptions *options = choose (state, NIM_MAX_MATCHES);
    guint64 value = cases[i].value;
    guint64 low = 0;
    guint64 high = 0;

    g_assert_false (options->complete);
    g_assert_cmpuint (nim_explore_options_get_value (options), ==, value);
    for (guint k = 0; k < options->list->len; k++) {
      guint64 left = g_array_index (options->list, NimOption, k).value;

      g_assert_cmpuint (left, !=, value);
      low += left == low;
      high += left == value - MIN (value, 20) + high;
    }
    g_assert_cmpuint (low, >=, MIN (value, 20));
    g_assert_cmpuint (high, ==, MIN (value, 20));
  }
}

static void
test_words (void)
{
  g_autoptr (NimExploreState) state = new_state ("sub{1,3,4}", 7);
  g_autoptr (NimExploreState) kayles = new_state ("kayles", 7);
  g_autoptr (NimExploreState) lasker = new_state ("lasker", 0);
  g_autoptr (NimExploreState) longer = new_state ("sub{2,5,7}", 0);

  assert_says (
      state, "chosen",
      "^A row of 7 has the value 0 \\| A move leaves 3 \\(value 1\\), 6 \\(value 2\\) or 4 "
      "\\(value 2\\)\\..* is 0. So it’s a trap");
  assert_says (state, "period", "^Period 7 from size 0 on \\| Proved");
  finish_search (kayles);
  assert_says (kayles, "chosen", "the value 0, 1, 3, 4 or 5\\..* is 2\\..*a win");
  assert_says (kayles, "period", "^Period 12 from size 71 on \\| Proved.*Guy and Smith");
  assert_says (lasker, "chosen", "There’s no move");
  assert_says (lasker, "period", "^Period 4 from size 1 on, rising by 4");
  finish_search (longer);
  assert_says (longer, "period", "^Period 22 from size 0 on");
}

/* This game would take hours to reach this size. */
static void
test_stop_and_go_on (void)
{
  g_autoptr (NimExploreState) state = new_state ("octal{0.007}", 9000000);
  g_autoptr (GBytes) early = NULL;
  g_autoptr (GBytes) copy = NULL;
  g_autoptr (Watcher) watcher = watcher_new (state);

  nim_explore_state_stop (state);
  early = g_bytes_ref (nim_explore_state_get_values (state));
  copy = g_bytes_new (g_bytes_get_data (early, NULL), g_bytes_get_size (early));
  nim_explore_state_look_further (state);
  assert_says (state, "period", "^Looking for a period \\|.* of 9.000.001");

  while (g_bytes_get_size (nim_explore_state_get_values (state)) == g_bytes_get_size (early))
    g_main_context_iteration (NULL, TRUE);
  watcher_assert (watcher, "searching=TRUE", "can-look-further=FALSE", NULL);
  g_assert_true (g_bytes_equal (early, copy));

  nim_explore_state_stop (state);
  watcher_assert (watcher, "searching=FALSE", "can-look-further=TRUE", NULL);
  g_assert_null (g_main_context_find_source_by_user_data (NULL, state));
  assert_says (state, "period", "^No period found up to \\d");
  assert_says (state, "chosen", "not known \\|.*Look further");
  nim_explore_state_choose (state, NIM_MAX_MATCHES);
  assert_says (state, "chosen", "not known \\| Without a proved period");
  g_assert_null (nim_explore_state_get_options (state));

  nim_explore_state_look_further (state);
  g_assert_true (nim_explore_state_is_searching (state));
}

/* The products hide the division by zero from the check that reading a condition makes. */
static void
test_breakdown (void)
{
  g_autoptr (NimExploreState) state = new_state ("take{k <= 2 + 0 / (n*k - n*k + n - 600)}", 700);

  finish_search (state);
  assert_says (state, "period", "^The rule breaks down at size 600 \\|.*zero");
  assert_says (state, "chosen", "not known");
  nim_explore_state_look_further (state);
  g_assert_false (nim_explore_state_is_searching (state));
  g_assert_cmpuint (nim_explore_options_get_value (choose (state, 599)), ==, 599 % 3);
}

static void
test_another_rule (void)
{
  g_autoptr (NimExploreState) state = new_state ("sub{1,3,4}", 7);
  g_autoptr (Watcher) watcher = watcher_new (state);
  g_autoptr (NimRule) kayles = parse ("kayles");

  watcher_assert (watcher, "rule-name=take 1, 3 or 4", "period-title=Period 7 *", NULL);
  nim_explore_state_set_rule (state, kayles);
  finish_search (state);
  watcher_assert (watcher, "rule-name=Kayles", "period-title=Period 12 *",
                  "chosen-title=A row of 7 has the value 2", NULL);
  choose (state, 5000);
  watcher_assert (watcher, "chosen=5000", "chosen-text=?*", NULL);
  nim_explore_state_set_rule (state, kayles);
  watcher_assert (watcher, "chosen=10", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/explore-state/stop-and-go-on", test_stop_and_go_on);
  g_test_add_func ("/explore-state/options-against-brute-force", test_options_against_brute_force);
  g_test_add_func ("/explore-state/huge-rows", test_huge_rows);
  g_test_add_func ("/explore-state/words", test_words);
  g_test_add_func ("/explore-state/breakdown", test_breakdown);
  g_test_add_func ("/explore-state/another-rule", test_another_rule);
  return g_test_run ();
}
