#include "rules/nim-rule-pool.h"

#include "sequence/nim-sequence.h"

#define MAX_BYTES ((gsize) 32 << 20)
#define MAX_RULES 256U

struct NimRulePool {
  GHashTable *rules; /* By their notation. */
};

/* The same rule, with no values worked out; or NULL if its notation is past a limit for typing. */
static NimRule *
copy_rule (const NimRule *rule)
{
  const char *brace = strchr (rule->notation, '{');
  g_autofree char *parameter = brace != NULL ? g_strndup (brace + 1, strlen (brace) - 2) : NULL;

  return nim_rule_parse (rule->klass, parameter, &(NimSpan){ 0 }, NULL);
}

/* Pages still refer to the rule, so it trades all that it holds for that of a fresh copy. */
static void
release_rule (gpointer data)
{
  g_autoptr (NimRule) rule = data;
  g_autoptr (NimRule) fresh = copy_rule (rule);
  NimRule used = *rule;

  *rule = *fresh;
  *fresh = used;
}

NimRulePool *
nim_rule_pool_new (void)
{
  NimRulePool *self = g_new (NimRulePool, 1);

  self->rules = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, release_rule);
  return self;
}

void
nim_rule_pool_free (NimRulePool *self)
{
  g_hash_table_unref (self->rules);
  g_free (self);
}

static gboolean
is_full (const NimRulePool *self)
{
  g_autoptr (GList) rules = g_hash_table_get_values (self->rules);
  gsize bytes = 0;

  for (const GList *each = rules; each != NULL; each = each->next) {
    const NimRule *rule = each->data;

    bytes += nim_sequence_count_bytes (rule->sequence);
  }

  return bytes > MAX_BYTES || g_hash_table_size (self->rules) > MAX_RULES;
}

static gboolean
is_not_in (gpointer notation, gpointer rule, gpointer data)
{
  const NimPosition *position = data;

  for (guint i = 0; i < position->n_parts; i++) {
    if (nim_rule_compare (position->parts[i].rule, rule) == 0)
      return FALSE;
  }

  return TRUE;
}

static NimRule *
share_rule (NimRulePool *self, NimRule *rule)
{
  NimRule *copy = g_hash_table_lookup (self->rules, rule->notation);

  if (copy != NULL)
    return copy;
  /* With a formula or a proved period, a rule needs no more memory than it has. */
  if (rule->sequence == NULL || nim_sequence_count_known (rule->sequence) == NIM_SEQUENCE_ALL)
    return rule;

  copy = copy_rule (rule);
  if (copy == NULL)
    return rule;

  g_hash_table_insert (self->rules, copy->notation, copy);
  return copy;
}

NimPosition *
nim_rule_pool_share (NimRulePool *self, NimPosition *position)
{
  g_autofree NimPart *parts = NULL;

  if (is_full (self))
    g_hash_table_foreach_remove (self->rules, is_not_in, position);

  for (guint i = 0; i < position->n_parts; i++) {
    NimRule *rule = share_rule (self, position->parts[i].rule);

    if (rule == position->parts[i].rule)
      continue;
    if (parts == NULL)
      parts = g_memdup2 (position->parts, position->n_parts * sizeof *parts);
    parts[i].rule = rule;
  }

  return parts != NULL ? nim_position_new (parts, position->n_parts, position->misere)
                       : nim_position_ref (position);
}
