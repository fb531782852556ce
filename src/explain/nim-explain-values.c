/* Explains the value of a row that is not Nim: the mex of its options, and how values repeat. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain-private.h"

#define MAX_ROWS_EXPLAINED 4
/* A strip shows this many sizes from 0; fewer if it must also show a row beyond them. */
#define STRIP_LENGTH 16
#define STRIP_START 7
/* To tell a finite set of takes from an endless one, they are listed for a row this long. If none
 * is above a quarter of it, the set counts as finite. */
#define ROW_PAST_ANY_SET 4000000
#define MAX_TAKES_IN_A_SET 1000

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
  NimFrame *frame = nim_frame_new (self->position);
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

  frame->grid = nim_explain_new_strip (self, part, options, lights_options,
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
explain_splitting_row (NimExplainer *self, const NimPart *part, gboolean is_first)
{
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
  nim_explain_options (self, part, new_values_frame (self, part));

  /* The period says nothing about a row that is shorter than the size where it starts. */
  if (is_first && part->rows[0] >= nim_explain_find_period (self, part->rule).preperiod)
    explain_period (self, part, NULL);
}

static void
explain_row (NimExplainer *self, const NimPart *part, gboolean is_first)
{
  guint64 value = g_array_index (self->analysis->values, guint64, part->first_row);
  g_autoptr (NimOptions) options =
      nim_options_new_for_part (self->solver, part, NIM_MAX_OPTIONS_NAMED);
  NimFrame *frame = new_strip_frame (self, part, options, TRUE);
  char *label = NULL;
  char *text = describe_mex (part, options, value, &label);

  nim_frame_mark_row (frame, NIM_MARK_FOCUS, part->first_row, label);
  nim_explain_add_value (self, part, text, frame);
  if (is_first)
    explain_period (self, part, options);
}

static void
explain_other_rows (NimExplainer *self, guint first)
{
  const NimPosition *position = self->position;
  NimFrame *frame = nim_frame_new (self->position);
  g_auto (NimList) rows = { 0 };

  nim_frame_set_table (frame, NIM_TABLE_VALUES, self->analysis->values);
  for (guint i = first; i < position->n_parts; i++) {
    guint row = position->parts[i].first_row;
    g_autofree char *item = NULL;

    if (position->parts[i].rule->klass->is_nim)
      continue;
    /* Translators: a row's letter and its value, as one item of a list. */
    item = g_strdup_printf (_ ("%s counts as %s"), NIM_NAME_OF_ROW (position, row),
                            NIM_NUMBER (nim_frame_get_value (frame, row)));
    nim_list_add (&rows, item);
    if (row < NIM_MAX_ROWS_ON_BOARD)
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
  const NimPosition *position = self->position;
  const NimRule *last_rule = NULL;
  guint explained = 0;

  for (guint i = 0; i < position->n_parts; i++) {
    const NimPart *part = &position->parts[i];
    const NimRule *rule = part->rule;
    gboolean is_first = last_rule == NULL || nim_rule_compare (rule, last_rule) != 0;

    if (rule->klass->is_nim)
      continue;
    if (explained++ == MAX_ROWS_EXPLAINED) {
      explain_other_rows (self, i);
      return;
    }
    if (rule->klass->rows_form_one_game)
      nim_explain_options (self, part, new_values_frame (self, part));
    else if (nim_rule_splits (rule))
      explain_splitting_row (self, part, is_first);
    else
      explain_row (self, part, is_first);
    last_rule = rule;
  }
}
