/* Names the move that is being put together from several rows, and finishes it.
 *
 * It emits "take" and "cancel". */

#pragma once

#include <gtk/gtk.h>

#define NIM_TYPE_MOVE_BAR (nim_move_bar_get_type ())
G_DECLARE_FINAL_TYPE (NimMoveBar, nim_move_bar, NIM, MOVE_BAR, GtkBox)

NimMoveBar *nim_move_bar_new (void);
/* @words are the move if it is @legal, and otherwise why it is not. */
void nim_move_bar_show (NimMoveBar *self, const char *words, gboolean legal);
