#include "rules/rows/nim-one-row.h"

#include <glib/gi18n.h>

NimRule *
nim_one_row_new (const NimRuleClass *klass, const char *parameter, gpointer data,
                 NimSequence *sequence)
{
  NimRule *rule = nim_rule_new (klass, parameter, data);

  rule->sequence = sequence;
  return rule;
}

NimRule *
nim_one_row_new_from_formula (const NimRuleClass *klass, const NimFormula *formula)
{
  NimSequence *sequence = nim_sequence_new_formula (formula);

  return nim_one_row_new (klass, NULL, sequence, sequence);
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
nim_one_row_offer_take (const NimPart *part, guint64 count, NimMove *move)
{
  if (count == 0 || count > part->rows[0])
    return FALSE;

  nim_move_set_take (move, part, count);
  return TRUE;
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

gboolean
nim_one_row_check_end (const NimPart *part, const NimMove *move, GError **error)
{
  const NimCut *cut = &move->cuts[0];

  return (cut->taken > 0 && cut->kept + cut->taken == part->rows[0]) ||
         nim_one_row_refuse (error, _ ("A move takes at least one match from the end of a row"));
}

gboolean
nim_one_row_refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  if (error != NULL) {
    va_start (arguments, format);
    g_propagate_error (error,
                       g_error_new_valist (NIM_ERROR, NIM_ERROR_ILLEGAL_MOVE, format, arguments));
    va_end (arguments);
  }
  return FALSE;
}
