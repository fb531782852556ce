/* Lets the matches of a move be followed into the next frame, where they may be in another row. */

#include "ui/board/nim-board-private.h"

/* Past the end of any row, so that matches with such an index rise and fade. */
#define GONE (2 * NIM_MAX_GATHERED)

void
nim_board_follow_move (NimBoard *self, const NimFrame *frame)
{
  const NimPosition *before = self->frame->position;
  const NimMove *move = frame->move;
  NimRow *row;
  NimRow *rest;
  NimCut cut;
  NimPiecePlace place;

  if (move == NULL || !nim_position_equal (frame->before, before))
    return;

  cut = move->cuts[0];
  rest = row = self->rows->pdata[cut.row];
  place = (NimPiecePlace){ cut.row, cut.kept };
  if (cut.taken > 0 && nim_move_track (move, before, frame->position, &place)) {
    nim_row_pass_matches (row, cut.kept, cut.taken, self->rows->pdata[place.row], place.index);
    return;
  }
  if (nim_cut_count_right (&cut, before) == 0)
    return;

  if (cut.kept > 0) {
    rest = nim_row_new ();
    gtk_widget_insert_after (GTK_WIDGET (rest), GTK_WIDGET (self), GTK_WIDGET (row));
    g_ptr_array_insert (self->rows, (int) cut.row + 1, rest);
    self->current_row += self->current_row > cut.row ? 1 : 0;
  }
  nim_row_pass_matches (row, cut.kept, cut.taken, row, GONE);
  nim_row_pass_matches (row, cut.kept + cut.taken, nim_cut_count_right (&cut, before), rest, 0);
}
