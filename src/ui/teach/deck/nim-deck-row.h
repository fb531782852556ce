/* A slide in the list of a deck: a small picture, its name, and its position or its problem. */

#pragma once

#include <gtk/gtk.h>

/* Makes such rows for a list of NimSlide. */
void nim_deck_row_bind (GtkListItemFactory *factory, GtkListItem *item);
