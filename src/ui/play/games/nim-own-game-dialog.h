/* Sets up a game of the person's own: its rule, its rows, how it is won and who starts. The last
 * two are remembered.
 *
 * It emits "start" (NimGame *) and closes. */

#pragma once

#include <adwaita.h>

#include "play/nim-game.h"

#define NIM_TYPE_OWN_GAME_DIALOG (nim_own_game_dialog_get_type ())
G_DECLARE_FINAL_TYPE (NimOwnGameDialog, nim_own_game_dialog, NIM, OWN_GAME_DIALOG, AdwWindow)

GtkWindow *nim_own_game_dialog_new (GtkWindow *parent, NimOpponent opponent);
