#include "rules/rows/nim-one-row.h"

NimRule *
nim_one_row_new (const NimRuleClass *klass, const char *parameter, gpointer data,
                 NimSequence *sequence)
{
  NimRule *rule = nim_rule_new (klass, parameter, data);

  rule->sequence = sequence;
  rule->free_sequence = (GDestroyNotify) nim_sequence_free;
  return rule;
}

NimRule *
nim_one_row_parse_formula (const NimRuleClass *klass, const char *parameter, NimSpan *where,
                           GError **error)
{
  return nim_one_row_new (klass, NULL, NULL, nim_sequence_new_formula (klass->preset));
}

gboolean
nim_one_row_value (const NimPart *part, NimBudget *budget, guint64 *value)
{
  return nim_sequence_get_value (part->rule->sequence, part->rows[0], budget, value);
}

gboolean
nim_one_row_period (const NimRule *rule, NimBudget *budget, NimPeriod *period)
{
  NimSequence *sequence = rule->sequence;
  NimProof proof = { 0 };

  if (nim_sequence_extend (sequence, NIM_SEQUENCE_ALL, budget))
    nim_sequence_find_period (sequence, NIM_SEQUENCE_ALL, budget, &proof);

  *period = proof.period;
  return proof.theorem != NIM_THEOREM_NONE;
}

guint64
nim_one_row_get_take (const NimMove *move)
{
  return move->n_cuts > 0 ? move->cuts[0].taken : 0;
}

guint64
nim_one_row_get_split (const NimPart *part, const NimMove *move)
{
  const NimCut *cut = &move->cuts[0];

  return move->n_cuts > 0 && cut->kept + cut->taken < part->rows[0] ? cut->kept : 0;
}

gboolean
nim_one_row_offer_split (const NimPart *part, guint64 count, guint64 kept, NimMove *move)
{
  if (kept == 0 || count + 2 * kept > part->rows[0])
    return FALSE;

  move->n_cuts = 1;
  move->cuts[0] = (NimCut){ .row = part->first_row, .kept = kept, .taken = count };
  return TRUE;
}
