/* The moves of the game in its "state", a NimPlayState. Choosing one takes the game there. */

#pragma once

#include <adwaita.h>

#define NIM_TYPE_MOVE_LIST (nim_move_list_get_type ())
G_DECLARE_FINAL_TYPE (NimMoveList, nim_move_list, NIM, MOVE_LIST, AdwBin)
