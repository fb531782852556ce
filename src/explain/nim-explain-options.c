/* Explains the value of a game whose options are not single rows: pairs of rows where a row splits,
 * or whole games where several rows form one. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain-private.h"

/* With more options than this, the sheet has one for each value below the mex. */
#define MAX_OPTIONS_SHOWN 12U
/* Longer numbers are written by their distance from the row's size. */
#define LONGEST_SIZE_IN_FULL 9999

typedef struct {
  NimExplainer *explainer;
  const NimPart *part;
  NimDiagram *sheet;
  guint64 values; /* Those on the sheet that are below 64, as bits. */
} Options;

static char *
write_size (guint64 size, guint64 whole)
{
  return size <= LONGEST_SIZE_IN_FULL || size < whole / 2
             ? g_strdup (NIM_NUMBER (size))
             : g_strconcat ("n−", NIM_NUMBER (whole - size), NULL);
}

/* "2, 5" for the pieces of a row, and "(2, 5)" for the rows of one game. */
static char *
write_pieces (const NimPosition *pieces, const NimPart *part)
{
  g_auto (NimList) sizes = { 0 };

  for (guint row = 0; row < pieces->n_rows; row++) {
    g_autofree char *size = part->n_rows == 1 ? write_size (pieces->rows[row], part->rows[0])
                                              : g_strdup (NIM_NUMBER (pieces->rows[row]));

    nim_list_add (&sizes, size);
  }

  return nim_list_join (&sizes, NIM_LIST_COMMA);
}

static gboolean
add_option (const NimMove *move, gpointer data)
{
  Options *self = data;
  NimSolver *solver = self->explainer->solver;
  g_autoptr (NimPosition) pieces = nim_move_apply_to_part (move, self->part);
  g_autofree char *sizes = write_pieces (pieces, self->part);
  guint64 first = nim_solver_get_value (solver, &pieces->parts[0]);
  guint64 value = nim_solver_get_value_after (solver, self->part, move);
  g_autofree char *values =
      pieces->n_parts > 1 ? g_strconcat (NIM_NUMBER (first), "⊕", NIM_NUMBER (first ^ value), NULL)
                          : g_strdup (NIM_NUMBER (value));

  if (value != NIM_NO_VALUE) {
    nim_diagram_add_column (self->sheet, (const char *[]){ sizes, values, NIM_NUMBER (value) },
                            FALSE);
    self->values |= value < 64 ? nim_bit ((guint) value) : 0;
  }

  return FALSE;
}

/* Returns FALSE, and adds none, if they are too many. */
static gboolean
add_all_options (Options *self, guint index)
{
  const NimRuleClass *klass = self->part->rule->klass;
  g_autoptr (NimMove) move = nim_move_new (self->explainer->analysis->position, index);

  for (guint count = 0; klass->next_move (self->part, move);) {
    if (++count > MAX_OPTIONS_SHOWN)
      return FALSE;
  }
  for (move->n_cuts = 0; klass->next_move (self->part, move);)
    add_option (move, self);

  return TRUE;
}

static char *
write_mex (const Options *self, guint64 value)
{
  g_autoptr (GString) set = g_string_new (NULL);

  for (guint member = 0; member < 64; member++) {
    if ((self->values & nim_bit (member)) != 0)
      g_string_append_printf (set, "%s%u", set->len > 0 ? ", " : "", member);
  }

  return g_strdup_printf ("mex{%s} = %s", set->str, NIM_NUMBER (value));
}

/* NULL if there is no option to show. */
static NimDiagram *
new_sheet (NimExplainer *explainer, guint index, guint64 value)
{
  const NimPosition *position = explainer->analysis->position;
  const NimPart *part = &position->parts[index];
  gboolean splits = nim_rule_splits (part->rule);
  g_autoptr (NimDiagram) sheet = nim_diagram_new_sheet ((const char *[]){
      /* Translators: these head the lines of a table of what each move leaves. */
      _ ("leaves"), splits ? _ ("values") : _ ("value"), splits ? _ ("nim-sum") : NULL, NULL });
  Options self = { explainer, part, sheet, 0 };

  if (add_all_options (&self, index)) {
    sheet->caption = write_mex (&self, value);
  } else {
    for (guint64 lower = 0; lower < MIN (value, MAX_OPTIONS_SHOWN); lower++)
      nim_solver_list_moves_to (explainer->solver, position, index, lower, add_option, &self);
    sheet->caption = g_strdup_printf (
        part->n_rows == 1 && part->rows[0] > LONGEST_SIZE_IN_FULL
            /* Translators: the placeholder is a value, such as 5. */
            ? _ ("n is the row’s size. Some move reaches each value below %1$s, and none reaches "
                 "%1$s")
            /* Translators: the placeholder is a value, such as 5. */
            : _ ("Some move reaches each value below %1$s, and none reaches %1$s"),
        NIM_NUMBER (value));
  }

  return sheet->lit->len > 1 ? g_steal_pointer (&sheet) : NULL;
}

static char *
describe_value (const NimPart *part, guint64 value)
{
  const NimRuleTheory *theory = part->rule->klass->theory;

  if (!nim_part_has_move (part))
    return g_strdup (_ ("No move is possible here, so this counts as an empty Nim row."));
  if (theory != NULL && theory->valuing != NULL)
    return g_strdup (_ (theory->valuing));
  if (theory != NULL && value == 0)
    return g_strdup (_ ("By itself this game is lost for the player to move, as its own theory "
                        "shows. A lost game counts as an empty Nim row."));
  if (nim_rule_splits (part->rule))
    return g_strdup_printf (
        /* Translators: the placeholder is a value, such as 5. */
        _ ("Two pieces are two games, so their values add by the nim-sum. The smallest number that "
           "no move gives (the mex) is %1$s, so this row counts as a Nim row of %1$s."),
        NIM_NUMBER (value));

  return g_strdup_printf (
      /* Translators: the placeholder is a value, such as 5. */
      _ ("This game has one value as a whole. The smallest value that no move reaches (the mex) is "
         "%1$s, so it counts as a Nim row of %1$s."),
      NIM_NUMBER (value));
}

void
nim_explain_options (NimExplainer *self, guint index, NimFrame *frame)
{
  const NimPart *part = &frame->position->parts[index];
  const NimRuleTheory *theory = part->rule->klass->theory;
  guint64 value = nim_frame_get_value (frame, part->first_row);
  g_autofree char *name = nim_part_dup_name (part);

  if (theory == NULL || (theory->valuing == NULL && value > 0))
    frame->diagram = new_sheet (self, index, value);
  /* Translators: the placeholder is a value, such as 5. */
  nim_frame_mark_part (frame, part, g_strdup_printf (_ ("value %s"), NIM_GROUPED (value)));
  nim_step_set_row (
      nim_steps_add (
          self->steps, NIM_STEP_VALUE, "value",
          part->n_rows == 1
              /* Translators: a row's letter, and a number. */
              ? g_strdup_printf (_ ("Row %s has the value %s"), NIM_ROW_NAME (part->first_row),
                                 NIM_NUMBER (value))
              /* Translators: the first %s is like "rows A and B". */
              : g_strdup_printf (_ ("The game in %s has the value %s"), name, NIM_NUMBER (value)),
          describe_value (part, value), frame),
      part->first_row);
}
