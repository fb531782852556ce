/* The end of a game, on the felt: a match that is struck, who won and why, and the button for what
 * comes next. */

#pragma once

#include <adwaita.h>

#include "play/nim-ending.h"

#define NIM_TYPE_ENDING_CARD (nim_ending_card_get_type ())
G_DECLARE_FINAL_TYPE (NimEndingCard, nim_ending_card, NIM, ENDING_CARD, GtkBox)

void nim_ending_card_show (NimEndingCard *self, const NimEnding *ending);
