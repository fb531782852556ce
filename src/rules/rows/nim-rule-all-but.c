/* All-but games: take from one row any number that is not in a finite set. */

#include <glib/gi18n.h>

#include "rules/nim-registry.h"
#include "rules/notation/nim-number-set.h"
#include "rules/rows/nim-one-row.h"
#include "sequence/nim-subtraction.h"

/* Values read at a time. */
#define CHUNK 256U

static gboolean
is_range_from_1 (const NimNumberSet *set)
{
  return set->length == set->greatest;
}

static guint64
value_beyond_range (gconstpointer data, guint64 size)
{
  const NimNumberSet *range = data;

  return size / (range->greatest + 1);
}

static NimSequence *
create_sequence (const NimNumberSet *forbidden)
{
  guint32 list[NIM_MAX_SET_LENGTH];

  if (!is_range_from_1 (forbidden))
    return nim_all_but_sequence_new (list, nim_number_set_list (forbidden, list));

  return nim_sequence_new_formula (&(NimFormula){
      .value = value_beyond_range,
      .data = forbidden,
      .period = { .period = forbidden->greatest + 1, .saltus = 1 },
      .reason = N_ ("Every move from the smallest up is allowed. So a row’s value is the number of "
                    "times that the smallest move fits into it."),
  });
}

/* The rule's data is the set of forbidden takes. */
static NimRule *
parse (const NimRuleClass *klass, const char *parameter, NimSpan *where, GError **error)
{
  NimNumberSet *forbidden = nim_number_set_parse (
      parameter, _ ("A set holds numbers, as in {1,3,4}, or a range, as in {1..5}."), where, error);
  g_autofree char *canonical = NULL;

  if (forbidden == NULL)
    return NULL;

  canonical = nim_number_set_to_string (forbidden);
  return nim_one_row_new (klass, canonical, forbidden, create_sequence (forbidden));
}

static char *
dup_label (const NimRule *rule)
{
  g_autofree char *forbidden = nim_number_set_describe (rule->data);

  /* Translators: a label. %s is a number, or like "2 or 3". */
  return g_strdup_printf (_ ("take any but %s"), forbidden);
}

static char *
dup_summary (const NimRule *rule)
{
  g_autofree char *forbidden = nim_number_set_describe (rule->data);

  /* Translators: %s is a number, or like "2 or 3". */
  return g_strdup_printf (_ ("Take any number of matches from one row, except %s."), forbidden);
}

static gboolean
check (const NimPart *part, const NimMove *move, GError **error)
{
  guint64 taken = move->cuts[0].taken;
  g_autofree char *forbidden = NULL;

  if (taken == 0 || nim_number_set_next (part->rule->data, taken - 1) != taken)
    return nim_move_check_ends (part, move, error);

  forbidden = nim_number_set_describe (part->rule->data);
  /* Translators: %s is a number, or like "2 or 3". */
  return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, _ ("This row allows taking any number except %s"),
                   forbidden);
}

static gboolean
next_move (const NimPart *part, NimMove *move)
{
  return nim_move_set_take (
      move, part, 0, nim_number_set_next_outside (part->rule->data, nim_one_row_get_take (move)));
}

/* A size up to @size whose value is at most @target, while that of the next is above it; or @size
 * itself. Values first appear in rising order, and none recurs later than the largest forbidden
 * take after that. So every size with the value @target lies within that distance of the result. */
static guint64
find_crossing (NimSequence *sequence, guint64 size, guint64 target, NimBudget *budget)
{
  guint64 low = 0;
  guint64 high = size + 1;

  while (high - low > 1) {
    guint64 middle = low + (high - low) / 2;

    if (nim_sequence_look_up (sequence, middle) <= target)
      low = middle;
    else
      high = middle;
    nim_budget_spend (budget, NIM_COST_OF_A_LOOK_UP);
  }
  return low;
}

/* The least take above @after that leaves the value @target, or 0. */
static guint64
find_take (const NimRule *rule, guint64 size, guint64 target, guint64 after, NimBudget *budget)
{
  const NimNumberSet *forbidden = rule->data;
  guint64 reach = forbidden->greatest;
  guint64 crossing = find_crossing (rule->sequence, size, target, budget);
  guint64 start = crossing - MIN (crossing, reach);
  guint64 values[CHUNK];

  for (guint64 end = MIN (size - after, crossing + reach + 1); end > start;) {
    gsize count = MIN (end - start, CHUNK);

    end -= count;
    nim_budget_spend (budget, count);
    for (gsize i = nim_sequence_copy (rule->sequence, end, count, values); i > 0; i--) {
      guint64 take = size - (end + i - 1);

      if (values[i - 1] == target && nim_number_set_next (forbidden, take - 1) != take)
        return take;
    }
  }
  return 0;
}

static guint64
find_take_beyond_range (const NimNumberSet *range, guint64 size, guint64 target, guint64 after)
{
  guint64 least = range->greatest + 1;
  guint64 most;
  guint64 take;

  if (target >= size / least)
    return 0;

  most = size - target * least;
  take = MAX (MAX (after + 1, least), most - range->greatest);
  return take <= most ? take : 0;
}

static gboolean
next_move_to (const NimPart *part, guint64 target, NimBudget *budget, NimMove *move)
{
  guint64 after = nim_one_row_get_take (move);
  guint64 take = is_range_from_1 (part->rule->data)
                     ? find_take_beyond_range (part->rule->data, part->rows[0], target, after)
                     : find_take (part->rule, part->rows[0], target, after, budget);

  return nim_move_set_take (move, part, 0, take);
}

const NimRuleClass nim_rule_class_all_but = {
  .keyword = "allbut",
  .aliases = (const char *const[]){ "all-but", "all-except", NULL },
  .parameter_example = "2,3",
  .is_subtraction = TRUE,
  .title = N_ ("All-but game"),
  .summary = N_ ("Take any number of matches from one row, except the amounts on a list."),
  .example = "allbut{2,3}(6,9)",
  .parse = parse,
  .dup_label = dup_label,
  .check = check,
  .next_move = next_move,
  .value = nim_one_row_value,
  .next_move_to = next_move_to,
  .dup_summary = dup_summary,
  .has_sequence = TRUE,
  .period = nim_one_row_period,
  .free_data = (GDestroyNotify) nim_number_set_free,
};
