/* Chooses a game, an opponent, who starts and how the game is won. The choices are remembered.
 *
 * It emits "start" (NimGame *) and closes. */

#pragma once

#include <adwaita.h>

#include "play/nim-game.h"

#define NIM_TYPE_NEW_GAME_DIALOG (nim_new_game_dialog_get_type ())
G_DECLARE_FINAL_TYPE (NimNewGameDialog, nim_new_game_dialog, NIM, NEW_GAME_DIALOG, AdwWindow)

GtkWindow *nim_new_game_dialog_new (GtkWindow *parent);
