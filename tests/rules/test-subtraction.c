#include "rules/nim-registry.h"
#include "support/sample.h"

/* A range has a formula of its own. Every target is asked for, reachable or not. */
static void
check_range (guint least, guint most, guint size)
{
  BruteGame game = { .n_parts = 1,
                     .parts = { { BRUTE_TAKE, (2U << most) - (1U << least), size } } };
  g_autoptr (NimPosition) position = sample_position (&game);
  g_autoptr (GArray) options = brute_options (&game);
  const NimRuleClass *klass = &nim_rule_class_subtraction;
  NimBudget nothing = { 0 };
  NimPeriod period;
  guint64 value;

  assert_in (position, klass->value (position->parts, &nothing, &value));
  assert_in (position, value == brute_value (&game));
  assert_in (position, klass->period (position->parts[0].rule, &nothing, &period));
  assert_in (position, period.preperiod == 0 && period.period == least + most);

  for (guint target = 0; target <= most + 2; target++) {
    g_autoptr (NimMove) move = nim_move_new (position, 0);

    for (guint i = 0; i < options->len; i++) {
      const BruteGame *after = &g_array_index (options, BruteOption, i).after;

      if (brute_value (after) != target)
        continue;
      assert_in (position, klass->next_move_to (position->parts, target, &nothing, move));
      assert_in (position, move->cuts[0].kept == after->parts[0].size);
    }
    assert_in (position, !klass->next_move_to (position->parts, target, &nothing, move));
  }
}

static void
test_every_small_range (void)
{
  for (guint most = 1; most <= 12; most++)
    for (guint least = 1; least <= most; least++)
      for (guint size = 0; size < 32; size++)
        check_range (least, most, size);
}

static void
test_describe (void)
{
  static const char *const cases[][2] = {
    { "nim(1)", "take any" },
    { "sub{2}(1)", "take 2" },
    { "sub{4,1,3}(1)", "take 1, 3 or 4" },
    { "sub{1..5,9}(1)", "take 1 to 5 or 9" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimPosition) position = sample_parse (cases[i][0]);
    g_autofree char *words = nim_rule_dup_label (position->parts[0].rule);

    g_assert_cmpstr (words, ==, cases[i][1]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/rules/subtraction/every-small-range", test_every_small_range);
  g_test_add_func ("/rules/subtraction/describe", test_describe);

  return g_test_run ();
}
