/* A move can change the row and the index of a match. Giving the matches on show their new ids lets
 * each slide to its new place. */

#include "ui/board/nim-board-private.h"

/* Renames @piece for @frame. Returns the row that is to draw it, which until then was @row. */
static guint
follow_piece (NimPiece *piece, const NimFrame *frame, guint row)
{
  NimPiecePlace place = { piece->id.row, piece->id.index };

  if (piece->id.kind != NIM_PIECE_MATCH || piece->is_taken)
    return row;

  /* A match of an earlier position may still be fading away. */
  piece->is_taken = place.row >= frame->before->n_rows ||
                    place.index >= frame->before->rows[place.row] ||
                    !nim_move_track (frame->move, frame->before, frame->position, &place);
  if (piece->is_taken)
    return row;

  piece->id = (NimPieceId){ NIM_PIECE_MATCH, place.row, place.index };
  return place.row;
}

/* The rest of a row that splits gets a widget of its own, so the rows below keep theirs. */
static void
insert_row_after (NimBoard *self, guint row)
{
  NimRow *rest = nim_row_new ();

  gtk_widget_insert_after (GTK_WIDGET (rest), GTK_WIDGET (self), self->rows->pdata[row]);
  g_ptr_array_insert (self->rows, (int) row + 1, rest);
  self->current_row += self->current_row > row ? 1 : 0;
}

void
nim_board_follow_move (NimBoard *self, const NimFrame *frame)
{
  g_autoptr (GPtrArray) starts = g_ptr_array_new ();

  if (frame->move == NULL || !nim_position_equal (frame->before, self->frame->position))
    return;

  while (self->rows->len < frame->position->n_rows)
    insert_row_after (self, frame->move->cuts[0].row);
  while (starts->len < self->rows->len)
    g_ptr_array_add (starts, nim_picture_new ());

  for (guint row = 0; row < self->rows->len; row++) {
    g_autoptr (NimPicture) shown = nim_row_steal_picture (self->rows->pdata[row]);

    for (guint i = 0; i < shown->items->len; i++) {
      NimItem item = *nim_picture_get_item (shown, i);
      guint new_row = item.kind == NIM_ITEM_PIECE ? follow_piece (&item.piece, frame, row) : row;

      nim_picture_append (starts->pdata[new_row], &item);
    }
  }
  for (guint row = 0; row < self->rows->len; row++)
    nim_row_start_from (self->rows->pdata[row], starts->pdata[row]);
}
