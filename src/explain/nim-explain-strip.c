/* The strip under a row: the value at each size, or who wins there. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain-private.h"

/* A small row needs no period, so little is spent on finding one to show. */
#define BUDGET_FOR_A_PERIOD 20000000
/* Less still where rows split, since most such rules have no period to be found. */
#define BUDGET_FOR_A_PERIOD_OF_SPLITS 300000

/* A strip shows this many sizes from 0; fewer if it must also show a row beyond them. */
#define STRIP_LENGTH 16U
#define VALUES_START 7U
/* Outcomes need more sizes for their pattern to appear. */
#define OUTCOMES_START 12U

/* To tell a finite set of takes from an endless one, they are listed for a row this long. If none
 * is above a quarter of it, the set counts as finite. */
#define ROW_PAST_ANY_SET 4000000
#define MAX_TAKES_IN_A_SET 1000

char *
nim_explain_dup_size (guint64 size, guint64 whole)
{
  if (size <= NIM_LONGEST_SIZE_IN_FULL)
    return g_strdup (NIM_NUMBER (size));
  return size == whole ? g_strdup ("n") : g_strconcat ("n−", NIM_NUMBER (whole - size), NULL);
}

NimPeriod
nim_explain_find_period (NimExplainer *self, const NimRule *rule)
{
  NimBudget *budget = nim_solver_get_budget (self->solver);
  guint64 most = nim_rule_splits (rule) ? BUDGET_FOR_A_PERIOD_OF_SPLITS : BUDGET_FOR_A_PERIOD;
  NimBudget share = { MIN (budget->remaining, most), budget->cancellable };

  if (self->period_rule != rule) {
    self->period_rule = rule;
    if (rule->klass->period == NULL || !rule->klass->period (rule, &share, &self->period))
      self->period = (NimPeriod){ 0 };
  }
  return self->period;
}

char *
nim_explain_dup_period_caption (NimPeriod period)
{
  if (period.period == 0)
    return g_strdup (_ ("Worked out size by size; no period is proved"));
  if (period.saltus > 0)
    /* Translators: a period, how much the values rise in each, and a size of row. */
    return g_strdup_printf (_ ("Proved to repeat every %s, rising by %s, from size %s on"),
                            NIM_NUMBER (period.period), NIM_NUMBER (period.saltus),
                            NIM_NUMBER (period.preperiod));
  if (period.preperiod == 0)
    /* Translators: %s is the period, a number. */
    return g_strdup_printf (_ ("Proved to repeat every %s"), NIM_NUMBER (period.period));
  /* Translators: the period, and the size that it starts at. */
  return g_strdup_printf (_ ("Proved to repeat every %s, from size %s on"),
                          NIM_NUMBER (period.period), NIM_NUMBER (period.preperiod));
}

/* Whether a move reaches only a fixed stretch of sizes back. */
static gboolean
has_short_reach (NimRule *rule)
{
  g_autoptr (NimPosition) position =
      nim_position_new_rows (rule, &(guint64){ ROW_PAST_ANY_SET }, 1, FALSE);
  g_auto (NimMoveIter) iter = { .position = position };

  for (guint count = 0; nim_move_iter_next (&iter); count++) {
    if (count == MAX_TAKES_IN_A_SET || iter.move->cuts[0].taken > ROW_PAST_ANY_SET / 4)
      return FALSE;
  }

  return TRUE;
}

const char *
nim_explain_why_it_repeats (NimRule *rule)
{
  return has_short_reach (rule)
             ? _ ("Each size depends only on the stretch just before it. That stretch comes round "
                  "again, which proves that the pattern goes on for ever.")
             : _ ("This pattern is proved to go on for ever.");
}

guint64
nim_explain_evaluate (NimExplainer *self, NimRule *rule, guint64 size)
{
  return nim_solver_get_value (self->solver,
                               &(NimPart){ .rule = rule, .rows = &size, .n_rows = 1 });
}

