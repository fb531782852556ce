#include "rules/nim-registry.h"

#include "base/nim-text.h"

static const NimRuleClass *const classes[] = {
  &nim_rule_class_nim,          &nim_rule_class_subtraction,   &nim_rule_class_all_but,
  &nim_rule_class_take,         &nim_rule_class_kayles,        &nim_rule_class_dawson_kayles,
  &nim_rule_class_dawson_chess, &nim_rule_class_officers,      &nim_rule_class_octal,
  &nim_rule_class_grundy,       &nim_rule_class_lasker,        &nim_rule_class_wythoff,
  &nim_rule_class_moore,        &nim_rule_class_staircase,     &nim_rule_class_fibonacci,
  &nim_rule_class_nimble,       &nim_rule_class_silver_dollar, &nim_rule_class_turtles,
  &nim_rule_class_mock_turtles, &nim_rule_class_ruler,         &nim_rule_class_tokens,
  &nim_rule_class_chomp,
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

static const char *
find_slip (const char *word)
{
  for (gsize i = 0; i < G_N_ELEMENTS (classes); i++) {
    const char *const *aliases = classes[i]->aliases;

    if (nim_is_slip_for (word, classes[i]->keyword))
      return classes[i]->keyword;
    for (; aliases != NULL && *aliases != NULL; aliases++) {
      if (nim_is_slip_for (word, *aliases))
        return *aliases;
    }
  }

  return nim_is_slip_for (word, "misere") ? "misere" : NULL;
}

char *
nim_registry_suggest (const char *word)
{
  g_auto (NimList) longer = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (classes); i++) {
    g_auto (GStrv) halves = g_strsplit (classes[i]->keyword, "-", 2);

    if (halves[1] != NULL && nim_is_slip_for (word, halves[0]))
      nim_list_add (&longer, classes[i]->keyword);
  }

  return g_strdup (longer.length > 0 ? nim_list_join (&longer, NIM_LIST_OR) : find_slip (word));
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

  return g_strdup (nim_list_join (&list, NIM_LIST_AND));
}
