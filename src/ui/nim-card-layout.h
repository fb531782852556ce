/* Lays a NimCard out as a bar under a board. The buttons stand beside the words, or below them
 * where the bar is short. The height follows from the width alone, so the board stays put: long
 * words are set a little smaller, and only very long ones make the bar grow. */

#pragma once

#include <gtk/gtk.h>

/* For a widget whose children are a step bar, two labels and the buttons, in that order. */
GtkLayoutManager *nim_card_layout_new (void);
