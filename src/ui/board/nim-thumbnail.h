/* A small picture of a position's matches. */

#pragma once

#include <gtk/gtk.h>

#include "game/nim-position.h"

#define NIM_TYPE_THUMBNAIL (nim_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (NimThumbnail, nim_thumbnail, NIM, THUMBNAIL, GtkWidget)

NimThumbnail *nim_thumbnail_new (void);
void nim_thumbnail_set_position (NimThumbnail *self, NimPosition *position);
