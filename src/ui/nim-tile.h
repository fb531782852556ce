/* A large button that leads somewhere: a "title", a "subtitle", and either an "icon" or a
 * "picture", which is a widget. A picture stands above the words, or beside them in a narrow
 * window. A "footer" is a widget to stand below the words. */

#pragma once

#include <gtk/gtk.h>

#define NIM_TYPE_TILE (nim_tile_get_type ())
G_DECLARE_FINAL_TYPE (NimTile, nim_tile, NIM, TILE, GtkButton)
