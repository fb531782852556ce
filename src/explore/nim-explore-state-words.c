/* What Explore says of the rule, of its period and of the chosen size. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explore/nim-explore-state-private.h"

char *
nim_explore_state_dup_rule_name (NimExploreState *self)
{
  const NimRuleClass *klass = self->rule->klass;

  return klass->parameter_example != NULL ? nim_rule_dup_label (self->rule)
                                          : g_strdup (_ (klass->title));
}

static char *
dup_proved_title (const NimPeriod *period)
{
  if (period->saltus == 0)
    /* Translators: the length of a period, and then a row's size. */
    return g_strdup_printf (_ ("Period %s from size %s on"), NIM_GROUPED (period->period),
                            NIM_GROUPED (period->preperiod));
  /* Translators: the length of a period, a row's size, and a difference between values. */
  return g_strdup_printf (_ ("Period %s from size %s on, rising by %s (the saltus)"),
                          NIM_GROUPED (period->period), NIM_GROUPED (period->preperiod),
                          NIM_GROUPED (period->saltus));
}

void
nim_explore_state_describe_period (NimExploreState *self, char **title, char **text)
{
  g_autofree char *reason = nim_proof_explain (&self->proof);
  g_autoptr (GError) error = NULL;

  if (nim_explore_state_is_proved (self)) {
    *title = dup_proved_title (&self->proof.period);
    /* Translators: %s is the reason, in a sentence or two. */
    *text = g_strdup_printf (_ ("Proved. %s"), reason);
  } else if (nim_explore_state_is_searching (self)) {
    *title =
        g_strdup (self->proof.provable ? _ ("Looking for a period") : _ ("Working out the values"));
    /* Translators: how many sizes are done, and how many there are to do. */
    *text = g_strdup_printf (_ ("Sizes so far: %s of %s"), NIM_GROUPED (self->values.count),
                             NIM_GROUPED (self->limit));
  } else if (!nim_sequence_check (self->rule->sequence, &error) &&
             self->values.count == nim_sequence_count_known (self->rule->sequence)) {
    *title =
        /* Translators: %s is a row's size. */
        g_strdup_printf (_ ("The rule breaks down at size %s"), NIM_GROUPED (self->values.count));
    *text = g_strdup (error->message);
  } else {
    *title =
        self->proof.observed.period > 0
            ? g_strdup (_ ("A pattern, but no proof"))
            /* Translators: %s is how many sizes of a row were searched. */
            : g_strdup_printf (_ ("No period found up to %s"), NIM_GROUPED (self->proof.checked));
    *text = g_steal_pointer (&reason);
  }
}

static char *
explain_unknown (NimExploreState *self)
{
  guint64 capacity = nim_sequence_get_capacity (self->rule->sequence);

  if (!nim_sequence_check (self->rule->sequence, NULL))
    return g_strdup (_ ("The rule breaks down before it gives this row a value."));
  if (self->chosen >= capacity)
    /* Translators: %s is a row's size. */
    return g_strdup_printf (_ ("Without a proved period, this rule’s values can be worked out only "
                               "for sizes below %s."),
                            NIM_GROUPED (capacity));
  if (nim_explore_state_is_searching (self))
    return g_strdup (_ ("The search has not reached this size yet."));
  return g_strdup (_ ("It is past the sizes that have been worked out. Look further to reach it."));
}

void
nim_explore_state_describe_chosen (NimExploreState *self, char **title, char **text)
{
  if (!nim_explore_state_knows_chosen (self)) {
    *title =
        /* Translators: %s is a row's size. */
        g_strdup_printf (_ ("The value of a row of %s is not known"), NIM_GROUPED (self->chosen));
    *text = explain_unknown (self);
    return;
  }

  /* Translators: a row's size, and then its value. */
  *title =
      g_strdup_printf (_ ("A row of %s has the value %s"), NIM_GROUPED (self->chosen),
                       NIM_GROUPED (nim_sequence_look_up (self->rule->sequence, self->chosen)));
  *text = self->options != NULL ? nim_explore_options_dup_sentence (self->options) : g_strdup ("");
}
