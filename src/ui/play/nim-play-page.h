/* The Play page: a view of a NimPlayState, and the "play" actions that change it. */

#pragma once

#include <adwaita.h>

#include "play/nim-play-state.h"

#define NIM_TYPE_PLAY_PAGE (nim_play_page_get_type ())
G_DECLARE_FINAL_TYPE (NimPlayPage, nim_play_page, NIM, PLAY_PAGE, GtkBox)

/* For the window to offer to its header bar. */
GActionGroup *nim_play_page_get_actions (NimPlayPage *self);

NimPlayState *nim_play_page_get_state (NimPlayPage *self);

/* Replaces the game, and offers to bring back one that was under way. */
void nim_play_page_start (NimPlayPage *self, NimGame *game);
/* Starts a game from @position, with the person to move. */
void nim_play_page_play (NimPlayPage *self, NimPosition *position);
