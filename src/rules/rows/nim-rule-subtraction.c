/* Subtraction games: take from one row a number that is in a set. */

#include <glib/gi18n.h>

#include "rules/nim-registry.h"
#include "rules/notation/nim-endless-set.h"
#include "rules/notation/nim-number-set.h"
#include "rules/rows/nim-one-row.h"

/* What finding the next square or prime costs, in operations. */
#define COST_OF_AN_ENDLESS_MEMBER 400U

typedef struct {
  NimNumberSet *takes; /* One of these two is NULL. */
  const NimEndlessSet *endless;
} Subtraction;

static void
free_data (gpointer data)
{
  Subtraction *self = data;

  g_clear_pointer (&self->takes, nim_number_set_free);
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

  if (takes->ranges->len > 1)
    return nim_subtraction_sequence_new (list, nim_number_set_list (takes, list));

  return nim_sequence_new_formula (&(NimFormula){
      .value = value_in_range,
      .data = takes,
      .period.period = takes->least + takes->greatest,
      .reason =
          N_ ("The period is the smallest move plus the largest. Within it, the values start at 0 "
              "and go up by 1 at each multiple of the smallest move."),
  });
}

static NimRule *
parse (const NimRuleClass *klass, const char *parameter, NimSpan *where, GError **error)
{
  Subtraction self = { .endless = nim_endless_set_find (parameter) };
  g_autofree char *canonical = NULL;

  if (self.endless != NULL)
    return nim_one_row_new (klass, self.endless->name, g_memdup2 (&self, sizeof self),
                            self.endless->create_sequence ());

  self.takes =
      nim_number_set_parse (parameter,
                            _ ("A set holds numbers, as in {1,3,4}, or a range, as in {1..5}, or "
                               "is one of {squares}, {primes} and {powers-of-2}."),
                            where, error);
  if (self.takes == NULL)
    return NULL;

  canonical = nim_number_set_to_string (self.takes);
  return nim_one_row_new (klass, canonical, g_memdup2 (&self, sizeof self),
                          create_sequence (self.takes));
}

static char *
dup_label (const NimRule *rule)
{
  const Subtraction *self = rule->data;
  g_autofree char *takes = NULL;

  if (self->endless != NULL)
    return g_strdup (_ (self->endless->label));

  takes = nim_number_set_describe (self->takes);
  /* Translators: a label. %s is a number, or like "1, 3 or 4". */
  return g_strdup_printf (_ ("take %s"), takes);
}

static char *
dup_summary (const NimRule *rule)
{
  const Subtraction *self = rule->data;
  g_autofree char *takes = NULL;

  if (self->endless != NULL)
    return g_strdup (_ (self->endless->sentence));

  takes = nim_number_set_describe (self->takes);
  /* Translators: %s is a number of matches, or like "1, 3 or 4". */
  return g_strdup_printf (_ ("Take %s from one row."), takes);
}

/* The least take above @after, or 0. */
static guint64
next_take (const Subtraction *self, guint64 after)
{
  return self->endless != NULL ? self->endless->next (after)
                               : nim_number_set_next (self->takes, after);
}

static gboolean
check (const NimPart *part, const NimMove *move, GError **error)
{
  const Subtraction *self = part->rule->data;
  guint64 taken = move->cuts[0].taken;
  g_autofree char *takes = NULL;

  if (taken > 0 && next_take (self, taken - 1) == taken)
    return nim_move_check_ends (part, move, error);
  if (self->endless != NULL)
    return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, "%s", _ (self->endless->refusal));

  takes = nim_number_set_describe (self->takes);
  /* Translators: %s is a number, or like "1 or 2". */
  return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, _ ("This row allows taking %s"), takes);
}

static gboolean
next_move (const NimPart *part, NimMove *move)
{
  return nim_move_set_take (move, part, 0,
                            next_take (part->rule->data, nim_one_row_get_take (move)));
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
  guint64 take = nim_one_row_get_take (move);
  guint64 tried = 0;

  if (self->takes != NULL && self->takes->ranges->len == 1)
    return nim_move_set_take (move, part, 0, find_take_in_range (self->takes, size, target, take));

  do {
    take = next_take (self, take);
    tried++;
  } while (take > 0 && take <= size &&
           nim_sequence_look_up (part->rule->sequence, size - take) != target);

  nim_budget_spend (
      budget, tried * (self->endless != NULL ? COST_OF_AN_ENDLESS_MEMBER : NIM_COST_OF_A_LOOK_UP));
  return nim_move_set_take (move, part, 0, take);
}

const NimRuleClass nim_rule_class_subtraction = {
  .keyword = "sub",
  .aliases = (const char *const[]){ "s", "subtraction", "subtract", NULL },
  .parameter_example = "1,2",
  .is_subtraction = TRUE,
  .title = N_ ("Subtraction game"),
  .summary = N_ ("Take matches from one row, but only in the amounts on a list."),
  .example = "sub{1,2}(7)",
  .parse = parse,
  .dup_label = dup_label,
  .check = check,
  .next_move = next_move,
  .value = nim_one_row_value,
  .next_move_to = next_move_to,
  .dup_summary = dup_summary,
  .has_sequence = TRUE,
  .period = nim_one_row_period,
  .free_data = free_data,
};
