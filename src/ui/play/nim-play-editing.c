/* Setting up the rows on the board. The game is replaced only when editing ends with a change. */

#include "play/nim-edit.h"
#include "ui/play/nim-play-page-private.h"
#include "ui/play/nim-row-editor.h"

void
nim_play_page_edit (NimPlayPage *self, NimPosition *draft)
{
  g_ptr_array_add (self->drafts, nim_position_ref (draft));
  nim_play_state_set_draft (self->state, draft);
}

static void
amend_edit (NimPlayPage *self, NimPosition *draft)
{
  g_ptr_array_set_size (self->drafts, (int) self->drafts->len - 1);
  nim_play_page_edit (self, draft);
}

void
nim_play_page_undo_edit (NimPlayPage *self)
{
  g_return_if_fail (self->drafts->len > 1);

  g_ptr_array_set_size (self->drafts, (int) self->drafts->len - 1);
  nim_play_state_set_draft (self->state, self->drafts->pdata[self->drafts->len - 1]);
}

void
nim_play_page_set_editing (NimPlayPage *self, gboolean editing)
{
  NimGame *game = nim_play_state_get_game (self->state);

  if (editing == (self->drafts->len > 0))
    return;

  if (editing) {
    /* A finished game has nothing left to edit but its start, nor has one that outgrew the limits.
     */
    gboolean from_start =
        nim_game_is_over (game) || !nim_edit_is_within_limits (nim_game_get_position (game));

    nim_play_page_edit (self, from_start ? nim_game_get_position_at (game, 0)
                                         : nim_game_get_position (game));
    gtk_widget_child_focus (self->editors->pdata[0], GTK_DIR_TAB_FORWARD);
  } else if (nim_position_equal (nim_play_state_get_position (self->state),
                                 nim_game_get_position (game))) {
    nim_play_state_set_draft (self->state, NULL);
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
  } else {
    nim_play_page_play (self, nim_play_state_get_position (self->state));
  }
}

void
nim_play_page_add_row (NimPlayPage *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NimPosition) longer =
      nim_edit_add_row (nim_play_state_get_position (self->state), &error);

  if (longer == NULL) {
    nim_play_state_refuse (self->state, error->message);
    return;
  }
  nim_play_page_edit (self, longer);
  nim_board_reveal_row (self->board, longer->n_rows - 1);
}

void
nim_play_page_update_editors (NimPlayPage *self)
{
  NimPosition *position = nim_play_state_get_position (self->state);
  guint count =
      nim_play_state_get_mode (self->state) == NIM_PLAY_MODE_EDITING ? position->n_rows : 0;

  if (count == 0)
    g_ptr_array_set_size (self->drafts, 0);

  if (count != self->editors->len) {
    while (self->editors->len < count) {
      NimRowEditor *editor = nim_row_editor_new (self->editors->len);

      g_signal_connect_swapped (editor, "edited", G_CALLBACK (nim_play_page_edit), self);
      g_signal_connect_swapped (editor, "amended", G_CALLBACK (amend_edit), self);
      g_signal_connect_swapped (editor, "refused", G_CALLBACK (nim_play_state_refuse), self->state);
      g_ptr_array_add (self->editors, editor);
    }
    g_ptr_array_set_size (self->editors, (int) count);
    nim_board_set_accessories (self->board, self->editors, TRUE);
  }

  for (guint row = 0; row < count; row++)
    nim_row_editor_show (self->editors->pdata[row], position);
}
