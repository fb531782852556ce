/* The end of a game, on the felt: a match that is struck, who won and why, and the button for what
 * comes next. */

#pragma once

#include <adwaita.h>

#include "play/nim-result.h"

#define NIM_TYPE_RESULT_CARD (nim_result_card_get_type ())
G_DECLARE_FINAL_TYPE (NimResultCard, nim_result_card, NIM, RESULT_CARD, GtkBox)

void nim_result_card_show (NimResultCard *self, const NimResult *result);
