/* The moves of a game and, once it has been reviewed, who was winning after each.
 *
 * It emits "chosen" (guint) with the number of moves before the one that was chosen. */

#pragma once

#include <adwaita.h>

#include "play/nim-review.h"

#define NIM_TYPE_MOVE_LIST (nim_move_list_get_type ())
G_DECLARE_FINAL_TYPE (NimMoveList, nim_move_list, NIM, MOVE_LIST, AdwBin)

/* Catches up with @game, and selects the position on its board. @review may be NULL. */
void nim_move_list_show (NimMoveList *self, NimGame *game, const NimReview *review);
