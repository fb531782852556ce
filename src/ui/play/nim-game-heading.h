/* What stands at the top of the felt: the game's name and rule, the two players and whose turn it
 * is, and the menu of tools. It follows its "state", a NimPlayState, and uses the "play" actions.
 *
 * It emits "menu-closed" when the keys should go back to the game. */

#pragma once

#include <adwaita.h>

#define NIM_TYPE_GAME_HEADING (nim_game_heading_get_type ())
G_DECLARE_FINAL_TYPE (NimGameHeading, nim_game_heading, NIM, GAME_HEADING, GtkBox)
