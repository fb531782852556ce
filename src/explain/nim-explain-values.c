/* Explains the value of a row that is not Nim: the mex of its options, and how the values repeat.
 * In misère play, where values do not decide, the same strip shows who wins at each size. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain-private.h"

#define MAX_ROWS_EXPLAINED 4
#define MAX_OPTIONS_NAMED 6
/* A strip shows this many sizes from 0; fewer if it must also show a row beyond them. */
#define STRIP_LENGTH 16
#define STRIP_START 7
/* A small row needs no period, so little is spent on finding one to show. */
#define BUDGET_FOR_A_PERIOD 20000000
/* Less still where rows split, since most such rules have no period to be found. */
#define BUDGET_FOR_A_PERIOD_OF_SPLITS 300000
/* A strip of outcomes has no period to point to, so it shows more sizes for a pattern to appear. */
#define LONGEST_ROW_IN_FULL 21
#define OUTCOMES_START 10
#define MAX_SIZES_CHECKED 1000
/* To tell a finite set of takes from an endless one, they are listed for a row this long. If none
 * is above a quarter of it, the set counts as finite. */
#define ROW_PAST_ANY_SET 4000000
#define MAX_TAKES_IN_A_SET 1000

static NimPeriod
find_period (NimExplainer *self, const NimRule *rule)
{
  NimBudget *budget = nim_solver_get_budget (self->solver);
  guint64 most = nim_rule_splits (rule) ? BUDGET_FOR_A_PERIOD_OF_SPLITS : BUDGET_FOR_A_PERIOD;
  NimBudget share = { MIN (budget->remaining, most), budget->cancellable };
  NimPeriod period = { 0 };

  if (rule->klass->period != NULL && rule->klass->period (rule, &share, &period))
    return period;
  return (NimPeriod){ 0 };
}

/* The value of a row of @size by itself. In misère play it is 0 if the player to move loses, and
 * otherwise 1. NIM_NO_VALUE if it is not known. */
static guint64
evaluate (NimExplainer *self, NimRule *rule, guint64 size)
{
  g_autoptr (NimPosition) alone =
      nim_position_new_rows (rule, &size, 1, self->analysis->position->misere);
  NimOutcome outcome;

  if (!alone->misere)
    return nim_solver_add_values (self->solver, alone);

  outcome = nim_solver_judge (self->solver, alone);
  return outcome == NIM_OUTCOME_UNKNOWN ? NIM_NO_VALUE : (guint64) (outcome == NIM_OUTCOME_WIN);
}

/* Lists the first @length sizes, then the row's @options and the row itself, as far as their values
 * are known. Returns how many there are. */
