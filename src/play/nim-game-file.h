/* The game in progress, as it is kept between runs. src/README.md gives the format. */

#pragma once

#include "base/nim-store.h"
#include "play/nim-round.h"

#define NIM_GAME_FILE_NAME "game.ini"
/* The unfinished game that the last new one took the place of, in the same format. */
#define NIM_REPLACED_GAME_FILE_NAME "replaced-game.ini"
#define NIM_GAME_FILE_VERSION 1

/* Gives NULL, and no error, if nothing is stored. */
NimRound *nim_game_file_load (NimStore *store, GError **error);
gboolean nim_game_file_save (const NimRound *round, NimStore *store, GError **error);
