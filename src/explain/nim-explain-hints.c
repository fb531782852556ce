/* Hints, each of which gives away a little more than the one before. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain-private.h"
#include "solver/nim-misere.h"

/* The idea behind the move: a column of the table, the game's own theory, or the misère endgame. A
 * search has none. */
static void
add_idea (GPtrArray *hints, const NimAnalysis *analysis)
{
  g_autofree char *name = NULL;
  g_autofree char *power = NULL;
  NimMisereCount count;
  NimFrame *frame;
  guint column;

  if (analysis->method == NIM_METHOD_SEARCH)
    return;

  if (analysis->method == NIM_METHOD_THEORY) {
    const NimRuleTheory *theory = analysis->deciding->rule->klass->theory;

    frame = nim_frame_new (analysis->position);
    theory->illustrate (frame, analysis->deciding);
    nim_steps_add (hints, NIM_STEP_PLAIN, "hint-theory", g_strdup (_ (theory->aim)),
                   g_strdup (_ (theory->hint)), frame);
    return;
  }

  if (analysis->position->misere && nim_misere_count (analysis->position, &count) &&
      count.long_rows < 2) {
    nim_steps_add (hints, NIM_STEP_PLAIN, "hint-endgame", g_strdup (_ ("Count the single matches")),
                   g_strdup (_ ("The last match loses, so leave an odd number of rows of one "
                                "match, and nothing else.")),
                   nim_frame_new (analysis->position));
    return;
  }

  frame = nim_explain_new_table_frame (analysis);
  column = nim_count_digits (nim_frame_get_sum (frame)) - 1;
  frame->focus = nim_bit (column);
  name = nim_dup_column_name (column);
  power = nim_dup_power (column);
  nim_steps_add (
      hints, NIM_STEP_PLAIN, "hint-column",
      /* Translators: %s is like "4s". */
      g_strdup_printf (_ ("Look at the %s column"), name),
      g_strdup_printf (nim_position_is_plain_nim (analysis->position)
                           /* Translators: %s is a number of matches. */
                           ? _ ("The table splits each row into bundles of 1, 2, 4 and so on. "
                                "A bundle of %s has no partner. Leave every column even.")
                           /* Translators: %s is a number of matches. */
                           : _ ("The table splits each value into bundles of 1, 2, 4 and so on. "
                                "A bundle of %s has no partner. Leave every column even."),
                       power),
      frame);
}

static void
add_rows (GPtrArray *hints, const NimMove *move, const NimPosition *position)
{
  NimFrame *frame = nim_frame_copy (((NimStep *) hints->pdata[hints->len - 1])->frame);
  g_auto (NimList) rows = { 0 };

  for (guint i = 0; i < move->n_cuts; i++) {
    nim_frame_mark_row (frame, NIM_MARK_FOCUS, move->cuts[i].row, NULL);
    nim_list_add (&rows, NIM_NAME_OF_ROW (position, move->cuts[i].row));
  }

  nim_steps_add (
      hints, NIM_STEP_PLAIN, "hint-row",
      /* Translators: %s is a row's letter. */
      g_strdup_printf (move->n_cuts == 1 ? _ ("Play in row %s")
                                         /* Translators: %s is like "A and C". */
                                         : _ ("Play in rows %s"),
                       nim_list_join (&rows, NIM_LIST_AND)),
      g_strdup (nim_rule_splits (position->parts[move->part].rule)
                    ? _ ("What is left to find is the place in the row, and what to take there.")
                    : _ ("What is left to find is how many to take.")),
      frame);
}

GPtrArray *
nim_explain_dup_hints (const NimAnalysis *analysis)
{
  GPtrArray *hints = nim_steps_new ();
  const NimMove *move;
  NimFrame *frame;

  if (analysis->winning_moves->len == 0) {
    g_ptr_array_add (hints, nim_explain_dup_winning_step (analysis));
    return hints;
  }

  /* The column hint points at rows that lower their value, so prefer one of those. */
  move = analysis->winning_moves->pdata[0];
  for (guint i = analysis->winning_moves->len; analysis->method == NIM_METHOD_VALUES && i-- > 0;) {
    const NimMove *other = analysis->winning_moves->pdata[i];
    guint64 value =
        g_array_index (analysis->values, guint64, analysis->position->parts[other->part].first_row);

    if ((value ^ analysis->value) < value)
      move = other;
  }

  nim_steps_add (
      hints, NIM_STEP_PLAIN, "hint-verdict", g_strdup (_ ("There is a winning move")),
      g_strdup (_ ("With the right move here, the player to move wins against any defence.")),
      nim_frame_new (analysis->position));
  add_idea (hints, analysis);
  add_rows (hints, move, analysis->position);

  frame = nim_frame_copy (((NimStep *) hints->pdata[hints->len - 2])->frame);
  nim_frame_mark_cuts (frame, NIM_MARK_WINNING, move, NIM_PHRASE_ORDER);
  nim_steps_add (hints, NIM_STEP_PLAIN, "hint-move",
                 nim_move_dup_words (move, analysis->position, NIM_PHRASE_ORDER),
                 g_strdup (_ ("That leaves the other player a lost position.")), frame);

  return hints;
}