static guint
choose_sizes (NimExplainer *self, const NimPart *part, const NimOptions *options, guint length,
              guint64 *sizes)
{
  guint n_options = options != NULL ? options->list->len : 0;
  guint count = 0;

  for (guint i = 0; i <= length + n_options; i++) {
    guint64 size = i < length ? i
                   : i < length + n_options
                       ? nim_options_get (options, length + n_options - 1 - i)->result->rows[0]
                       : part->rows[0];

    if ((count == 0 || size > sizes[count - 1]) &&
        evaluate (self, part->rule, size) != NIM_NO_VALUE)
      sizes[count++] = size;
  }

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

/* The strip of the row @part. With @lights_options, its @options are marked if they are all there.
 */
static NimGrid *
new_strip (NimExplainer *self, const NimPart *part, const NimOptions *options,
           gboolean lights_options, guint length)
{
  gboolean misere = self->analysis->position->misere;
  guint64 sizes[NIM_MAX_GRID_COLUMNS];
  guint count = choose_sizes (self, part, options, length, sizes);
  /* Translators: heads a line of W and L, which say how the player to move fares. */
  NimGrid *strip = nim_grid_new_strip (count, misere ? _ ("to move") : _ ("value"));

  strip->of_outcomes = misere;
  strip->period = misere ? (NimPeriod){ 0 } : find_period (self, part->rule);
  for (guint column = 0; column < count; column++) {
    guint64 value = evaluate (self, part->rule, sizes[column]);
    g_autofree char *heading = nim_explain_dup_size (sizes[column], part->rows[0]);

    strip->sizes[column] = sizes[column];
    if (misere)
      nim_cell_fill_outcome (&strip->cells[column], value == 0);
    else
      nim_grid_set_value (strip, column, sizes[column], value);
    nim_grid_set_column_heading (strip, column, heading);
    strip->cells[column].related =
        lights_options && options->complete && leaves_size (options, sizes[column]);
    if (sizes[column] == part->rows[0])
      strip->selected = column;
  }

  return strip;
}

static char *
describe_period (NimPeriod period)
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

/* The position with the values of the rows up to @part. */
static NimFrame *
new_values_frame (NimExplainer *self, const NimPart *part)
{
  NimFrame *frame = nim_frame_new (self->analysis->position);
  g_autoptr (GArray) values = g_array_copy (self->analysis->values);

  for (const NimPart *later = part + 1; later < frame->position->parts + frame->position->n_parts;
       later++) {
    if (!later->rule->klass->is_nim)
      g_array_index (values, guint64, later->first_row) = NIM_NO_VALUE;
  }
  nim_frame_set_table (frame, NIM_TABLE_VALUES, values);
  return frame;
}

/* The same, with that row's strip. @options may be NULL, unless they are to be lit. */
static NimFrame *
new_strip_frame (NimExplainer *self, const NimPart *part, const NimOptions *options,
                 gboolean lights_options)
{
  NimFrame *frame = new_values_frame (self, part);

  frame->grid = new_strip (self, part, options, lights_options,
                           part->rows[0] < STRIP_LENGTH ? STRIP_LENGTH : STRIP_START);
  frame->grid->caption = describe_period (frame->grid->period);
  return frame;
}

static char *
describe_mex (const NimPart *part, const NimOptions *options, guint64 value, char **label)
{
  g_auto (NimList) sizes = { 0 };
  g_auto (NimList) values = { 0 };

  if (!options->complete) {
    *label = g_strdup_printf (_ ("value %s"), NIM_GROUPED (value));
    /* Translators: a row's size, and another number. */
    return g_strdup_printf (_ ("A row’s value is the smallest number that is missing from the "
                               "values one move away (the mex). From %s, that number is %s."),
                            NIM_NUMBER (part->rows[0]), NIM_NUMBER (value));
  }

  for (guint i = options->list->len; i > 0; i--) {
    nim_list_add (&sizes, NIM_NUMBER (nim_options_get (options, i - 1)->result->rows[0]));
    nim_list_add (&values, NIM_NUMBER (nim_options_get (options, i - 1)->value));
  }
  *label =
      g_strdup_printf ("mex{%s} = %s", nim_list_join (&values, NIM_LIST_COMMA), NIM_NUMBER (value));

  if (options->list->len == 0)
    return g_strdup (_ ("No move is possible in this row, so it counts as an empty Nim row."));
  if (options->list->len == 1)
    return g_strdup_printf (
        /* Translators: two sizes of a row, and then two values. */
        _ ("From %1$s the only move leaves %2$s, which has the value %3$s. The smallest number "
           "that differs from it (the mex) is %4$s, so this row counts as a Nim row of %4$s."),
        NIM_NUMBER (part->rows[0]), nim_list_join (&sizes, NIM_LIST_OR),
        nim_list_join (&values, NIM_LIST_AND), NIM_NUMBER (value));
  return g_strdup_printf (
      /* Translators: a size, a list of sizes, a list of values, and one value. */
      _ ("From %1$s a move leaves %2$s, which have the values %3$s. The smallest number missing "
         "from those (the mex) is %4$s, so this row counts as a Nim row of %4$s."),
      NIM_NUMBER (part->rows[0]), nim_list_join (&sizes, NIM_LIST_OR),
      nim_list_join (&values, NIM_LIST_AND), NIM_NUMBER (value));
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

static char *
justify_period (const NimPart *part, NimPeriod period)
{
  g_autofree char *rule = nim_rule_dup_label (part->rule);

  if (period.saltus > 0)
    /* Translators: the first %s is like "take 1 or 2". */
    return g_strdup_printf (_ ("Under “%s”, the pattern is proved to go on for ever: each further "
                               "%s in the row adds %s to its value (the saltus)."),
                            rule, NIM_NUMBER (period.period), NIM_NUMBER (period.saltus));
  if (nim_rule_splits (part->rule))
    return g_strdup (_ ("The pattern holds for so long that every move in a longer row has a twin "
                        "in a row one period shorter, so it holds for ever."));
  if (has_short_reach (part->rule))
    return g_strdup_printf (
        /* Translators: the first %s is like "take 1 or 2". */
        _ ("Under “%s”, each value depends only on a fixed stretch before it. Such a stretch comes "
           "round again, so from there on the values repeat for ever."),
        rule);

  /* Translators: %s is like "take 1 or 2". */
  return g_strdup_printf (_ ("Under “%s”, the values are proved to repeat for ever."), rule);
}

static char *
describe_repetition (const NimPart *part, NimPeriod period)
{
  g_autofree char *reason = justify_period (part, period);
  guint64 size = part->rows[0];
  guint64 laps = size >= period.preperiod ? (size - period.preperiod) / period.period : 0;
  const char *twin = NIM_NUMBER (size - laps * period.period);

  if (laps == 0)
    return g_steal_pointer (&reason);
  if (period.saltus > 0)
    return g_strdup_printf (
        /* Translators: a sentence, two sizes of rows, and two numbers to multiply. */
        _ ("%s So the value of a row of %s is that of a row of %s, raised by %s × %s."), reason,
        NIM_NUMBER (size), twin, NIM_NUMBER (laps), NIM_NUMBER (period.saltus));
  /* Translators: a sentence, and two sizes of rows. */
  return g_strdup_printf (_ ("%s A row of %s has the same value as one of %s."), reason,
                          NIM_NUMBER (size), twin);
}

/* The strip of a row, without the arrows to its options. */
static NimFrame *
new_pattern_frame (NimExplainer *self, const NimPart *part, const NimOptions *options)
{
  NimFrame *frame = new_strip_frame (self, part, options, FALSE);

  nim_frame_mark_row (frame, NIM_MARK_FOCUS, part->first_row, NULL);
  return frame;
}

static char *
name_period (NimPeriod period)
{
  if (period.saltus > 0 && period.preperiod > 0)
    /* Translators: a size of row, the saltus and the period, all numbers. */
    return g_strdup_printf (_ ("From %s on, the values rise by %s every %s"),
                            NIM_NUMBER (period.preperiod), NIM_NUMBER (period.saltus),
                            NIM_NUMBER (period.period));
  if (period.saltus > 0)
    /* Translators: the saltus and the period, both numbers. */
    return g_strdup_printf (_ ("The values rise by %s every %s"), NIM_NUMBER (period.saltus),
                            NIM_NUMBER (period.period));
  if (period.preperiod > 0)
    /* Translators: a size of row and the period, both numbers. */
    return g_strdup_printf (_ ("From %s on, the values repeat every %s"),
                            NIM_NUMBER (period.preperiod), NIM_NUMBER (period.period));
  /* Translators: %s is the period, a number. */
  return g_strdup_printf (_ ("The values repeat every %s"), NIM_NUMBER (period.period));
}

static void
explain_period (NimExplainer *self, const NimPart *part, const NimOptions *options)
{
  g_autoptr (NimFrame) frame = new_pattern_frame (self, part, options);
  NimPeriod period = frame->grid->period;

  if (period.period > 0)
    nim_step_set_row (nim_steps_add (self->steps, NIM_STEP_PERIOD, "period", name_period (period),
                                     describe_repetition (part, period), nim_frame_ref (frame)),
                      part->first_row);
}

static void
explain_splitting_row (NimExplainer *self, guint index, gboolean is_first)
{
  const NimPart *part = &self->analysis->position->parts[index];

  if (is_first)
    nim_step_set_row (
        nim_steps_add (
            self->steps, NIM_STEP_SHORTER_ROWS, "shorter",
            g_strdup (_ ("Each size of row has a value")),
            g_strdup (
                _ ("Under this rule a move may leave two pieces, so a row’s value need not be "
                   "its size. It comes from the values of shorter rows, worked out from 0 "
                   "upwards.")),
            new_pattern_frame (self, part, NULL)),
        part->first_row);
  nim_explain_options (self, index, new_values_frame (self, part));

  /* The period says nothing about a row that is shorter than the size where it starts. */
  if (is_first && part->rows[0] >= find_period (self, part->rule).preperiod)
    explain_period (self, part, NULL);
}

static void
explain_row (NimExplainer *self, guint index, gboolean is_first)
{
  const NimPart *part = &self->analysis->position->parts[index];
  guint64 value = g_array_index (self->analysis->values, guint64, part->first_row);
  const char *name = NIM_ROW_NAME (part->first_row);
  g_autoptr (NimOptions) options = nim_options_new_for_part (self->solver, part, MAX_OPTIONS_NAMED);
  NimFrame *frame = new_strip_frame (self, part, options, TRUE);
  char *label = NULL;
  char *text = describe_mex (part, options, value, &label);

  nim_frame_mark_row (frame, NIM_MARK_FOCUS, part->first_row, label);
  nim_step_set_row (
      nim_steps_add (self->steps, NIM_STEP_VALUE, "value",
                     g_strdup_printf (_ ("Row %s has the value %s"), name, NIM_NUMBER (value)),
                     text, frame),
      part->first_row);
  if (is_first)
    explain_period (self, part, options);
}

static void
explain_other_rows (NimExplainer *self, guint first)
{
  const NimPosition *position = self->analysis->position;
  NimFrame *frame = nim_frame_new (self->analysis->position);
  g_auto (NimList) rows = { 0 };

  nim_frame_set_table (frame, NIM_TABLE_VALUES, self->analysis->values);
  for (guint i = first; i < position->n_parts; i++) {
    guint row = position->parts[i].first_row;
    g_autofree char *item = NULL;

    if (position->parts[i].rule->klass->is_nim)
      continue;
    /* Translators: a row's letter and its value, as one item of a list. */
    item = g_strdup_printf (_ ("%s counts as %s"), NIM_ROW_NAME (row),
                            NIM_NUMBER (nim_frame_get_value (frame, row)));
    nim_list_add (&rows, item);
    if (row < NIM_MAX_MARKED_ROWS)
      nim_frame_mark_part (frame, &position->parts[i], NULL);
  }

  nim_steps_add (self->steps, NIM_STEP_PLAIN, "values",
                 g_strdup (_ ("The other values come the same way")),
                 /* Translators: %s is a list of values. */
                 g_strdup_printf (_ ("Each is the mex of the values one move away: %s."),
                                  nim_list_join (&rows, NIM_LIST_AND)),
                 frame);
}

void
nim_explain_values (NimExplainer *self)
{
  const NimPosition *position = self->analysis->position;
  const NimRule *last_rule = NULL;
  guint explained = 0;

  for (guint i = 0; i < position->n_parts; i++) {
    const NimRule *rule = position->parts[i].rule;

    gboolean is_first = last_rule == NULL || nim_rule_compare (rule, last_rule) != 0;

    if (rule->klass->is_nim)
      continue;
    if (explained++ == MAX_ROWS_EXPLAINED) {
      explain_other_rows (self, i);
      return;
    }
    if (rule->klass->rows_form_one_game)
      nim_explain_options (self, i, new_values_frame (self, &position->parts[i]));
    else if (nim_rule_splits (rule))
      explain_splitting_row (self, i, is_first);
    else
      explain_row (self, i, is_first);
    last_rule = rule;
  }
}

/* The one part that has a move, if it is a row that a move only shortens; otherwise NULL. */
static const NimPart *
find_lone_row (const NimPosition *position)
{
  const NimPart *part = nim_position_find_lone_part (position);

  return part != NULL && !part->rule->klass->rows_form_one_game && !nim_rule_splits (part->rule)
             ? part
             : NULL;
}

/* The caption says that every size up to @last was checked, but the search has decided only those
 * that play can reach. This decides the rest. */
static gboolean
check_sizes (NimExplainer *self, const NimPart *part, guint64 last)
{
  for (guint64 size = 0; size <= last; size++) {
    if (evaluate (self, part->rule, size) == NIM_NO_VALUE)
      return FALSE;
  }

  return evaluate (self, part->rule, part->rows[0]) != NIM_NO_VALUE;
}

static char *
describe_size (const NimAnalysis *analysis, guint64 size)
{
  const NimMove *move;

  if (analysis->outcome == NIM_OUTCOME_LOSS)
    return g_strdup_printf (
        /* Translators: %s is a number of matches. */
        _ ("Counting up from 0, mark each size won (W) or lost (L) for the player to move. "
           "Every move from %s leaves the other player a won size."),
        NIM_NUMBER (size));

  move = analysis->winning_moves->pdata[0];
  return g_strdup_printf (
      /* Translators: a row's size, and another number. */
      _ ("Counting up from 0, mark each size won (W) or lost (L) for the player to move. "
         "From %s a move leaves the other player %s, a lost size."),
      NIM_NUMBER (size), NIM_NUMBER (size - move->cuts[0].taken));
}

void
nim_explain_sizes (NimExplainer *self)
{
  NimPosition *position = self->analysis->position;
  const NimPart *part = position->misere ? find_lone_row (position) : NULL;
  guint64 size = part != NULL ? part->rows[0] : 0;
  guint64 checked = MIN (size, MAX_SIZES_CHECKED);
  g_autoptr (NimPosition) alone = NULL;
  g_autoptr (NimOptions) options = NULL;
  NimFrame *frame;

  if (part == NULL || !check_sizes (self, part, checked))
    return;

  alone = nim_position_new (part, 1, TRUE);
  options = nim_options_new (self->solver, alone, MAX_OPTIONS_NAMED);
  frame = nim_frame_new_with_grid (
      position, new_strip (self, part, options, TRUE,
                           size <= LONGEST_ROW_IN_FULL ? (guint) size : OUTCOMES_START));
  /* Translators: %s is a number of matches. */
  frame->grid->caption = g_strdup_printf (_ ("Every size checked up to %s; no pattern is proved"),
                                          NIM_NUMBER (checked));
  nim_frame_mark_row (frame, NIM_MARK_FOCUS, part->first_row, NULL);

  nim_steps_add (self->steps, NIM_STEP_PLAIN, "sizes",
                 g_strdup_printf (self->analysis->outcome == NIM_OUTCOME_LOSS
                                      /* Translators: %s is a number of matches. */
                                      ? _ ("%s is a lost size")
                                      /* Translators: %s is a number of matches. */
                                      : _ ("%s is a won size"),
                                  NIM_NUMBER (size)),
                 describe_size (self->analysis, size), frame);
}
