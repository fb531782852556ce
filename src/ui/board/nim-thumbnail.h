/* A small picture of a position, on a patch of felt. */

#pragma once

#include <gtk/gtk.h>

#include "frame/nim-frame.h"

#define NIM_TYPE_THUMBNAIL (nim_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (NimThumbnail, nim_thumbnail, NIM, THUMBNAIL, GtkWidget)

NimThumbnail *nim_thumbnail_new (void);
void nim_thumbnail_set_position (NimThumbnail *self, NimPosition *position);
/* Shows what @frame holds, without its words. It may be NULL. */
void nim_thumbnail_set_frame (NimThumbnail *self, NimFrame *frame);
/* Shows a copy of @grid in place of a position. */
void nim_thumbnail_set_grid (NimThumbnail *self, const NimGrid *grid);
/* Lights @move, which is legal in the position on show. */
void nim_thumbnail_light_move (NimThumbnail *self, const NimMove *move);
/* Shows @emblem, which it borrows, in place of a position. See nim-emblem.h. */
void nim_thumbnail_set_emblem (NimThumbnail *self, const char *emblem);
/* Makes it ask for a height of @aspect times its width. */
void nim_thumbnail_set_aspect (NimThumbnail *self, double aspect);
