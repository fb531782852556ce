/* Replays a picture in the window. Each item becomes a render node of its own, so GTK can tell
 * which of them changed since the last frame, and redraws only those. */

#pragma once

#include "ui/nim-theme.h"

void nim_snapshot_picture (GtkSnapshot *snapshot, GtkWidget *widget, const NimPicture *picture);

/* Takes @image, an image surface of ARGB32, and shares its pixels. */
GdkTexture *nim_texture_new_take (cairo_surface_t *image);
/* The same as a node that fills @box, of the kind that is quickest in the window of @widget. */
GskRenderNode *nim_render_node_new_take (cairo_surface_t *image, NimBox box, GtkWidget *widget);
