/* Pictures of matches, painted once for each size and then only placed. */

#pragma once

#include <gtk/gtk.h>

#include "draw/nim-row-shape.h"

/* Adds the match at @spot to @snapshot. While it is changing size, @final_height is the size to
 * paint it at. */
void nim_snapshot_match (GtkSnapshot *snapshot, GtkWidget *widget, guint row, const NimSpot *spot,
                         double final_height);
