/* Plays the way from one picture of a widget to the next, and has the widget redrawn meanwhile. */

#pragma once

#include <adwaita.h>

#include "draw/nim-tween.h"

typedef struct {
  AdwAnimation *animation;
  NimTween *tween; /* NULL unless one has been started. */
} NimMotion;

void nim_motion_init (NimMotion *self, GtkWidget *widget);
void nim_motion_clear (NimMotion *self);

/* The arguments are those of nim_tween_new(). */
void nim_motion_start (NimMotion *self, const NimPicture *from, const NimPicture *to,
                       gboolean cross_fade);
/* Leaves the widget at rest. Returns the picture that it had reached, or NULL if it was at rest. */
NimPicture *nim_motion_stop (NimMotion *self);
/* The picture to draw now, or NULL at rest. */
NimPicture *nim_motion_dup_picture (const NimMotion *self);
