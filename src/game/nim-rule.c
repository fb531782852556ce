#include "game/nim-rule.h"

#include <glib/gi18n.h>

NimRule *
nim_rule_new (const NimRuleClass *klass, const char *parameter, gpointer data)
{
  NimRule *self = g_atomic_rc_box_new0 (NimRule);

  self->klass = klass;
  self->notation = parameter != NULL ? g_strdup_printf ("%s{%s}", klass->keyword, parameter)
                                     : g_strdup (klass->keyword);
  self->data = data;

  return self;
}

NimRule *
nim_rule_parse (const NimRuleClass *klass, const char *parameter, NimSpan *where, GError **error)
{
  return klass->parse != NULL ? klass->parse (klass, parameter, where, error)
                              : nim_rule_new (klass, NULL, NULL);
}

NimRule *
nim_rule_ref (NimRule *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_rule (gpointer data)
{
  NimRule *self = data;

  if (self->sequence != NULL)
    self->free_sequence (self->sequence);
  if (self->klass->free_data != NULL)
    self->klass->free_data (self->data);
  g_free (self->notation);
}

void
nim_rule_unref (NimRule *self)
{
  g_atomic_rc_box_release_full (self, clear_rule);
}

int
nim_rule_compare (const NimRule *a, const NimRule *b)
{
  return a == b ? 0 : strcmp (a->notation, b->notation);
}

char *
nim_rule_dup_label (const NimRule *self)
{
  return self->klass->dup_label != NULL ? self->klass->dup_label (self)
                                        : g_strdup (_ (self->klass->label));
}

char *
nim_rule_dup_summary (const NimRule *self)
{
  return self->klass->dup_summary != NULL ? self->klass->dup_summary (self)
                                          : g_strdup (_ (self->klass->summary));
}

gboolean
nim_rule_splits (const NimRule *self)
{
  return self->klass->splits != NULL && self->klass->splits (self);
}
