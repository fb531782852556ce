/* The games of free play, as tiles in as many columns as suit the width.
 *
 * A tile activates "play.preset" with its preset's id. */

#pragma once

#include <gtk/gtk.h>

#include "play/games/nim-record.h"

#define NIM_TYPE_GALLERY (nim_gallery_get_type ())
G_DECLARE_FINAL_TYPE (NimGallery, nim_gallery, NIM, GALLERY, GtkWidget)

/* A game that has been played against @opponent shows its score in place of its few words. */
void nim_gallery_show_record (NimGallery *self, NimRecord *record, NimOpponent opponent);
