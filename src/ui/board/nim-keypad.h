/* Asks how many matches to take from a row that is too long to point at. It has its own keys, so
 * that a mouse or a finger is enough.
 *
 * It emits "changed" as a number is written, and "done" to take it. */

#pragma once

#include <gtk/gtk.h>

#define NIM_TYPE_KEYPAD (nim_keypad_get_type ())
G_DECLARE_FINAL_TYPE (NimKeypad, nim_keypad, NIM, KEYPAD, GtkPopover)

/* @size is the row's. If it @splits, the keypad also asks where. If the move @goes_on in other
 * rows, it only chooses. */
void nim_keypad_open (NimKeypad *self, guint64 size, gboolean splits, gboolean goes_on);

/* 0 for anything that is not a number. */
guint64 nim_keypad_get_amount (NimKeypad *self);
/* How many matches are to stay on the left, if that was written. */
gboolean nim_keypad_get_kept (NimKeypad *self, guint64 *kept);
