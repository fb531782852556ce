/* The pictures of a screen without its words, one under the other, for a page that is of a fixed
 * width and any length. */

#pragma once

#include "teach/talk/nim-screen.h"

typedef struct {
  NimPicture *picture;
  NimBox bounds; /* Around all that is painted. It is wider than was asked only if it must be. */
} NimPlate;

/* @screen has a picture. */
NimPlate nim_plate_paint (const NimScreen *screen, const NimPalette *palette, double width);
void nim_plate_clear (NimPlate *self);

/* What it shows, for somebody who cannot see it. */
char *nim_plate_speak (const NimScreen *screen);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NimPlate, nim_plate_clear)
