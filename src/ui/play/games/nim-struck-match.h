/* The large match that is struck when a game ends. It stands on the felt, and fills the room that
 * it is given. It is only a picture, so the words beside it must say who won. */

#pragma once

#include <gtk/gtk.h>

#include "play/games/nim-record.h"

#define NIM_TYPE_STRUCK_MATCH (nim_struck_match_get_type ())
G_DECLARE_FINAL_TYPE (NimStruckMatch, nim_struck_match, NIM, STRUCK_MATCH, GtkWidget)

/* With NIM_FLAME_NONE the match only smokes. It is struck again whenever it comes on screen. */
void nim_struck_match_strike (NimStruckMatch *self, NimFlame flame);
