/* What the Play page keeps between runs: its game, the one that this replaced, the record, and the
 * person's preferences. */

#include <glib/gi18n.h>

#include "play/nim-game-file.h"
#include "ui/nim-settings.h"
#include "ui/nim-toasts.h"
#include "ui/play/nim-play-page-private.h"

/* Writing a setting wakes its service, so only a change does. */
void
nim_play_page_remember_opponent (NimPlayPage *self)
{
  const NimRound *round = nim_play_state_get_round (self->state);
  NimOpponent opponent = nim_game_get_opponent (round->game);

  if (round->challenge == NULL && opponent != nim_settings_get_opponent ())
    g_settings_set_enum (nim_settings_get (), "opponent", (int) opponent);
}

static void
follow_preferred_opponent (NimPlayPage *self)
{
  if (nim_play_state_get_round (self->state)->challenge == NULL)
    nim_play_state_set_opponent (self->state, nim_settings_get_opponent ());
}

static void
save_game (NimPlayPage *self)
{
  g_autoptr (GError) error = NULL;

  nim_game_file_save (nim_play_state_get_round (self->state), self->store, &error);
  nim_toast_problem_once (nim_play_page_get_toasts (self),
                          _ ("This game will not be there next time"), error);
}

static void
save_record (NimPlayPage *self)
{
  g_autoptr (GError) error = NULL;

  nim_record_save (nim_play_state_get_record (self->state), self->record_store, &error);
  nim_toast_problem_once (nim_play_page_get_toasts (self),
                          _ ("Your flames and wins are not being kept"), error);
}

static gboolean
has_persons_move (NimGame *game)
{
  gboolean computer_began = nim_game_is_computer (game, nim_game_get_player_at (game, 0));

  return nim_game_get_length (game) > (computer_began ? 1U : 0U);
}

void
nim_play_page_set_aside (NimPlayPage *self, NimRound *old)
{
  if (nim_round_is_decided (old) || self->replaced == nim_play_state_get_round (self->state))
    g_clear_pointer (&self->replaced, nim_round_unref);

  if (has_persons_move (old->game) && !nim_round_is_decided (old)) {
    g_clear_pointer (&self->replaced, nim_round_unref);
    self->replaced = nim_round_ref (old);
    /* Saving the new game reports whatever is wrong with the disk. */
    nim_game_file_save (old, self->replaced_store, NULL);
    nim_toast_with_button (nim_play_page_get_toasts (self), _ ("Game replaced"), _ ("Undo"),
                           "play.restore");
  }

  if (self->replaced == NULL)
    nim_store_clear (self->replaced_store);
}

static void
load_record (NimPlayPage *self)
{
  NimRecord *record = nim_play_state_get_record (self->state);
  g_autoptr (GError) error = NULL;

  if (!nim_record_load (record, self->record_store, &error))
    nim_toast_problem (nim_play_page_get_toasts (self),
                       _ ("Your flames and wins could not be brought back"), error);
  g_signal_connect_object (record, "changed", G_CALLBACK (save_record), self, G_CONNECT_SWAPPED);
}

static void
load_game (NimPlayPage *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NimRound) round = nim_game_file_load (self->store, &error);

  if (error != NULL)
    nim_toast_problem (nim_play_page_get_toasts (self),
                       _ ("The last game could not be brought back"), error);
  if (round != NULL && nim_play_state_resume (self->state, round))
    nim_play_page_remember_opponent (self);
  follow_preferred_opponent (self);
}

void
nim_play_page_init_storage (NimPlayPage *self)
{
  self->store = nim_store_new_for_user (NIM_GAME_FILE_NAME, NIM_GAME_FILE_VERSION);
  self->record_store = nim_store_new_for_user (NIM_RECORD_FILE_NAME, NIM_RECORD_FILE_VERSION);
  self->replaced_store =
      nim_store_new_for_user (NIM_REPLACED_GAME_FILE_NAME, NIM_GAME_FILE_VERSION);
  self->replaced = nim_game_file_load (self->replaced_store, NULL);

  g_settings_bind (nim_settings_get (), "show-table", self->state, "show-table",
                   G_SETTINGS_BIND_DEFAULT);
  load_record (self);
  load_game (self);
  g_signal_connect_swapped (self->state, "round-changed", G_CALLBACK (save_game), self);
  g_signal_connect_object (nim_settings_get (), "changed::opponent",
                           G_CALLBACK (follow_preferred_opponent), self, G_CONNECT_SWAPPED);
}

void
nim_play_page_clear_storage (NimPlayPage *self)
{
  g_clear_pointer (&self->replaced, nim_round_unref);
  g_clear_pointer (&self->replaced_store, nim_store_free);
  g_clear_pointer (&self->record_store, nim_store_free);
  g_clear_pointer (&self->store, nim_store_free);
}
