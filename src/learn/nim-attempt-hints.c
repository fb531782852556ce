/* Points towards a winning move, in no more theory than the lesson has. */

#include "game/nim-sites.h"
#include "learn/nim-attempt-private.h"

#define FEW_SIZES 4U

gboolean
nim_attempt_hint_at_theory (NimAttempt *self, NimPosition *position)
{
  const NimPart *part = nim_attempt_find_theory (self, position);

  if (nim_sites_are_in (position)) {
    nim_attempt_hint_at_sites (self, position);
    return TRUE;
  }
  if (part == NULL)
    return FALSE;

  nim_attempt_show (self, position, NIM_SHOW_ILLUSTRATION);
  nim_attempt_give_hint (self, "%s", _ (part->rule->klass->theory->hint));
  return TRUE;
}

static void
hint_at_bundles (NimAttempt *self, NimPosition *position, guint row)
{
  guint64 biggest = nim_top_bit (nim_position_xor_sizes (position));
  NimShow show = self->task->spec.show;

  nim_frame_mark_row (
      nim_attempt_show (self, position, show == NIM_SHOW_MATCHES ? NIM_SHOW_BOXES : show),
      NIM_MARK_FOCUS, row, NULL);
  nim_attempt_give_hint (
      self,
      /* Translators: a number of matches, and a row's letter. */
      _ ("The biggest size that’s left over is %s, so take from row %s. Which bundles does that "
         "row need, to give all the others a partner?"),
      NIM_NUMBER (biggest), NIM_ROW_NAME (row));
}

/* Where there are only a few sizes that the one row can be left with, the hint names them. */
static void
hint_at_one_row (NimAttempt *self, const NimPosition *position)
{
  g_auto (NimMoveIter) iter = { .position = position };
  g_auto (NimList) sizes = { 0 };
  gboolean splits = FALSE;

  while (sizes.length <= FEW_SIZES && nim_move_iter_next (&iter)) {
    splits = splits || nim_cut_splits (iter.move->cuts, position);
    nim_list_add (&sizes, NIM_NUMBER (position->rows[0] - iter.move->cuts[0].taken));
  }

  if (!splits && sizes.length > 1 && sizes.length <= FEW_SIZES)
    /* Translators: %s is a list of numbers, like "4 or 3". */
    nim_attempt_give_hint (self, _ ("You can leave %s. Which of those is a trap?"),
                           nim_list_join (&sizes, NIM_LIST_OR));
  else
    nim_attempt_give_hint (self, _ ("Think about the end of the game. How many matches would you "
                                    "hate to be left with? Try to leave your opponent that many."));
}

/* Tells where the winning @move is made, but not how many it takes. */
static void
hint_at_cuts (NimAttempt *self, const NimPosition *position, const NimMove *move)
{
  if (move->n_cuts > 1)
    nim_attempt_give_hint (self, _ ("Take from all the highlighted rows in one move. How many "
                                    "should you leave in each, to set a trap?"));
  else if (nim_cut_splits (move->cuts, position))
    nim_attempt_give_hint (
        self,
        /* Translators: %s is a row's letter. */
        _ ("Split row %s in two. How long should the two pieces be, to set a trap?"),
        NIM_NAME_OF_ROW (position, move->cuts[0].row));
  else if (position->n_rows > 1)
    nim_attempt_give_hint (
        self,
        /* Translators: %s is a row's letter. */
        _ ("Look at row %s. How many matches should you leave in it, to set a trap?"),
        NIM_NAME_OF_ROW (position, move->cuts[0].row));
  else if (move->cuts[0].taken == position->rows[0])
    nim_attempt_give_hint (self, _ ("Can you take the last match right now?"));
  else
    hint_at_one_row (self, position);
}

void
nim_attempt_hint_at_move (NimAttempt *self)
{
  NimPosition *position = self->frame->position;
  g_autoptr (NimMove) move = nim_attempt_find_winning_move (self, position);
  NimFrame *frame = nim_attempt_show (self, position, self->task->spec.show);

  if (nim_sites_are_in (position)) {
    nim_attempt_hint_at_site_move (self);
    return;
  }
  if (nim_attempt_hint_at_theory (self, position))
    return;

  for (guint i = 0; move != NULL && i < move->n_cuts; i++) {
    if (position->n_rows > 1 || nim_cut_splits (move->cuts, position))
      nim_frame_mark_row (frame, NIM_MARK_FOCUS, move->cuts[i].row, NULL);
  }

  if (move != NULL && nim_attempt_goes_by_bundles (self, position))
    hint_at_bundles (self, position, move->cuts[0].row);
  else if (move == NULL)
    nim_attempt_give_hint (
        self, _ ("Try each move on the board. Can you find one that the computer can’t answer?"));
  else
    hint_at_cuts (self, position, move);
}
