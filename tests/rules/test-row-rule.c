#include "game/nim-sites.h"
#include "rules/nim-registry.h"
#include "rules/notation/nim-notation.h"
#include "rules/notation/nim-row-rule.h"

static NimPosition *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  NimPosition *position = nim_notation_parse (text, NIM_MAX_ROWS, NULL, &error);

  g_assert_no_error (error);
  return position;
}

static void
test_cases (void)
{
  static const struct {
    const char *before;
    guint row;
    const char *rule;
    const char *after;
  } cases[] = {
    { "misere 3 4 5", 1, "kayles(0)", "misere nim(3) + kayles(4) + nim(5)" },
    { "3 4", 0, "wythoff(0,0)", "wythoff(3,9) + nim(4)" },
    { "wythoff(3,9)", 1, "kayles(0)", "kayles(3,9)" },
    { "wythoff(3,9) + nim(4)", 2, "wythoff(0,0)", "wythoff(3,9) + wythoff(4,9)" },
    { "moore{2}(1,2,3) + nim(4)", 3, "moore{2}(0)", "moore{2}(1,2,3,4)" },
    { "moore{2}(1,2,3)", 1, "moore{3}(0)", "moore{3}(1,2,3)" },
    { "staircase(1,2) + staircase(3)", 2, "staircase(0)", "staircase(1,2) + staircase(3)" },
    { "staircase(1,2,3)", 0, "wythoff(0,0)", "wythoff(1,2) + nim(3)" },
    { "3 4", 0, "turtles(H)", "turtles(THTTHHTT) + nim(4)" },
    { "turtles(HT) + nim(4)", 1, "turtles(H)", "turtles(HT) + nim(4)" },
    { "turtles(HT) + nim(4)", 1, "wythoff(0,0)", "wythoff(7,9) + nim(4)" },
    { "3 4", 1, "graph{x>y,y>z}(z)", "nim(3) + graph{x>y,y>z}(x)" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimPosition) before = parse (cases[i].before);
    g_autoptr (NimPosition) rule = parse (cases[i].rule);
    g_autoptr (NimPosition) after = nim_row_rule_apply (rule->parts[0].rule, before, cases[i].row);
    g_autofree char *text = nim_position_to_string (after);

    g_assert_cmpstr (text, ==, cases[i].after);
  }
}

/* From any rule to any other, the notation accepts the result, and the old rows of matches are
 * still there. */
static void
test_every_pair (void)
{
  guint n_classes;
  const NimRuleClass *const *classes = nim_registry_list (&n_classes);

  for (guint i = 0; i < n_classes * n_classes; i++) {
    g_autoptr (NimPosition) before = parse (classes[i / n_classes]->example);
    g_autoptr (NimPosition) other = parse (classes[i % n_classes]->example);
    guint row = before->n_rows - 1;
    g_autoptr (NimPosition) after = nim_row_rule_apply (other->parts[0].rule, before, row);
    g_autofree char *text = nim_position_to_string (after);
    g_autoptr (NimPosition) again = parse (text);

    g_assert_true (nim_position_equal (after, again));
    g_assert_cmpstr (
        nim_position_get_rule (after, before->parts[before->n_parts - 1].first_row)->notation, ==,
        other->parts[0].rule->notation);
    if (nim_sites_are_in (before) || nim_sites_are_in (other))
      continue;
    g_assert_cmpuint (after->n_rows, >=, before->n_rows);
    for (guint k = 0; k < before->n_rows; k++)
      g_assert_cmpuint (after->rows[k], ==, before->rows[k]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/row-rule/cases", test_cases);
  g_test_add_func ("/row-rule/every-pair", test_every_pair);
  return g_test_run ();
}
