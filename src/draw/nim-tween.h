/* The way from one picture to the next. A piece that is in both slides to its new place, and a
 * coin that is the other way up flips. A piece that is in only one of them fades in or out, and
 * rises as it goes if it was taken. */

#pragma once

#include "draw/nim-picture.h"

typedef struct NimTween NimTween;

/* Whatever is not a piece changes at once, unless it is to @cross_fade. */
NimTween *nim_tween_new (const NimPicture *from, const NimPicture *to, gboolean cross_fade);
void nim_tween_free (NimTween *self);

/* How long it should take, in milliseconds; 0 if nothing moves or fades. */
guint nim_tween_get_duration (const NimTween *self);
/* The picture at @progress, which runs from 0 to 1. */
NimPicture *nim_tween_dup_picture (const NimTween *self, double progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimTween, nim_tween_free)
