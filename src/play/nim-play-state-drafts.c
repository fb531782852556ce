/* Editing the rows on the Play page, and undoing an edit or a move. */

#include "play/nim-edit.h"
#include "play/nim-play-state-private.h"

void
nim_play_state_start_editing (NimPlayState *self)
{
  NimGame *game = nim_play_state_get_game (self);
  NimPosition *position = nim_game_get_position (game);
  g_autoptr (NimPosition) draft = NULL;

  /* A game that is over, or has outgrown the limits, is edited from its start. */
  if (nim_game_is_over (game) || !nim_edit_is_within_limits (position))
    position = nim_game_get_position_at (game, 0);
  /* In a new position, the pieces of a row that was split become rows with letters of their own. */
  draft = nim_position_new (position->parts, position->n_parts, position->misere);
  nim_play_state_edit (self, draft);
}

void
nim_play_state_edit (NimPlayState *self, NimPosition *draft)
{
  g_ptr_array_add (self->drafts, nim_position_ref (draft));
  nim_play_state_set_explaining (self, FALSE);
}

void
nim_play_state_amend (NimPlayState *self, NimPosition *draft)
{
  g_return_if_fail (self->drafts->len > 0);

  g_ptr_array_remove_index (self->drafts, self->drafts->len - 1);
  nim_play_state_edit (self, draft);
}

void
nim_play_state_stop_editing (NimPlayState *self)
{
  g_ptr_array_set_size (self->drafts, 0);
  nim_play_state_show_afresh (self);
}

gboolean
nim_play_state_can_undo (NimPlayState *self)
{
  return self->drafts->len > 0 ? self->drafts->len > 1
                               : nim_game_can_undo (nim_play_state_get_game (self));
}

void
nim_play_state_undo (NimPlayState *self)
{
  g_return_if_fail (nim_play_state_can_undo (self));

  if (self->drafts->len == 0) {
    nim_game_undo (nim_play_state_get_game (self));
    return;
  }

  g_ptr_array_remove_index (self->drafts, self->drafts->len - 1);
  nim_play_state_show_afresh (self);
}
