/* The table of values and binary digits beside the rows, and its words. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain-private.h"
#include "explain/nim-hidden-game.h"
#include "game/nim-sites.h"
#include "solver/nim-misere.h"

static void
finish_table (NimFrame *frame, GArray *values)
{
  nim_frame_set_table (frame, NIM_TABLE_DIGITS, values);
  frame->summed = G_MAXUINT64;
}

NimFrame *
nim_explain_new_table_frame (const NimAnalysis *analysis)
{
  NimFrame *frame = nim_frame_new (analysis->position);

  finish_table (frame, analysis->values);
  return frame;
}

NimFrame *
nim_explain_new_values_frame (NimExplainer *self, guint n_parts)
{
  NimFrame *frame = nim_frame_new (self->position);
  g_autoptr (GArray) values = g_array_copy (self->analysis->values);

  for (guint i = n_parts; i < self->position->n_parts; i++) {
    const NimPart *part = &self->position->parts[i];

    if (!part->rule->klass->is_nim)
      g_array_index (values, guint64, part->first_row) = NIM_NO_VALUE;
  }
  nim_frame_set_table (frame, NIM_TABLE_VALUES, values);
  return frame;
}

void
nim_explain_show_values (NimExplainer *self, NimFrame *frame)
{
  g_autoptr (GArray) values = nim_solver_dup_values (self->solver, frame->position);

  if (values != NULL)
    nim_frame_set_table (frame, NIM_TABLE_VALUES, values);
}

static gboolean
shows_endgame (const NimFrame *table)
{
  return table->position->misere && nim_misere_count_values (table->values).long_rows <= 1;
}

static char *
dup_endgame_caption (const NimPosition *position)
{
  return g_strdup (nim_explain_has_only_nim (position)
                       ? _ ("Endgame: leave an odd number of single matches")
                       : _ ("Endgame: leave an odd number of 1s"));
}

void
nim_explain_show_sum (NimExplainer *self, NimFrame *frame)
{
  nim_explain_show_values (self, frame);
  if (frame->values == NULL)
    return;

  finish_table (frame, frame->values);
  if (shows_endgame (frame))
    frame->caption = dup_endgame_caption (frame->position);
}

/* A row that @move splits keeps one line of the table, with the nim-sum of its pieces. */
static gboolean
show_values_after (NimSolver *solver, NimFrame *frame, const NimMove *move)
{
  const NimPart *part = &frame->position->parts[move->part];
  guint64 value = nim_solver_get_value_after (solver, part, move);
  g_autoptr (GArray) values = g_array_copy (frame->values);

  if (value == NIM_NO_VALUE)
    return FALSE;

  nim_frame_mark_row (frame, NIM_MARK_NOTE, part->first_row, NULL)->flipped =
      g_array_index (values, guint64, part->first_row) ^ value;
  g_array_index (values, guint64, part->first_row) = value;
  finish_table (frame, values);
  return TRUE;
}

/* Shows the rows that the boards of @frame hide, with the table that @frame has. @move changes the
 * value of one of them, and @before has the values without it. */
static void
add_hidden_table (NimSolver *solver, NimFrame *frame, const GArray *before, const NimMove *move)
{
  g_autoptr (NimHiddenGame) game = nim_hidden_game_new (frame->position, before);
  g_autoptr (NimFrame) rows = nim_frame_new (game->position);
  g_autoptr (GArray) values = nim_solver_dup_values (solver, game->position);

  if (values == NULL)
    return;

  finish_table (rows, values);
  if (move != NULL) {
    guint row = nim_position_get_part (game->position,
                                       nim_hidden_game_find_row (game, frame->position, move))
                    ->first_row;
    guint64 change = nim_frame_get_sum (rows) ^ nim_frame_get_sum (frame);

    nim_frame_mark_row (rows, NIM_MARK_NOTE, row, NULL)->flipped = change;
    g_array_index (values, guint64, row) ^= change;
    finish_table (rows, values);
  }
  rows->caption = g_strdup (frame->caption);
  nim_hidden_game_show (game, frame, rows);
}

