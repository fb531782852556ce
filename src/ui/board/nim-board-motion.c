/* A match may belong to another row in the next position, as when its row splits or is joined
 * again. Handing the matches on show to their new rows lets each stay where it is, or slide. */

#include "ui/board/nim-board-private.h"

/* The row of @position in which the match @id would lie; or NIM_NO_ROW if it has no such line. */
static guint
find_row (const NimPosition *position, NimPieceId id)
{
  guint found = NIM_NO_ROW;

  for (guint row = 0; row < position->n_rows; row++) {
    NimPieceId first = nim_row_shape_identify (position, row, 0);

    if (first.row == id.row && (found == NIM_NO_ROW || first.index <= id.index))
      found = row;
  }

  return found;
}

/* Marks @piece, which is in @row, as taken by the frame's move, or gives it the id of the place to
 * which that move carries it. */
static void
follow_move (NimPiece *piece, const NimFrame *frame, guint row)
{
  NimPiecePlace place = { row,
                          piece->id.index - nim_row_shape_identify (frame->before, row, 0).index };

  /* A match of an earlier position may still be fading away. */
  piece->is_taken = place.index >= frame->before->rows[row] ||
                    !nim_move_track (frame->move, frame->before, frame->position, &place);
  if (!piece->is_taken)
    piece->id = nim_row_shape_identify (frame->position, place.row, place.index);
}

/* Shares what @row shows among @starts, which has a picture for each row of @frame. */
static void
hand_over (NimBoard *self, guint row, const NimFrame *frame, gboolean by_move, GPtrArray *starts)
{
  g_autoptr (NimPicture) shown = nim_row_steal_picture (self->rows->pdata[row]);
  NimPieceId line = nim_row_shape_identify (self->frame->position, row, 0);
  guint heir = find_row (frame->position, line);

  for (guint i = 0; heir != NIM_NO_ROW && i < shown->items->len; i++) {
    NimItem item = *nim_picture_get_item (shown, i);
    guint owner = heir;

    if (item.kind == NIM_ITEM_PIECE && item.piece.id.kind == NIM_PIECE_MATCH &&
        !item.piece.is_taken) {
      if (by_move)
        follow_move (&item.piece, frame, row);
      owner = find_row (frame->position, item.piece.id);
    }
    nim_picture_append (starts->pdata[owner != NIM_NO_ROW ? owner : heir], &item);
  }
}

/* The rest of a row that splits gets a widget of its own, so the rows below keep theirs. */
static void
insert_row_after (NimBoard *self, guint row)
{
  NimRow *rest = nim_row_new ();

  gtk_widget_insert_after (GTK_WIDGET (rest), GTK_WIDGET (self), self->rows->pdata[row]);
  g_ptr_array_insert (self->rows, (int) row + 1, rest);
}

void
nim_board_follow (NimBoard *self, const NimFrame *frame)
{
  const NimPosition *old = self->frame->position;
  gboolean by_move = frame->move != NULL && nim_position_looks_same (frame->before, old);
  guint current = find_row (frame->position, nim_row_shape_identify (old, self->current_row, 0));
  g_autoptr (GPtrArray) starts = g_ptr_array_new ();

  if (!by_move && (!nim_position_can_split (old) || self->accessories->len > 0))
    return;

  while (starts->len < frame->position->n_rows)
    g_ptr_array_add (starts, nim_picture_new ());
  for (guint row = 0; row < old->n_rows; row++)
    hand_over (self, row, frame, by_move, starts);

  while (self->rows->len < starts->len)
    insert_row_after (self, by_move ? frame->move->cuts[0].row : self->rows->len - 1);
  for (guint row = 0; row < starts->len; row++)
    nim_row_start_from (self->rows->pdata[row], starts->pdata[row]);
  if (current != NIM_NO_ROW)
    self->current_row = current;
}
