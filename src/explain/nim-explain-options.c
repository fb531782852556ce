/* Explains the value of a game whose options are not single rows: pairs of rows where a row splits,
 * or whole games where several rows form one. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain-private.h"

/* With more options than this, the sheet has one for each value below the mex. */
#define MAX_OPTIONS_SHOWN 12U

/* Such as "2, 5", for the pieces of a row or for the rows of one game. */
static char *
write_pieces (const NimPosition *pieces, const NimPart *part)
{
  g_auto (NimList) sizes = { 0 };

  for (guint row = 0; row < pieces->n_rows; row++) {
    g_autofree char *size = part->n_rows == 1 && pieces->rows[row] >= part->rows[0] / 2
                                ? nim_explain_dup_size (pieces->rows[row], part->rows[0])
                                : g_strdup (NIM_NUMBER (pieces->rows[row]));

    nim_list_add (&sizes, size);
  }

  return g_strdup (nim_list_join (&sizes, NIM_LIST_COMMA));
}

static void
fill_column (NimGrid *sheet, guint column, NimSolver *solver, const NimOption *option,
             const NimPart *part)
{
  g_autofree char *sizes = write_pieces (option->result, part);
  guint64 first = nim_solver_get_value (solver, &option->result->parts[0]);
  g_autofree char *values =
      g_strjoin ("⊕", NIM_NUMBER (first),
                 option->result->n_parts > 1 ? NIM_NUMBER (first ^ option->value) : NULL, NULL);

  nim_grid_set_column_heading (sheet, column, sizes);
  if (sheet->n_lines > 1)
    nim_cell_fill (nim_grid_get_cell (sheet, 0, column), values, NIM_CELL_NEUTRAL);
  nim_cell_fill_value (nim_grid_get_cell (sheet, sheet->n_lines - 1, column), option->value);
}

static char *
write_caption (const NimOptions *options, guint64 value)
{
  const NimPosition *position = options->position;
  g_autoptr (GString) set = g_string_new (NULL);
  guint64 reached = 0; /* The values below 64, as bits. */

  if (!options->complete)
    return g_strdup_printf (
        position->n_rows == 1 && position->rows[0] > NIM_LONGEST_SIZE_IN_FULL
            /* Translators: the placeholder is a value, such as 5. */
            ? _ ("n is the row’s size. Some move reaches each value below %1$s, and none reaches "
                 "%1$s")
            /* Translators: the placeholder is a value, such as 5. */
            : _ ("Some move reaches each value below %1$s, and none reaches %1$s"),
        NIM_NUMBER (value));

  for (guint i = 0; i < options->list->len; i++) {
    if (nim_options_get (options, i)->value < 64)
      reached |= nim_bit ((guint) nim_options_get (options, i)->value);
  }
  for (guint member = 0; member < 64; member++) {
    if ((reached & nim_bit (member)) != 0)
      nim_append_item (set, ", ", NIM_NUMBER (member));
  }

  return g_strdup_printf ("mex{%s} = %s", set->str, NIM_NUMBER (value));
}

/* Every option of @part whose value is known, or else one for each of the first values. */
static NimOptions *
list_options (NimSolver *solver, const NimPart *part, guint64 value)
{
  NimOptions *options = nim_options_new_for_part (solver, part, MAX_OPTIONS_SHOWN);

  if (!options->complete) {
    g_array_set_size (options->list, 0);
    for (guint64 lower = 0; lower < MIN (value, MAX_OPTIONS_SHOWN); lower++)
      nim_options_add_examples (options, solver, lower, 1);
  }
  for (guint i = options->list->len; i-- > 0;) {
    if (nim_options_get (options, i)->value == NIM_NO_VALUE)
      g_array_remove_index (options->list, i);
  }

  return options;
}

/* NULL if there is no option to show. */
static NimGrid *
new_sheet (NimSolver *solver, const NimPart *part, guint64 value)
{
  g_autoptr (NimOptions) options = list_options (solver, part, value);
  gboolean splits = nim_rule_splits (part->rule);
  NimGrid *sheet;

  if (options->list->len == 0)
    return NULL;

  /* Translators: these head the lines of a table of what each move leaves. */
  sheet = nim_grid_new (NIM_GRID_SHEET, splits ? 2 : 1, options->list->len, _ ("leaves"));
  nim_grid_set_line_heading (sheet, 0, splits ? _ ("values") : _ ("value"));
  if (splits)
    nim_grid_set_line_heading (sheet, 1, _ ("nim-sum"));
  for (guint i = 0; i < options->list->len; i++)
    fill_column (sheet, i, solver, nim_options_get (options, i), part);
  sheet->caption = write_caption (options, value);

  return sheet;
}

static char *
describe_value (const NimPart *part, guint64 value)
{
  const NimRuleTheory *theory = part->rule->klass->theory;

  if (theory != NULL && theory->valuing != NULL)
    return g_strdup (_ (theory->valuing));
  if (theory != NULL && value == 0)
    return g_strdup (_ (
        "Played by itself, this game would be a trap. That makes it as good as an empty Nim row."));
  if (nim_rule_splits (part->rule))
    return g_strdup_printf (
        /* Translators: the placeholder is a value, such as 5. */
        _ ("Go through what each move leaves. The first number that no move gives is %1$s, so this "
           "row plays like a Nim row of %1$s."),
        NIM_NUMBER (value));

  return g_strdup_printf (
      /* Translators: the placeholder is a value, such as 5. */
      _ ("This whole game has one value. The first number that no move gives is %1$s, so it plays "
         "like a Nim row of %1$s."),
      NIM_NUMBER (value));
}

void
nim_explain_add_value (NimExplainer *self, const NimPart *part, char *text, NimFrame *frame)
{
  const char *value = NIM_NUMBER (nim_frame_get_value (frame, part->first_row));
  g_autofree char *name = nim_part_dup_name (part);
  char *title = part->n_rows == 1
                    /* Translators: a row's letter, and a number. */
                    ? g_strdup_printf (_ ("Row %s has the value %s"),
                                       NIM_PART_ROW_NAME (part, part->first_row), value)
                    /* Translators: the first %s is like "rows A and B". */
                    : g_strdup_printf (_ ("The game in %s has the value %s"), name, value);

  nim_step_set_row (nim_steps_add (self->steps, NIM_STEP_VALUE, "value", title, text, frame),
                    part->first_row);
}

gboolean
nim_explain_needs_mex (NimExplainer *self, const NimPart *part)
{
  const NimRuleTheory *theory = part->rule->klass->theory;

  return theory == NULL || (theory->valuing == NULL &&
                            g_array_index (self->analysis->values, guint64, part->first_row) > 0);
}

void
nim_explain_options (NimExplainer *self, const NimPart *part, NimFrame *frame)
{
  guint64 value = nim_frame_get_value (frame, part->first_row);

  if (nim_explain_needs_mex (self, part))
    frame->grid = new_sheet (self->solver, part, value);
  /* Translators: the placeholder is a value, such as 5. */
  nim_frame_mark_part (frame, part, g_strdup_printf (_ ("value %s"), NIM_GROUPED (value)));
  nim_explain_add_value (self, part, describe_value (part, value), frame);
}
