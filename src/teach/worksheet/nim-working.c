#include "teach/worksheet/nim-working.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain.h"
#include "frame/nim-xray.h"
#include "game/nim-sites.h"

#define MAX_TERMS 12U

/* The start of a strip, as far as it has no gap. */
static void
add_values (GString *working, const NimGrid *strip)
{
  g_autoptr (GString) values = g_string_new (NULL);
  g_autofree char *sentence = NULL;

  for (guint i = 0; i < strip->n_columns && strip->sizes[i] == i; i++)
    nim_append_item (values, ", ", strip->cells[i].text);

  /* Translators: %s is a list of numbers. */
  sentence = g_strdup_printf (_ ("From size 0 up, the values are %s."), values->str);
  nim_append_item (working, " ", sentence);
}

/* Such as "3 ⊕ 4 ⊕ 5 = 2." Returns FALSE where that would be too long, or no sum at all. */
static gboolean
add_sum (GString *working, const NimFrame *frame)
{
  const NimPosition *position = frame->position;
  g_autoptr (GString) sum = g_string_new (NULL);

  if (position->n_parts < 2 || position->n_parts > MAX_TERMS || !nim_frame_shows_sum (frame))
    return FALSE;

  for (guint i = 0; i < position->n_parts; i++)
    nim_append_item (sum, " ⊕ ",
                     NIM_NUMBER (nim_frame_get_value (frame, position->parts[i].first_row)));
  g_string_append_printf (sum, " = %s.", NIM_NUMBER (nim_frame_get_sum (frame)));
  nim_append_item (working, "\n", sum->str);
  return TRUE;
}

/* The key has one line for the step that finds a row's target. */
static void
add_target (GString *working, const NimFrame *frame, guint row)
{
  guint64 value = nim_frame_get_value (frame, row);
  guint64 sum = nim_frame_get_sum (frame);
  g_autofree char *line = g_strdup_printf (
      /* Translators: a row's letter, its value, the nim-sum, and the value that it needs. */
      _ ("Row %s can cancel it by going to the value %s ⊕ %s = %s."),
      NIM_NAME_OF_ROW (frame->position, row), NIM_NUMBER (value), NIM_NUMBER (sum),
      NIM_NUMBER (value ^ sum));

  nim_append_item (working, "\n", line);
}

/* Whether the key leaves @step out, because its table or its list of moves shows the same, or
 * because the question did not ask for it. */
static gboolean
is_routine (NimWorkingGoal goal, const NimStep *step, gboolean by_nim_sum)
{
  NimStepKind kind = step->kind;
  gboolean asks_number = goal == NIM_WORKING_VALUE;

  if (goal == NIM_WORKING_PERIOD)
    return kind != NIM_STEP_PERIOD;
  if (kind == NIM_STEP_REVEAL)
    return step->frame->xray->hidden == NULL;
  if (kind == NIM_STEP_FAIRNESS || kind == NIM_STEP_CARRY ||
      (kind == NIM_STEP_AIM && step->frame->xray == NULL &&
       nim_sites_are_in (step->frame->position)))
    return TRUE;

  return kind == NIM_STEP_WINNING_MOVES || kind == NIM_STEP_AFTER || kind == NIM_STEP_PERIOD ||
         kind == NIM_STEP_SHORTER_ROWS || (kind == NIM_STEP_COLUMNS && by_nim_sum) ||
         ((kind == NIM_STEP_AIM || kind == NIM_STEP_TRY) && (by_nim_sum || asks_number)) ||
         ((kind == NIM_STEP_TARGET || kind == NIM_STEP_VERDICT) && asks_number);
}

/* How well @frame shows where the answer comes from: a sum by its digits, a board by the rows that
 * it hides, and any other game by its own grid. */
static guint
rate_frame (const NimFrame *frame)
{
  if (nim_xray_get_rows (frame) != frame)
    return 1 + frame->xray->hidden->table;
  if (frame->position->n_parts > 1)
    return frame->table;
  return frame->grid != NULL ? 2 : frame->table != NIM_TABLE_NONE;
}

static void
add_step (GString *working, const NimStep *step)
{
  const NimFrame *frame = nim_xray_get_rows (step->frame);
  /* Translators: makes a sentence of a title such as "Row A has the value 1". */
  g_autofree char *title = g_strdup_printf (_ ("%s."), step->title);

  if (step->kind == NIM_STEP_TARGET && nim_frame_shows_sum (frame)) {
    add_target (working, frame, step->row);
    return;
  }

  if (step->kind != NIM_STEP_SUM || !add_sum (working, frame))
    nim_append_item (working, "\n", title);
  if (step->kind == NIM_STEP_VALUE && nim_frame_has_grid (frame, NIM_GRID_STRIP) &&
      frame->position->n_parts > 1)
    add_values (working, frame->grid);
  nim_append_item (working, " ", step->text);

  /* The key has no room for each row's sheet of options, whose caption sums it up. */
  if (step->kind == NIM_STEP_VALUE && nim_frame_has_grid (frame, NIM_GRID_SHEET) &&
      frame->grid->caption != NULL && frame->position->n_parts > 1) {
    /* Translators: makes a sentence of a caption such as "mex{0, 1} = 2". */
    g_autofree char *caption = g_strdup_printf (_ ("%s."), frame->grid->caption);

    nim_append_item (working, " ", caption);
  }
}

/* Gives @frame a copy of @xray in which the matches lie in plain rows. */
static void
unbundle_hidden_rows (NimFrame *frame, const NimXray *xray)
{
  g_autoptr (NimFrame) rows = nim_frame_copy (xray->hidden);

  rows->bundled = FALSE;
  g_array_append_vals (nim_xray_attach (frame, rows, xray->ties)->values, xray->values->data,
                       xray->values->len);
}

char *
nim_working_dup_text (NimSolver *solver, const NimAnalysis *analysis, NimWorkingGoal goal,
                      NimFrame **picture)
{
  g_autoptr (GPtrArray) steps = goal == NIM_WORKING_MOVES
                                    ? nim_explain_dup_steps (solver, analysis)
                                    : nim_explain_dup_value_steps (solver, analysis);
  g_autoptr (NimFrame) bare = nim_frame_new (analysis->position);
  gboolean by_nim_sum = nim_steps_find (steps, NIM_STEP_SUM, NULL);
  guint first_moves = G_MAXUINT;
  GString *working = g_string_new (NULL);
  const NimFrame *frame = bare;

  nim_steps_find (steps, NIM_STEP_WINNING_MOVES, &first_moves);
  for (guint i = 0; i < steps->len; i++) {
    const NimStep *step = steps->pdata[i];
    gboolean routine = is_routine (goal, step, by_nim_sum);

    if ((!routine || i == first_moves) && step->frame->position == analysis->position &&
        rate_frame (step->frame) >= rate_frame (frame))
      frame = step->frame;
    if (!routine)
      add_step (working, step);
  }

  *picture = nim_frame_copy (frame);
  (*picture)->bundled = FALSE;
  if (nim_xray_get_rows (frame)->bundled && frame->xray != NULL)
    unbundle_hidden_rows (*picture, frame->xray);
  return g_string_free (working, FALSE);
}
