/* The card under a board: a title, a sentence or two, the buttons that go with them, and how far
 * along a series of steps this is. It takes its words from its "state", a NimBoardState, and
 * announces new ones to a screen reader. In a narrow window the buttons get the whole width, which
 * those with "hexpand" share. */

#pragma once

#include <adwaita.h>

#define NIM_TYPE_CARD (nim_card_get_type ())
G_DECLARE_FINAL_TYPE (NimCard, nim_card, NIM, CARD, GtkWidget)

/* For a card with no state. Both are plain text, and @text may be NULL. */
void nim_card_say (NimCard *self, const char *title, const char *text);
/* A narrow card keeps room for a long text, unless it is @brief. It then leaves that room to the
 * board and grows only as its words need, never to shrink until this is called again. */
void nim_card_set_brief (NimCard *self, gboolean brief);
/* Step @index, from 0, of @length; a @length of 0 shows nothing. */
void nim_card_set_progress (NimCard *self, guint index, guint length);
