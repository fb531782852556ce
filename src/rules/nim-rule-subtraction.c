/* Subtraction games: take from one row a number that is in a finite set. */

#include <glib/gi18n.h>

#include "core/nim-move.h"
#include "rules/nim-number-set.h"
#include "rules/nim-registry.h"
#include "sequence/nim-source.h"
#include "sequence/nim-subtraction.h"

typedef struct {
  NimNumberSet *takes;
  NimSequence *sequence;
} Subtraction;

static void
free_data (gpointer data)
{
  Subtraction *self = data;

  nim_sequence_free (self->sequence);
  nim_number_set_free (self->takes);
  g_free (self);
}

/* Taking from a to b gives a zeros, a ones, a twos and so on, starting again after a + b sizes. */
static guint64
value_in_range (gconstpointer data, guint64 size)
{
  const NimNumberSet *range = data;

  return size % (range->least + range->greatest) / range->least;
}

static NimSequence *
create_sequence (const NimNumberSet *takes)
{
  guint32 list[NIM_MAX_SET_LENGTH];
  guint length = 0;

  if (takes->ranges->len == 1)
    return nim_sequence_new_formula (&(NimFormula){
        .value = value_in_range, .data = takes, .period.period = takes->least + takes->greatest,
        .reason = N_ ("The moves form one range. The values climb from 0 in runs as long as the smallest move, and start again after the smallest and the largest move together.") });

  for (guint64 k = takes->least; k > 0; k = nim_number_set_next (takes, k))
    list[length++] = (guint32) k;

  return nim_subtraction_sequence_new (list, length);
}

static NimRule *
parse (const char *parameter, NimSpan *where, GError **error)
{
  NimNumberSet *takes = nim_number_set_parse (parameter, where, error);
  g_autofree char *canonical = NULL;
  Subtraction *self;

  if (takes == NULL)
    return NULL;

  self = g_new0 (Subtraction, 1);
  self->takes = takes;
  self->sequence = create_sequence (takes);
  canonical = nim_number_set_to_string (takes);

  return nim_rule_new (&nim_rule_class_subtraction, canonical, self);
}

static char *
describe (const NimRule *rule)
{
  const Subtraction *self = rule->data;
  g_autofree char *takes = nim_number_set_describe (self->takes);

  /* Translators: a label. %s is a number, or like "1, 3 or 4". */
  return g_strdup_printf (_ ("take %s"), takes);
}

static gboolean
check (const NimPart *part, const NimMove *move, GError **error)
{
  const Subtraction *self = part->rule->data;
  const NimCut *cut = &move->cuts[0];
  g_autofree char *takes = NULL;

  if (cut->taken > 0 && nim_number_set_next (self->takes, cut->taken - 1) == cut->taken &&
      cut->kept + cut->taken == part->rows[0])
    return TRUE;

  takes = nim_number_set_describe (self->takes);
  /* Translators: %s is a number, or like "1 or 2". */
  g_set_error (error, NIM_ERROR, NIM_ERROR_ILLEGAL_MOVE, _ ("This row allows taking %s"), takes);
  return FALSE;
}

static guint64
get_last_take (const NimMove *move)
{
  return move->n_cuts > 0 ? move->cuts[0].taken : 0;
}

static gboolean
offer_take (const NimPart *part, guint64 count, NimMove *move)
{
  if (count == 0 || count > part->rows[0])
    return FALSE;

  nim_move_set_take (move, part, count);
  return TRUE;
}

static gboolean
next_move (const NimPart *part, NimMove *move)
{
  const Subtraction *self = part->rule->data;

  return offer_take (part, nim_number_set_next (self->takes, get_last_take (move)), move);
}

static NimSequence *
get_sequence (const NimRule *rule)
{
  const Subtraction *self = rule->data;

  return self->sequence;
}

static gboolean
value (const NimPart *part, NimBudget *budget, guint64 *result)
{
  return nim_sequence_get_value (get_sequence (part->rule), part->rows[0], budget, result);
}

/* The least take above @after that leaves the value @target, or 0. */
static guint64
find_take_in_range (const NimNumberSet *range, guint64 size, guint64 target, guint64 after)
{
  guint64 cycle = range->least + range->greatest;
  guint64 take = MAX (after + 1, range->least);

  if (take > size || target > (cycle - 1) / range->least)
    return 0;

  /* Larger takes walk down the cycle, so jump to the top of the run that has the value. */
  if (value_in_range (range, size - take) != target) {
    guint64 top = MIN ((target + 1) * range->least, cycle) - 1;

    take += ((size - take) % cycle + cycle - top) % cycle;
  }

  return take <= range->greatest ? take : 0;
}

static gboolean
next_move_to (const NimPart *part, guint64 target, NimBudget *budget, NimMove *move)
{
  const Subtraction *self = part->rule->data;
  guint64 size = part->rows[0];
  guint64 after = get_last_take (move);

  if (self->takes->ranges->len == 1)
    return offer_take (part, find_take_in_range (self->takes, size, target, after), move);

  do {
    after = nim_number_set_next (self->takes, after);
    nim_budget_spend (budget, 20);
  } while (after > 0 && after <= size && nim_sequence_look_up (self->sequence, size - after) != target);
  return offer_take (part, after, move);
}

static gboolean
period (const NimRule *rule, NimBudget *budget, NimPeriod *result)
{
  NimProof proof;
  gboolean proved = nim_sequence_find_period (get_sequence (rule), NIM_SEQUENCE_ALL, budget, &proof);

  *result = proof.period;
  return proved;
}

const NimRuleClass nim_rule_class_subtraction = {
  .keyword = "sub",
  .aliases = (const char *const[]){ "s", "subtraction", "subtract", NULL },
  .parameter_example = "1,2",
  .title = N_ ("Subtraction Game"),
  .summary = N_ ("Take from one row a number of matches that is in a set."),
  .example = "sub{1,2}(7)",
  .parse = parse,
  .describe = describe,
  .check = check,
  .next_move = next_move,
  .value = value,
  .next_move_to = next_move_to,
  .get_sequence = get_sequence,
  .period = period,
  .free_data = free_data,
};
