/* A rule of one's own: take k from a row of n wherever a condition holds. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "rules/nim-registry.h"
#include "rules/notation/nim-condition.h"
#include "rules/rows/nim-one-row.h"

/* Every take is tried from every size, so the time grows with the square of the size. */
#define DEFAULT_LIMIT (1U << 13)
#define CAPACITY (1U << 17)
#define LONG_CONDITION 100U
/* The most operations that go into finding one move of a very long row. */
#define ALLOWANCE_FOR_A_MOVE 20000000U

typedef struct {
  NimCondition *condition;
  GArray *seen; /* For the sequence: guint n + 1 at each value that an option of n has. */
} Take;

static void
free_data (gpointer data)
{
  Take *self = data;

  nim_condition_free (self->condition);
  g_array_unref (self->seen);
  g_free (self);
}

typedef struct {
  const guint32 *values;
  guint *seen;
} Options;

static gboolean
mark_options (NimScan *scan, guint64 first, guint64 last)
{
  Options options = *(Options *) scan->data;
  guint size = (guint) scan->size;

  for (guint64 take = first; take <= last; take++)
    options.seen[options.values[size - take]] = size + 1;
  scan->spent += last - first + 1;
  return TRUE;
}

static void
compute (gpointer data, NimSlice *slice)
{
  Take *self = data;
  Options options = { slice->values };

  g_array_set_size (self->seen, MAX (self->seen->len, slice->end));
  options.seen = &g_array_index (self->seen, guint, 0);

  while (nim_slice_wants_more (slice)) {
    guint n = slice->length;
    NimScan scan = { .size = n, .visit = mark_options, .data = &options, .allowance = G_MAXUINT64 };
    guint32 mex = 0;

    if (!nim_condition_scan (self->condition, &scan, 1, n)) {
      slice->error = scan.error;
      return;
    }
    while (options.seen[mex] == n + 1)
      mex++;
    slice->values[slice->length++] = mex;
    slice->spent += scan.spent + mex + 1;
  }
}

static NimRule *
parse (const NimRuleClass *klass, const char *parameter, NimSpan *where, GError **error)
{
  g_autoptr (NimCondition) condition = nim_condition_parse (parameter, where, error);
  NimSource source = { .compute = compute, .capacity = CAPACITY };
  g_autofree char *canonical = NULL;
  Take self;

  if (condition == NULL || !nim_condition_check (condition, where, error))
    return NULL;

  canonical = nim_condition_to_string (condition);
  self = (Take){ g_steal_pointer (&condition), g_array_new (FALSE, TRUE, sizeof (guint)) };
  source.data = g_memdup2 (&self, sizeof self);
  source.default_limit = strlen (canonical) < LONG_CONDITION ? DEFAULT_LIMIT : DEFAULT_LIMIT / 4;
  return nim_one_row_new (klass, canonical, source.data, nim_sequence_new (&source));
}

static char *
dup_label (const NimRule *rule)
{
  const Take *self = rule->data;

  return nim_condition_dup_label (self->condition);
}

static char *
dup_summary (const NimRule *rule)
{
  const Take *self = rule->data;

  return nim_condition_restate (self->condition);
}

typedef struct {
  NimSequence *sequence; /* NULL if any take will do. */
  guint64 target;
  guint64 found;
} Wanted;

static gboolean
try_takes (NimScan *scan, guint64 first, guint64 last)
{
  Wanted *wanted = scan->data;

  for (guint64 take = first; take <= last; take++) {
    scan->spent += NIM_COST_OF_A_LOOK_UP;
    if (wanted->sequence == NULL ||
        nim_sequence_look_up (wanted->sequence, scan->size - take) == wanted->target) {
      wanted->found = take;
      return FALSE;
    }
  }
  return TRUE;
}

/* Finds the least wanted take from @first to @last. The caller owns the result's error. */
static NimScan
find_take (const NimPart *part, guint64 first, guint64 last, Wanted *wanted)
{
  const Take *self = part->rule->data;
  NimScan scan = { .size = part->rows[0],
                   .visit = try_takes,
                   .data = wanted,
                   .allowance = part->rows[0] < CAPACITY ? G_MAXUINT64 : ALLOWANCE_FOR_A_MOVE };

  nim_condition_scan (self->condition, &scan, first, last);
  return scan;
}

static gboolean
check (const NimPart *part, const NimMove *move, GError **error)
{
  guint64 taken = move->cuts[0].taken;
  g_autofree char *label = NULL;
  g_autoptr (GError) fault = NULL;
  Wanted wanted = { 0 };

  if (!nim_move_check_ends (part, move, error))
    return FALSE;

  fault = find_take (part, taken, taken, &wanted).error;
  if (fault != NULL)
    return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, "%s", fault->message);
  if (wanted.found > 0)
    return TRUE;

  label = dup_label (part->rule);
  return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE,
                   /* Translators: two numbers, and a rule such as "take at least half". */
                   _ ("You can’t take %s from a row of %s. The rule is: %s"), NIM_NUMBER (taken),
                   NIM_NUMBER (part->rows[0]), label);
}

static gboolean
next_move (const NimPart *part, NimMove *move)
{
  Wanted wanted = { 0 };
  NimScan scan = find_take (part, nim_one_row_get_take (move) + 1, part->rows[0], &wanted);

  g_clear_error (&scan.error);
  return nim_move_set_take (move, part, 0, wanted.found);
}

static gboolean
pass_over (NimScan *scan, guint64 first, guint64 last)
{
  return TRUE;
}

/* A search scans the row three times: here, to see whether it has a move, and to list them all. */
static guint64
listing_cost (const NimPart *part)
{
  const Take *self = part->rule->data;
  NimScan scan = { .size = part->rows[0],
                   .visit = pass_over,
                   .allowance = ALLOWANCE_FOR_A_MOVE / 2 };
  gboolean complete = nim_condition_scan (self->condition, &scan, 1, part->rows[0]);

  g_clear_error (&scan.error);
  return complete ? 3 * scan.spent : G_MAXUINT64;
}

static GError *
dup_fault (const NimPart *part, NimBudget *budget)
{
  NimSequence *sequence = part->rule->sequence;
  GError *fault = NULL;

  if (!nim_sequence_extend (sequence, MIN (part->rows[0] + 1, CAPACITY), budget))
    nim_sequence_check (sequence, &fault);
  return fault;
}

static gboolean
next_move_to (const NimPart *part, guint64 target, NimBudget *budget, NimMove *move)
{
  Wanted wanted = { part->rule->sequence, target };
  NimScan scan = find_take (part, nim_one_row_get_take (move) + 1, part->rows[0], &wanted);

  g_clear_error (&scan.error);
  nim_budget_spend (budget, scan.spent);
  return nim_move_set_take (move, part, 0, wanted.found);
}

const NimRuleClass nim_rule_class_take = {
  .keyword = "take",
  .parameter_example = "2 * k >= n",
  .title = N_ ("A rule of your own"),
  .summary = N_ ("Write a condition that says when you can take k matches from a row of n."),
  .example = "take{2 * k >= n}(5,9)",
  .parse = parse,
  .dup_label = dup_label,
  .check = check,
  .next_move = next_move,
  .value = nim_one_row_value,
  .next_move_to = next_move_to,
  .dup_summary = dup_summary,
  .listing_cost = listing_cost,
  .dup_fault = dup_fault,
  .has_sequence = TRUE,
  .free_data = free_data,
};
