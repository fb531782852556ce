/* What is said around the usual working when the last move loses. */

#include <glib/gi18n.h>

#include "explain/nim-explain-private.h"
#include "solver/nim-misere.h"

#define LONGEST_ROW_IN_EXAMPLE 5U

gboolean
nim_explain_has_only_nim (const NimPosition *position)
{
  NimMisereCount count;

  return nim_misere_count (position, &count);
}

gboolean
nim_explain_is_endgame (const NimAnalysis *analysis)
{
  return analysis->method == NIM_METHOD_MISERE_NIM &&
         nim_misere_count_values (analysis->values).long_rows <= 1;
}

void
nim_explain_misere_opening (NimExplainer *self)
{
  NimPosition *position = self->position;
  NimFrame *frame;

  if (!nim_explain_has_only_nim (position)) {
    nim_steps_add (
        self->steps, NIM_STEP_PLAIN, "misere",
        g_strdup (_ ("Find the values as if the last move won")),
        g_strdup (_ (
            "Under these rules, a row of value 0 that still has a move can always go to 1. That’s "
            "enough to play the values like Nim rows, right to the end (Ferguson’s theorem).")),
        nim_explain_new_values_frame (self, 0));
    return;
  }

  frame = nim_frame_new (position);
  for (guint row = 0; row < MIN (position->n_rows, NIM_MAX_ROWS_ON_BOARD); row++) {
    if (g_array_index (self->analysis->values, guint64, row) > 1)
      nim_frame_mark_row (frame, NIM_MARK_FOCUS, row, NULL);
  }
  nim_steps_add (
      self->steps, NIM_STEP_PLAIN, "misere", g_strdup (_ ("Play as usual for now")),
      g_strdup (_ ("The last match loses, but that only matters near the end. While two or more "
                   "rows have more than one match, the same moves win as in ordinary Nim.")),
      frame);
}

/* An endgame that this game of Nim could come to, with its winning move. */
static NimFrame *
new_example_frame (const NimPosition *position)
{
  g_autofree NimPart *parts = g_memdup2 (position->parts, position->n_parts * sizeof *parts);
  g_autofree guint64 *rows = g_memdup2 (position->rows, position->n_rows * sizeof *rows);
  g_autoptr (NimPosition) example = NULL;
  g_autoptr (NimMove) move = NULL;
  guint long_row = G_MAXUINT;
  guint singles = 0;
  NimFrame *frame;

  for (guint i = position->n_parts; i-- > 0;) {
    guint row = parts[i].first_row;

    parts[i].rows = rows + row;
    if (!parts[i].rule->klass->is_nim || rows[row] == 0)
      continue;
    if (long_row == G_MAXUINT && rows[row] > 1)
      long_row = row;
    else
      singles++;
    rows[row] = MIN (rows[row], row == long_row ? LONGEST_ROW_IN_EXAMPLE : 1);
  }

  example = nim_position_new_placed (parts, position->n_parts, TRUE);
  move = nim_move_new_take (example, long_row, rows[long_row] - (1 - singles % 2));
  frame = nim_frame_new (example);
  nim_explain_count_singles (frame);
  nim_frame_mark_cuts (frame, NIM_MARK_CHOSEN, move, NIM_PHRASE_ORDER);
  return frame;
}

NimStep *
nim_explain_new_endgame_step (NimExplainer *self)
{
  char *title = g_strdup (_ ("Change plan in the endgame"));

  if (nim_explain_has_only_nim (self->position))
    return nim_step_new ("endgame", title,
                         g_strdup (_ ("Whoever keeps leaving traps will get to move when just one "
                                      "row has more than one match, as in this example. The trick "
                                      "then is to leave an odd number of single matches.")),
                         new_example_frame (self->position));

  return nim_step_new (
      "endgame", title,
      g_strdup (_ ("Whoever keeps leaving traps will get to move when just one value is above 1. "
                   "The trick then is to leave an odd number of 1s, and nothing bigger.")),
      nim_frame_ref (((NimStep *) self->steps->pdata[self->steps->len - 1])->frame));
}
