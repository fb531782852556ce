/* A flame or its outline, as large as the style sheet makes "flame". It is only a picture, so
 * whatever holds it says in its own name what was earned. */

#pragma once

#include <gtk/gtk.h>

#include "play/games/nim-record.h"

#define NIM_TYPE_FLAME_ICON (nim_flame_icon_get_type ())
G_DECLARE_FINAL_TYPE (NimFlameIcon, nim_flame_icon, NIM, FLAME_ICON, GtkWidget)

GtkWidget *nim_flame_icon_new (NimFlame flame);
/* NIM_FLAME_NONE leaves its place empty. */
void nim_flame_icon_set_flame (NimFlameIcon *self, NimFlame flame);