NimOutcome
nim_explain_judge (NimExplainer *self, NimRule *rule, guint64 size)
{
  g_autoptr (NimPosition) alone = nim_position_new_rows (rule, &size, 1, self->position->misere);

  return nim_solver_judge (self->solver, alone);
}

/* The sizes of a strip, rising, and what is known of each. An outcome is 0 for a trap, else 1. */
typedef struct {
  NimRule *rule;
  gboolean of_outcomes;
  guint count;
  guint64 sizes[NIM_MAX_GRID_COLUMNS];
  guint64 values[NIM_MAX_GRID_COLUMNS];
} Columns;

/* Appends @size, if it is above the others and something is known of it. */
static void
add_size (NimExplainer *self, Columns *columns, guint64 size)
{
  guint64 value;

  if (columns->count > 0 && size <= columns->sizes[columns->count - 1])
    return;

  if (columns->of_outcomes) {
    NimOutcome outcome = nim_explain_judge (self, columns->rule, size);

    value = outcome == NIM_OUTCOME_UNKNOWN ? NIM_NO_VALUE : (guint64) (outcome == NIM_OUTCOME_WIN);
  } else {
    value = nim_explain_evaluate (self, columns->rule, size);
  }

  if (value != NIM_NO_VALUE) {
    columns->sizes[columns->count] = size;
    columns->values[columns->count++] = value;
  }
}

static guint64
count_first_sizes (guint64 size, gboolean of_outcomes)
{
  if (size < STRIP_LENGTH)
    return STRIP_LENGTH;
  return of_outcomes ? OUTCOMES_START : VALUES_START;
}

static guint64
get_size (const NimOptions *options, guint index)
{
  return nim_options_get (options, index)->result->rows[0];
}

/* In misère play a value of 0 is no trap, so it must not look like one. */
static void
fill_cell (NimGrid *strip, guint column, guint64 value, gboolean misere)
{
  NimCell *cell = &strip->cells[column];

  if (strip->of_outcomes) {
    nim_cell_fill_outcome (cell, value == 0);
  } else if (misere && value == 0) {
    nim_cell_fill (cell, "0", NIM_CELL_NEUTRAL);
  } else {
    *cell = nim_cell_for_value (value, strip->sizes[column], &strip->period);
    cell->text = g_strdup (NIM_NUMBER (value));
  }
}

NimGrid *
nim_explain_new_strip (NimExplainer *self, const NimPart *part, const NimOptions *options,
                       gboolean of_outcomes)
{
  Columns columns = { part->rule, of_outcomes };
  NimGrid *strip;

  for (guint64 size = 0; size < count_first_sizes (part->rows[0], of_outcomes); size++)
    add_size (self, &columns, size);
  for (guint i = options != NULL ? options->list->len : 0; i-- > 0;)
    add_size (self, &columns, get_size (options, i));
  add_size (self, &columns, part->rows[0]);

  /* Translators: heads a line of the letters T and W. Keep it as short as the English. */
  strip = nim_grid_new_strip (columns.count, of_outcomes ? _ ("trap or win") : _ ("value"));
  strip->of_outcomes = of_outcomes;
  if (!of_outcomes) {
    strip->period = nim_explain_find_period (self, part->rule);
    strip->caption = nim_explain_dup_period_caption (strip->period);
  }

  for (guint column = 0; column < columns.count; column++) {
    g_autofree char *heading = nim_explain_dup_size (columns.sizes[column], part->rows[0]);

    strip->sizes[column] = columns.sizes[column];
    fill_cell (strip, column, columns.values[column], self->position->misere);
    nim_grid_set_column_heading (strip, column, heading);
    if (columns.sizes[column] == part->rows[0])
      strip->selected = column;
  }

  return strip;
}

void
nim_explain_light_options (NimGrid *strip, const NimOptions *options)
{
  for (guint column = 0; column < strip->n_columns; column++) {
    for (guint i = 0; i < options->list->len; i++)
      strip->cells[column].related |= get_size (options, i) == strip->sizes[column];
  }
}
