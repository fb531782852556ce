/* Subtraction games: take from one row a number that is in a finite set. */

#include <glib/gi18n.h>

#include "core/nim-move.h"
#include "rules/nim-number-set.h"
#include "rules/nim-registry.h"
#include "sequence/nim-subtraction-table.h"

typedef struct {
  NimNumberSet *takes;
  NimSubtractionTable *table; /* NULL when the set is one range, which has a formula. */
} Subtraction;

static void
free_data (gpointer data)
{
  Subtraction *self = data;

  g_clear_pointer (&self->table, nim_subtraction_table_free);
  nim_number_set_free (self->takes);
  g_free (self);
}

static NimSubtractionTable *
create_table (const NimNumberSet *takes)
{
  guint32 list[NIM_MAX_SET_LENGTH];
  guint length = 0;

  for (guint64 k = takes->least; k > 0; k = nim_number_set_next (takes, k))
    list[length++] = (guint32) k;

  return nim_subtraction_table_new (list, length);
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
  self->table = takes->ranges->len > 1 ? create_table (takes) : NULL;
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

/* Taking from a to b gives a zeros, a ones, a twos and so on, starting again after a + b sizes. */
static guint64
value_in_range (const NimNumberSet *range, guint64 size)
{
  return size % (range->least + range->greatest) / range->least;
}

static gboolean
value (const NimPart *part, NimBudget *budget, guint64 *result)
{
  const Subtraction *self = part->rule->data;

  if (self->table != NULL)
    return nim_subtraction_table_get_value (self->table, part->rows[0], budget, result);

  *result = value_in_range (self->takes, part->rows[0]);
  return TRUE;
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

  if (self->table == NULL)
    return offer_take (part, find_take_in_range (self->takes, size, target, after), move);

  nim_budget_spend (budget, 4 * self->takes->length);
  return offer_take (part, nim_subtraction_table_find_take (self->table, size, target, after),
                     move);
}

static gboolean
period (const NimRule *rule, NimBudget *budget, NimPeriod *result)
{
  const Subtraction *self = rule->data;

  if (self->table != NULL)
    return nim_subtraction_table_get_period (self->table, budget, result);

  *result = (NimPeriod){ .period = self->takes->least + self->takes->greatest };
  return TRUE;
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
  .period = period,
  .free_data = free_data,
};
