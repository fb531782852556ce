/* Hints, each of which gives away a little more than the one before. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "explain/nim-explain-private.h"
#include "explain/nim-hidden-game.h"
#include "game/nim-sites.h"

static NimStep *
new_rows_hint (const NimMove *move, const NimFrame *picture)
{
  const NimPosition *position = picture->position;
  NimFrame *frame = nim_frame_copy (picture);
  g_auto (NimList) rows = { 0 };

  for (guint i = 0; i < move->n_cuts; i++) {
    nim_frame_mark_row (frame, NIM_MARK_FOCUS, move->cuts[i].row, NULL);
    nim_list_add (&rows, NIM_NAME_OF_ROW (position, move->cuts[i].row));
  }

  return nim_step_new ("hint-row",
                       /* Translators: %s is a row's letter. */
                       g_strdup_printf (move->n_cuts == 1 ? _ ("Play in row %s")
                                                          /* Translators: %s is like "A and C". */
                                                          : _ ("Play in rows %s"),
                                        nim_list_join (&rows, NIM_LIST_AND)),
                       g_strdup (nim_rule_splits (position->parts[move->part].rule)
                                     ? _ ("Now find the right place in the row.")
                                     : _ ("Now work out how many matches.")),
                       frame);
}

/* Points at the hidden row that @move changes; or without those, at the board's own row or piece.
 */
static NimStep *
new_sites_hint (const NimMove *move, const NimFrame *picture)
{
  const NimPart *part = &picture->position->parts[move->part];
  NimFrame *frame = nim_frame_copy (picture);
  g_autoptr (NimFrame) rows = nim_frame_copy (nim_xray_get_rows (picture));
  NimHiddenGame game;
  guint row;

  if (picture->xray == NULL) {
    row = move->cuts[move->n_cuts - 1].row;
    nim_frame_mark_row (frame, NIM_MARK_FOCUS, row, NULL);
    return nim_step_new ("hint-row", nim_sites_dup_pointer (part, row),
                         g_strdup (_ ("Now work out the rest of the move.")), frame);
  }

  game = (NimHiddenGame){ rows->position, picture->xray->ties };
  row = nim_hidden_game_find_row (&game, frame->position, move);
  nim_frame_mark_row (rows, NIM_MARK_FOCUS, row, NULL);
  nim_frame_mark_row (frame, NIM_MARK_FOCUS, move->cuts[move->n_cuts - 1].row, NULL);
  nim_hidden_game_show (&game, frame, rows);
  return nim_step_new (
      "hint-row", g_strdup_printf (_ ("Play in row %s"), NIM_NAME_OF_ROW (rows->position, row)),
      g_strdup (_ ("Work out how many matches to leave there, and find the move on "
                   "the board that does it.")),
      frame);
}

static NimStep *
new_move_hint (const NimMove *move, const NimFrame *picture)
{
  g_autoptr (NimPosition) after = nim_move_dup_result (move, picture->position);
  NimFrame *frame = nim_frame_copy (picture);

  nim_frame_mark_cuts (frame, NIM_MARK_WINNING, move, NIM_PHRASE_ORDER);
  return nim_step_new ("hint-move", nim_move_dup_words (move, frame->position, NIM_PHRASE_ORDER),
                       g_strdup (nim_position_is_over (after)
                                     ? _ ("That’s the last move, so you win.")
                                     : _ ("That leaves your opponent in a trap.")),
                       frame);
}

/* Gives @step the id of a hint, and puts @sentence before its words if one is given. */
static NimStep *
make_hint (NimStep *step, const char *id, const char *sentence)
{
  g_autoptr (NimStep) original = step;

  return nim_step_new (id, g_strdup (step->title),
                       sentence != NULL ? g_strjoin (" ", sentence, step->text, NULL)
                                        : g_strdup (step->text),
                       nim_frame_copy (step->frame));
}

/* Where there is no winning move to point to. In a trap, a player still wants some advice. */
static NimStep *
new_only_hint (const NimAnalysis *analysis)
{
  NimStep *step = nim_explain_dup_winning_step (analysis);

  if (analysis->outcome == NIM_OUTCOME_LOSS && !nim_position_is_over (analysis->position)) {
    g_free (step->text);
    step->text = g_strdup (_ ("This is a trap: whoever has to move from it loses. Keep the game "
                              "going, and give your opponent a chance to slip."));
  }
  return step;
}

GPtrArray *
nim_explain_dup_hints (NimSolver *solver, const NimAnalysis *analysis)
{
  GPtrArray *hints = nim_steps_new ();
  g_autoptr (NimMove) twinning = nim_explain_dup_twinning_move (analysis->position);
  const NimMove *move = twinning != NULL ? twinning : nim_explain_choose_move (analysis);
  const NimPart *lone = nim_position_find_lone_part (analysis->position);
  NimExplainer self;
  NimStep *aim;

  if (move == NULL) {
    g_ptr_array_add (hints, new_only_hint (analysis));
    return hints;
  }

  self = nim_explain_start (solver, analysis);
  if (twinning != NULL)
    self.approach = &nim_approach_twins;
  aim = make_hint (self.approach->new_aim (&self), "hint-aim", _ ("You can win from here."));
  g_ptr_array_add (hints, aim);

  if (self.approach->new_clue != NULL) {
    NimStep *clue = make_hint (self.approach->new_clue (&self), "hint-clue", NULL);

    /* The table is there from the first hint, so that the board stays where it is. */
    if (clue->frame->table != NIM_TABLE_NONE)
      nim_frame_set_table (aim->frame, clue->frame->table, clue->frame->values);
    g_ptr_array_add (hints, clue);
  }
  if (lone == NULL || lone->n_rows > 1)
    g_ptr_array_add (
        hints, (nim_part_has_sites (&self.position->parts[move->part])
                    ? new_sites_hint
                    : new_rows_hint) (move, ((NimStep *) hints->pdata[hints->len - 1])->frame));
  g_ptr_array_add (hints, new_move_hint (move, aim->frame));

  return hints;
}
