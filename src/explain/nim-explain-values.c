/* Explains the value of a row that is not Nim: the mex of its options, and how values repeat. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain-private.h"

#define MAX_ROWS_EXPLAINED 4

/* The position with the values of the rows up to @part. */
static NimFrame *
new_values_frame (NimExplainer *self, const NimPart *part)
{
  return nim_explain_new_values_frame (self, (guint) (part - self->position->parts) + 1);
}

/* The same, with that row's strip. @options may be NULL. */
static NimFrame *
new_strip_frame (NimExplainer *self, const NimPart *part, const NimOptions *options)
{
  NimFrame *frame = new_values_frame (self, part);

  frame->grid = nim_explain_new_strip (self, part, options, FALSE);
  return frame;
}

/* Before the first value is worked out, says how. */
static void
explain_mex (NimExplainer *self, const NimPart *part)
{
  NimFrame *frame = nim_explain_new_values_frame (self, (guint) (part - self->position->parts));

  if (!part->rule->klass->rows_form_one_game)
    frame->grid = nim_explain_new_strip (self, part, NULL, FALSE);
  nim_frame_mark_part (frame, part, NULL);
  nim_steps_add (
      self->steps, NIM_STEP_SHORTER_ROWS, "mex", g_strdup (_ ("How to find a value")),
      g_strdup (_ (
          "With no move left, the value is 0. Otherwise, list the values that one move can leave, "
          "and count up from 0 to the first number that’s missing. That’s called the mex.")),
      frame);
}

static char *
describe_mex (const NimPart *part, const NimOptions *options, guint64 value, char **label)
{
  g_auto (NimList) sizes = { 0 };
  g_auto (NimList) values = { 0 };

  if (!options->complete) {
    *label = g_strdup_printf (_ ("value %s"), NIM_GROUPED (value));
    /* Translators: a row's size, and another number. */
    return g_strdup_printf (_ ("From %1$s there are too many moves to list here. The mex of their "
                               "values is %2$s, so this row plays like a Nim row of %2$s."),
                            NIM_NUMBER (part->rows[0]), NIM_NUMBER (value));
  }

  for (guint i = options->list->len; i > 0; i--) {
    nim_list_add (&sizes, NIM_NUMBER (nim_options_get (options, i - 1)->result->rows[0]));
    nim_list_add (&values, NIM_NUMBER (nim_options_get (options, i - 1)->value));
  }
  *label =
      g_strdup_printf ("mex{%s} = %s", nim_list_join (&values, NIM_LIST_COMMA), NIM_NUMBER (value));

  if (options->list->len == 1)
    return g_strdup_printf (
        /* Translators: two sizes of a row, and then two values. */
        _ ("From %1$s you can only leave %2$s, which has the value %3$s. The first number missing "
           "is %4$s, so this row plays like a Nim row of %4$s."),
        NIM_NUMBER (part->rows[0]), nim_list_join (&sizes, NIM_LIST_OR),
        nim_list_join (&values, NIM_LIST_AND), NIM_NUMBER (value));
  return g_strdup_printf (
      /* Translators: a size, a list of sizes, a list of values, and one value. */
      _ ("From %1$s you can leave %2$s, which have the values %3$s. The first number missing is "
         "%4$s, so this row plays like a Nim row of %4$s."),
      NIM_NUMBER (part->rows[0]), nim_list_join (&sizes, NIM_LIST_OR),
      nim_list_join (&values, NIM_LIST_AND), NIM_NUMBER (value));
}

static char *
justify_period (const NimPart *part, NimPeriod period)
{
  if (period.saltus > 0)
    return g_strdup_printf (
        /* Translators: a number of matches, and how much they add to a row's value. */
        _ ("This is proved to go on for ever: every further %s in the row adds %s to its value."),
        NIM_NUMBER (period.period), NIM_NUMBER (period.saltus));
  if (nim_rule_splits (part->rule))
    return g_strdup (_ ("The pattern lasts so long that every move in a longer row has a "
                        "counterpart in a shorter one. That proves that it goes on for ever."));
  return g_strdup (nim_explain_why_it_repeats (part->rule));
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
        _ ("%s So a row of %s has the value of a row of %s, plus %s × %s."), reason,
        NIM_NUMBER (size), twin, NIM_NUMBER (laps), NIM_NUMBER (period.saltus));
  /* Translators: a sentence, and two sizes of rows. */
  return g_strdup_printf (_ ("%s A row of %s has the same value as a row of %s."), reason,
                          NIM_NUMBER (size), twin);
}

