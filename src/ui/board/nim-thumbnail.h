/* A small picture of a position, on a patch of felt. */

#pragma once

#include <gtk/gtk.h>

#include "game/nim-move.h"

#define NIM_TYPE_THUMBNAIL (nim_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (NimThumbnail, nim_thumbnail, NIM, THUMBNAIL, GtkWidget)

NimThumbnail *nim_thumbnail_new (void);
void nim_thumbnail_set_position (NimThumbnail *self, NimPosition *position);
/* Lights @move, which is legal in the position on show. */
void nim_thumbnail_light_move (NimThumbnail *self, const NimMove *move);
/* Shows @emblem, which it borrows, in place of a position. See nim-emblem.h. */
void nim_thumbnail_set_emblem (NimThumbnail *self, const char *emblem);
/* Makes it ask for a height of @aspect times its width. */
void nim_thumbnail_set_aspect (NimThumbnail *self, double aspect);
