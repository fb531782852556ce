#include "rules/nim-registry.h"

#include "base/nim-text.h"

#define LONGEST_WORD 24

static const NimRuleClass *const classes[] = {
  &nim_rule_class_nim,          &nim_rule_class_subtraction, &nim_rule_class_all_but,
  &nim_rule_class_take,         &nim_rule_class_kayles,      &nim_rule_class_dawson_kayles,
  &nim_rule_class_dawson_chess, &nim_rule_class_officers,    &nim_rule_class_treblecross,
  &nim_rule_class_octal,        &nim_rule_class_grundy,      &nim_rule_class_lasker,
  &nim_rule_class_wythoff,      &nim_rule_class_moore,       &nim_rule_class_staircase,
  &nim_rule_class_fibonacci,
};

const NimRuleClass *const *
nim_registry_list (guint *n_classes)
{
  *n_classes = G_N_ELEMENTS (classes);
  return classes;
}

const NimRuleClass *
nim_registry_find (const char *word)
{
  for (gsize i = 0; i < G_N_ELEMENTS (classes); i++) {
    if (g_str_equal (word, classes[i]->keyword) ||
        (classes[i]->aliases != NULL && g_strv_contains (classes[i]->aliases, word)))
      return classes[i];
  }

  return NULL;
}

/* Whether @typed is @word but for a few letters added, dropped, changed or swapped. */
static gboolean
is_slip_for (const char *typed, const char *word)
{
  guint cost[LONGEST_WORD + 1][LONGEST_WORD + 1];
  gsize m = strlen (typed);
  gsize n = strlen (word);

  if (m > LONGEST_WORD || n > LONGEST_WORD || n < 3)
    return FALSE;

  for (guint i = 0; i <= m; i++) {
    for (guint j = 0; j <= n; j++) {
      guint best = i + j;

      if (i > 0 && j > 0) {
        best = MIN (cost[i - 1][j], cost[i][j - 1]) + 1;
        best = MIN (best, cost[i - 1][j - 1] + (typed[i - 1] != word[j - 1]));
      }
      if (i > 1 && j > 1 && typed[i - 1] == word[j - 2] && typed[i - 2] == word[j - 1])
        best = MIN (best, cost[i - 2][j - 2] + 1);
      cost[i][j] = best;
    }
  }

  return cost[m][n] <= (n < 6 ? 1U : 2U);
}

static const char *
find_slip (const char *word)
{
  for (gsize i = 0; i < G_N_ELEMENTS (classes); i++) {
    const char *const *aliases = classes[i]->aliases;

    if (is_slip_for (word, classes[i]->keyword))
      return classes[i]->keyword;
    for (; aliases != NULL && *aliases != NULL; aliases++) {
      if (is_slip_for (word, *aliases))
        return classes[i]->keyword;
    }
  }

  return is_slip_for (word, "misere") ? "misere" : NULL;
}

char *
nim_registry_suggest (const char *word)
{
  g_auto (NimList) longer = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (classes); i++) {
    g_auto (GStrv) halves = g_strsplit (classes[i]->keyword, "-", 2);

    if (halves[1] != NULL && is_slip_for (word, halves[0]))
      nim_list_add (&longer, classes[i]->keyword);
  }

  return longer.length > 0 ? nim_list_join (&longer, NIM_LIST_OR) : g_strdup (find_slip (word));
}

char *
nim_registry_dup_list (void)
{
  g_autoptr (GString) head = g_string_new (NULL);
  g_auto (NimList) list = { 0 };
  gsize last = G_N_ELEMENTS (classes) - 1;

  /* As one item, since a long list would be cut short. */
  for (gsize i = 0; i < last; i++)
    g_string_append_printf (head, "%s%s", i > 0 ? ", " : "", classes[i]->keyword);
  nim_list_add (&list, head->str);
  nim_list_add (&list, classes[last]->keyword);

  return nim_list_join (&list, NIM_LIST_AND);
}
