#include "rules/nim-registry.h"
#include "rules/nim-rule-pool.h"
#include "sequence/nim-sequence.h"
#include "support/sample.h"

static NimSequence *
get_sequence (const NimPosition *position)
{
  return position->parts[0].rule->sequence;
}

static void
test_every_rule_stays_the_same (void)
{
  g_autoptr (NimRulePool) pool = nim_rule_pool_new ();
  guint n_classes;
  const NimRuleClass *const *classes = nim_registry_list (&n_classes);

  for (guint i = 0; i < n_classes; i++) {
    g_autoptr (NimPosition) position = sample_parse (classes[i]->example);
    g_autoptr (NimPosition) shared = nim_rule_pool_share (pool, position);

    g_assert_true (nim_position_equal (position, shared));
  }
}

static void
test_equal_rules_share_their_values (void)
{
  NimRulePool *pool = nim_rule_pool_new ();
  g_autoptr (NimPosition) first = sample_parse ("sub{1,700}(5000)");
  g_autoptr (NimPosition) second = sample_parse ("sub{700,1}(9)");
  g_autoptr (NimPosition) shared_first = nim_rule_pool_share (pool, first);
  g_autoptr (NimPosition) shared_second = nim_rule_pool_share (pool, second);

  nim_sequence_extend (get_sequence (shared_first), 5000, &(NimBudget){ NIM_DEFAULT_BUDGET });
  g_assert_cmpuint (nim_sequence_count_known (get_sequence (shared_second)), >=, 5000);
  g_assert_cmpuint (nim_sequence_count_bytes (get_sequence (first)), ==, 0);

  nim_rule_pool_free (pool);
  g_assert_cmpuint (nim_sequence_count_bytes (get_sequence (shared_first)), ==, 0);
  assert_position (shared_first, "sub{1,700}(5000)");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rule-pool/every-rule-stays-the-same", test_every_rule_stays_the_same);
  g_test_add_func ("/rule-pool/equal-rules-share-their-values",
                   test_equal_rules_share_their_values);
  return g_test_run ();
}
