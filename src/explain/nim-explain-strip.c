/* The strip under a row: the value at each size, or in misère play who wins there. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain-private.h"

/* A small row needs no period, so little is spent on finding one to show. */
#define BUDGET_FOR_A_PERIOD 20000000
/* Less still where rows split, since most such rules have no period to be found. */
#define BUDGET_FOR_A_PERIOD_OF_SPLITS 300000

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
  NimPeriod period = { 0 };

  if (rule->klass->period != NULL)
    rule->klass->period (rule, &share, &period);
  return period;
}

guint64
nim_explain_evaluate (NimExplainer *self, NimRule *rule, guint64 size)
{
  g_autoptr (NimPosition) alone = nim_position_new_rows (rule, &size, 1, self->position->misere);
  NimOutcome outcome;

  if (!alone->misere)
    return nim_solver_add_values (self->solver, alone);

  outcome = nim_solver_judge (self->solver, alone);
  return outcome == NIM_OUTCOME_UNKNOWN ? NIM_NO_VALUE : (guint64) (outcome == NIM_OUTCOME_WIN);
}

/* Appends @size to the @count rising @sizes, if it is above them and its value is known. */
static void
add_size (NimExplainer *self, NimRule *rule, guint64 size, guint64 *sizes, guint *count)
{
  if ((*count == 0 || size > sizes[*count - 1]) &&
      nim_explain_evaluate (self, rule, size) != NIM_NO_VALUE)
    sizes[(*count)++] = size;
}

/* Lists the first @length sizes, then the row's @options and the row itself. Returns how many. */
static guint
choose_sizes (NimExplainer *self, const NimPart *part, const NimOptions *options, guint length,
              guint64 *sizes)
{
  guint count = 0;

  for (guint size = 0; size < length; size++)
    add_size (self, part->rule, size, sizes, &count);
  for (guint i = options != NULL ? options->list->len : 0; i-- > 0;)
    add_size (self, part->rule, nim_options_get (options, i)->result->rows[0], sizes, &count);
  add_size (self, part->rule, part->rows[0], sizes, &count);

  return count;
}

static gboolean
leaves_size (const NimOptions *options, guint64 size)
{
  for (guint i = 0; i < options->list->len; i++) {
    if (nim_options_get (options, i)->result->rows[0] == size)
      return TRUE;
  }

  return FALSE;
}

NimGrid *
nim_explain_new_strip (NimExplainer *self, const NimPart *part, const NimOptions *options,
                       gboolean lights_options, guint length)
{
  gboolean misere = self->position->misere;
  guint64 sizes[NIM_MAX_GRID_COLUMNS];
  guint count = choose_sizes (self, part, options, length, sizes);
  /* Translators: heads a line of W and L, which say how the player to move fares. */
  NimGrid *strip = nim_grid_new_strip (count, misere ? _ ("to move") : _ ("value"));

  strip->of_outcomes = misere;
  strip->period = misere ? (NimPeriod){ 0 } : nim_explain_find_period (self, part->rule);
  for (guint column = 0; column < count; column++) {
    NimCell *cell = &strip->cells[column];
    guint64 value = nim_explain_evaluate (self, part->rule, sizes[column]);
    g_autofree char *heading = nim_explain_dup_size (sizes[column], part->rows[0]);

    strip->sizes[column] = sizes[column];
    if (misere) {
      nim_cell_fill_outcome (cell, value == 0);
    } else {
      *cell = nim_cell_for_value (value, sizes[column], &strip->period);
      cell->text = g_strdup (NIM_NUMBER (value));
    }
    nim_grid_set_column_heading (strip, column, heading);
    cell->related = lights_options && options->complete && leaves_size (options, sizes[column]);
    if (sizes[column] == part->rows[0])
      strip->selected = column;
  }

  return strip;
}
