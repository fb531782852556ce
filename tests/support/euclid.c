#include "support/euclid.h"

#include "game/nim-move.h"

static gboolean
check (const NimPart *part, const NimMove *move, GError **error)
{
  guint64 other = part->rows[move->cuts[0].row == part->first_row ? 1 : 0];

  if (move->n_cuts == 1 && other > 0 && move->cuts[0].taken % other == 0)
    return nim_move_check_ends (part, move, error);

  g_set_error_literal (error, NIM_ERROR, NIM_ERROR_ILLEGAL_MOVE,
                       "Take a multiple of the other row");
  return FALSE;
}

static gboolean
next_move (const NimPart *part, NimMove *move)
{
  guint64 taken = move->n_cuts > 0 ? move->cuts[0].taken : 0;

  for (guint index = move->n_cuts > 0 ? move->cuts[0].row - part->first_row : 0; index < 2;
       index++, taken = 0) {
    guint64 other = part->rows[1 - index];

    if (other > 0 && taken + other <= part->rows[index]) {
      move->n_cuts = 0;
      nim_move_add_take (move, part, index, taken + other);
      return TRUE;
    }
  }
  return FALSE;
}

const NimRuleClass euclid_rule_class = {
  .keyword = "euclid",
  .rows_form_one_game = TRUE,
  .label = "take a multiple",
  .check = check,
  .next_move = next_move,
};
