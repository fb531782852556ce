/* Asks how many matches to take from a row that is too long to point at. It has its own keys, so
 * that a mouse or a finger is enough.
 *
 * It emits "changed" (guint64) as the amount is written, and "done" (guint64) to take it. */

#pragma once

#include <gtk/gtk.h>

#define NIM_TYPE_KEYPAD (nim_keypad_get_type ())
G_DECLARE_FINAL_TYPE (NimKeypad, nim_keypad, NIM, KEYPAD, GtkPopover)

GtkWidget *nim_keypad_new (void);
/* @size is the row's. */
void nim_keypad_open (NimKeypad *self, guint64 size);