gboolean
nim_explain_add_table (NimSolver *solver, NimFrame *frame, const NimMove *move)
{
  g_autoptr (GArray) values = nim_position_find_theory (frame->position) == NULL
                                  ? nim_solver_dup_values (solver, frame->position)
                                  : NULL;
  g_autoptr (NimPosition) shown = NULL;

  if (values == NULL)
    return FALSE;

  /* First as it is now, so that the table does not narrow under the pointer. */
  finish_table (frame, values);
  if (move != NULL && !show_values_after (solver, frame, move))
    return FALSE;

  shown = move != NULL ? nim_move_dup_result (move, frame->position)
                       : nim_position_ref (frame->position);
  if (shows_endgame (frame) && !nim_position_is_over (shown))
    frame->caption = dup_endgame_caption (shown);
  else if (move != NULL)
    frame->caption = g_strdup (_ ("After this move"));

  if (nim_sites_are_in (frame->position) && !frame->position->misere)
    add_hidden_table (solver, frame, values, move);
  return TRUE;
}

gboolean
nim_explain_illustrate (NimSolver *solver, NimFrame *frame, const NimMove *move)
{
  const NimPart *part = nim_position_find_theory (frame->position);
  g_autoptr (NimPosition) after = NULL;

  if (part == NULL)
    return nim_explain_add_table (solver, frame, move);

  if (move != NULL) {
    after = nim_move_dup_result (move, frame->position);
    part = &after->parts[move->part];
    frame->caption = g_strdup (_ ("After this move"));
  }
  part->rule->klass->theory->illustrate (frame, part);
  return TRUE;
}

gboolean
nim_explain_has_strip (const NimPosition *position)
{
  NimRule *rule = position->parts[0].rule;

  return position->n_parts == 1 && !rule->klass->is_nim && !rule->klass->rows_form_one_game &&
         !nim_rule_splits (rule);
}

/* Values don't say who wins in misère play, so there the strip has only the traps. */
static NimGrid *
new_live_strip (NimSolver *solver, const NimAnalysis *analysis)
{
  NimExplainer self = { solver, analysis, analysis->position };
  const NimPart *part = &self.position->parts[0];
  g_autoptr (NimOptions) options = nim_options_new_for_part (solver, part, NIM_MAX_OPTIONS_NAMED);
  NimGrid *strip = nim_explain_new_strip (&self, part, options, self.position->misere);

  if (options->complete)
    nim_explain_light_options (strip, options);
  return strip;
}

NimFrame *
nim_explain_new_live_table (NimSolver *solver, const NimAnalysis *analysis)
{
  g_autoptr (NimFrame) frame = nim_frame_new (analysis->position);

  if (nim_explain_has_strip (analysis->position) && analysis->values != NULL)
    frame->grid = new_live_strip (solver, analysis);
  else if (!nim_explain_illustrate (solver, frame, NULL))
    return NULL;
  return g_steal_pointer (&frame);
}

static char *
dup_sum_words (const NimFrame *table, gboolean after_move)
{
  const char *sum = NIM_NUMBER (nim_frame_get_sum (table));
  g_autofree char *words = NULL;

  if (shows_endgame (table))
    words = g_strdup (
        _ ("What doesn’t pair off is called the nim-sum, but so near the end it can mislead you."));
  else if (after_move)
    /* Translators: the placeholder is a value, such as 5. */
    words = g_strdup_printf (_ ("After this move the nim-sum is %s."), sum);
  else
    words = g_strdup_printf (
        /* Translators: the placeholder is a value, such as 5. */
        _ ("What doesn’t pair off in the columns is called the nim-sum. Here it’s %s."), sum);

  if (after_move || nim_position_is_plain_nim (table->position))
    return g_steal_pointer (&words);
  if (nim_position_is_plain_nim (nim_xray_get_rows (table)->position))
    return g_strjoin (" ", _ ("This game plays like these rows of matches."), words, NULL);
  return g_strjoin (" ", _ ("Each row plays like a Nim row of some size, called its value."), words,
                    NULL);
}

char *
nim_explain_dup_table_words (const NimFrame *table, gboolean after_move)
{
  if (table->grid == NULL || table->grid->kind != NIM_GRID_STRIP)
    return dup_sum_words (table, after_move);
  if (table->grid->of_outcomes)
    return g_strdup (_ ("The round sizes are traps: whoever has to move from one loses."));
  return g_strdup (_ ("Each size has a number, called its value, and the 0s are the traps. Explain "
                      "now shows where the values come from."));
}
