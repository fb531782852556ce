/* Where a game is chosen: the ladder of challenges, and the gallery of free play. It only says what
 * was chosen, and starts nothing itself.
 *
 * It activates "play.challenge" or "play.preset" with an id, or emits "game-chosen" (NimGame *) for
 * a game of the person's own. The opponent for free play is the setting "opponent". */

#pragma once

#include <adwaita.h>

#include "play/games/nim-record.h"

#define NIM_TYPE_GAMES_VIEW (nim_games_view_get_type ())
G_DECLARE_FINAL_TYPE (NimGamesView, nim_games_view, NIM, GAMES_VIEW, AdwBin)

/* It follows changes to @record. Grabbing the focus gives it to the next challenge. */
GtkWidget *nim_games_view_new (NimRecord *record);
