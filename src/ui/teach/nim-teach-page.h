/* The Teach page: the decks to choose from, or the one that is open. */

#pragma once

#include "ui/nim-activity.h"
#include "ui/teach/deck/nim-deck-view.h"

#define NIM_TYPE_TEACH_PAGE (nim_teach_page_get_type ())
G_DECLARE_FINAL_TYPE (NimTeachPage, nim_teach_page, NIM, TEACH_PAGE, AdwBin)

/* Until a deck is open, the page presents and exports @game. It borrows both arguments. */
NimTeachPage *nim_teach_page_new (AdwToastOverlay *toasts, NimActivity *game);

/* The "decks" actions, for the window to offer to its header bar. */
GActionGroup *nim_teach_page_get_actions (NimTeachPage *self);
NimDeckView *nim_teach_page_get_deck_view (NimTeachPage *self);
/* Shows the open deck; or the choice of decks, if there is none. */
void nim_teach_page_show_deck (NimTeachPage *self);