/* The strip of a row, without the arrows to its options. */
static NimFrame *
new_pattern_frame (NimExplainer *self, const NimPart *part, const NimOptions *options)
{
  NimFrame *frame = new_strip_frame (self, part, options);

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
            g_strdup (_ ("Two pieces make one value")),
            g_strdup (_ ("A move can leave two pieces. Split their values into 1s, 2s, 4s and so "
                         "on, cross out the pairs, and add up the rest. That’s called the nim-sum, "
                         "written ⊕. For example, 3 ⊕ 1 = 2.")),
            new_pattern_frame (self, part, NULL)),
        part->first_row);
  nim_explain_options (self, part, new_values_frame (self, part));

  /* The period says nothing about a row that is shorter than the size where it starts. */
  if (is_first && part->rows[0] >= nim_explain_find_period (self, part->rule).preperiod)
    explain_period (self, part, NULL);
}

/* Takes @text, and adds why an option above @value makes no difference, if there is one. */
static char *
excuse_higher_options (char *text, const NimOptions *options, guint64 value)
{
  g_autofree char *mex = text;

  for (guint i = 0; options->complete && i < options->list->len; i++) {
    guint64 higher = nim_options_get (options, i)->value;

    if (higher > value)
      /* Translators: a sentence, and two values. */
      return g_strdup_printf (_ ("%s A move up to %s can always be answered by one back to %s."),
                              mex, NIM_NUMBER (higher), NIM_NUMBER (value));
  }

  return g_steal_pointer (&mex);
}

static void
explain_row (NimExplainer *self, const NimPart *part, gboolean is_first)
{
  guint64 value = g_array_index (self->analysis->values, guint64, part->first_row);
  g_autoptr (NimOptions) options =
      nim_options_new_for_part (self->solver, part, NIM_MAX_OPTIONS_NAMED);
  NimFrame *frame = new_strip_frame (self, part, options);
  char *label = NULL;
  char *text = describe_mex (part, options, value, &label);

  if (options->complete)
    nim_explain_light_options (frame->grid, options);
  nim_frame_mark_row (frame, NIM_MARK_FOCUS, part->first_row, label);
  if (is_first && !self->position->misere)
    text = excuse_higher_options (text, options, value);
  nim_explain_add_value (self, part, text, frame);
  if (is_first)
    explain_period (self, part, options);
}

static gboolean
needs_value (const NimPart *part)
{
  return !part->rule->klass->is_nim && nim_part_has_move (part);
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

    if (!needs_value (&position->parts[i]))
      continue;
    /* Translators: a row's letter and its value, as one item of a list. */
    item = g_strdup_printf (_ ("%s counts as %s"), NIM_NAME_OF_ROW (position, row),
                            NIM_NUMBER (nim_frame_get_value (frame, row)));
    nim_list_add (&rows, item);
    if (row < NIM_MAX_ROWS_ON_BOARD)
      nim_frame_mark_part (frame, &position->parts[i], NULL);
  }

  nim_steps_add (
      self->steps, NIM_STEP_PLAIN, "values", g_strdup (_ ("The other values come the same way")),
      /* Translators: %s is a list of values. */
      g_strdup_printf (_ ("Work them out one by one: %s."), nim_list_join (&rows, NIM_LIST_AND)),
      frame);
}

void
nim_explain_values (NimExplainer *self)
{
  const NimPosition *position = self->position;
  const NimRule *last_rule = NULL;
  guint explained = 0;
  gboolean knows_mex = FALSE;

  for (guint i = 0; i < position->n_parts; i++) {
    const NimPart *part = &position->parts[i];
    const NimRule *rule = part->rule;
    gboolean is_first = last_rule == NULL || nim_rule_compare (rule, last_rule) != 0;

    if (!needs_value (part))
      continue;
    if (explained++ == MAX_ROWS_EXPLAINED) {
      explain_other_rows (self, i);
      return;
    }
    if (!knows_mex && nim_explain_needs_mex (self, part)) {
      explain_mex (self, part);
      knows_mex = TRUE;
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
