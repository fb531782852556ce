/* Lays a NimCard out as a bar under a board. The buttons stand beside the words, or below them
 * where the bar is short. It keeps room for the words, so that the board stays put: long
 * ones are set a little smaller, and only very long ones make the bar grow. */

#pragma once

#include <gtk/gtk.h>

/* For a widget whose children are a step bar, two labels and the buttons, in that order. */
#define NIM_TYPE_CARD_LAYOUT (nim_card_layout_get_type ())
G_DECLARE_FINAL_TYPE (NimCardLayout, nim_card_layout, NIM, CARD_LAYOUT, GtkLayoutManager)

/* See nim_card_set_brief(). */
void nim_card_layout_set_brief (NimCardLayout *self, gboolean brief);
