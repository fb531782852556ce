/* Setting up the rows on the board. The game is replaced only when editing ends with a change. */

#include "play/nim-edit.h"
#include "ui/play/nim-play-page-private.h"
#include "ui/play/nim-row-editor.h"

void
nim_play_page_cancel_editing (NimPlayPage *self)
{
  nim_play_state_stop_editing (self->state);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
finish_editing (NimPlayPage *self)
{
  NimPosition *position = nim_play_state_get_position (self->state);
  g_autoptr (NimRound) old = nim_round_ref (nim_play_state_get_round (self->state));

  if (nim_position_equal (position, nim_game_get_position (old->game))) {
    nim_play_page_cancel_editing (self);
    return;
  }

  nim_play_page_play (self, position);
  self->unedited = g_steal_pointer (&old);
  nim_play_page_update_actions (self);
}

void
nim_play_page_toggle_editing (NimPlayPage *self)
{
  nim_play_page_show_games (self, FALSE);
  if (nim_play_page_is_in (self, NIM_PLAY_MODE_EDITING)) {
    finish_editing (self);
    return;
  }

  nim_play_state_start_editing (self->state);
  gtk_widget_child_focus (self->editors->pdata[0], GTK_DIR_TAB_FORWARD);
}

void
nim_play_page_add_row (NimPlayPage *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NimPosition) longer =
      nim_edit_add_row (nim_play_state_get_position (self->state), &error);

  if (longer == NULL) {
    nim_board_state_refuse (NIM_BOARD_STATE (self->state), error->message);
    return;
  }
  nim_play_state_edit (self->state, longer);
  nim_board_reveal_row (self->board, longer->n_rows - 1);
}

void
nim_play_page_update_editors (NimPlayPage *self)
{
  NimPosition *position = nim_play_state_get_position (self->state);
  guint count =
      nim_play_state_get_mode (self->state) == NIM_PLAY_MODE_EDITING ? position->n_rows : 0;

  if (count != self->editors->len) {
    if (self->editors->len == 0)
      g_signal_connect_swapped (self->board, "edited", G_CALLBACK (nim_play_state_edit),
                                self->state);
    else if (count == 0)
      g_signal_handlers_disconnect_by_func (self->board, nim_play_state_edit, self->state);
    while (self->editors->len < count)
      g_ptr_array_add (self->editors, nim_row_editor_new (self->state, self->editors->len));
    g_ptr_array_set_size (self->editors, (int) count);
    nim_board_set_accessories (self->board, self->editors, TRUE);
  }

  for (guint row = 0; row < count; row++)
    nim_row_editor_show (self->editors->pdata[row], position);
}
