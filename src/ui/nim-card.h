/* The card under a board: a title, a sentence or two, the buttons that go with them, and how far
 * along a series of steps this is. New words are announced to a screen reader. */

#pragma once

#include <adwaita.h>

#define NIM_TYPE_CARD (nim_card_get_type ())
G_DECLARE_FINAL_TYPE (NimCard, nim_card, NIM, CARD, AdwBin)

/* Both are plain text. */
void nim_card_say (NimCard *self, const char *title, const char *text);
/* The same, but a new text under the same title is not read aloud. */
void nim_card_amend (NimCard *self, const char *title, const char *text);
/* Step @index, from 0, of @length; a @length of 0 shows nothing. */
void nim_card_set_progress (NimCard *self, guint index, guint length);
