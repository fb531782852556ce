/* Lets the matches of a move be followed into the next frame, where they may be in another row. */

#include "ui/board/nim-board-private.h"

/* Past the end of any row, so that matches with such an index rise and fade. */
#define GONE (2 * NIM_MAX_GATHERED)

/* The move of one cut that leads from @before to @frame, which bears its trace; or NULL. */
static NimMove *
find_move (const NimPosition *before, const NimFrame *frame)
{
  for (guint i = 0; i < frame->marks->len; i++) {
    const NimMark *mark = &g_array_index (frame->marks, NimMark, i);
    g_autoptr (NimMove) move = NULL;
    g_autoptr (NimPosition) after = NULL;

    if (mark->kind != NIM_MARK_TAKEN || mark->cut.row >= before->n_rows)
      continue;

    move = nim_move_new_take (before, mark->cut.row, 0);
    move->cuts[0] = mark->cut;
    after = nim_move_check (move, before, NULL) ? nim_move_apply (move, before) : NULL;
    if (after != NULL && nim_position_equal (after, frame->position))
      return g_steal_pointer (&move);
  }

  return NULL;
}

void
nim_board_follow_move (NimBoard *self, const NimFrame *frame)
{
  const NimPosition *before = self->frame->position;
  g_autoptr (NimMove) move = find_move (before, frame);
  NimRow *row;
  NimRow *rest;
  NimCut cut;

  if (move == NULL)
    return;

  cut = move->cuts[0];
  rest = row = self->rows->pdata[cut.row];
  if (nim_move_passes_down (move)) {
    nim_row_pass_matches (row, cut.kept, cut.taken, self->rows->pdata[cut.row - 1],
                          before->rows[cut.row - 1]);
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
