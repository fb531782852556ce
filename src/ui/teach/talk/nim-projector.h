/* Decides where the audience's view goes, and keeps the speaker's window and the audience's on the
 * right monitors as those come and go.
 *
 * It emits "changed" when the arrangement, the audience's window or the speaker's privacy may have
 * changed. */

#pragma once

#include <gtk/gtk.h>

typedef enum {
  NIM_ARRANGED_ALONE,     /* One picture for everybody: one monitor, or mirrored ones. */
  NIM_ARRANGED_APART,     /* A monitor each. */
  NIM_ARRANGED_UNPLUGGED, /* The audience's monitor has gone, and is awaited. */
  NIM_ARRANGED_WINDOWED,  /* The audience's view is a plain window. */
} NimArrangement;

#define NIM_TYPE_PROJECTOR (nim_projector_get_type ())
G_DECLARE_FINAL_TYPE (NimProjector, nim_projector, NIM, PROJECTOR, GObject)

/* Does nothing until it is told whether to use a window. Finalising it puts @speaker back. */
NimProjector *nim_projector_new (GtkWindow *speaker);

void nim_projector_set_windowed (NimProjector *self, gboolean windowed);
void nim_projector_swap (NimProjector *self);

NimArrangement nim_projector_get_arrangement (NimProjector *self);
/* Whether it is certain that only the speaker sees the speaker's window; and whether that will
 * still be so once the window is back where it was before the talk. */
gboolean nim_projector_is_private (NimProjector *self);
gboolean nim_projector_stays_private (NimProjector *self);
/* NULL if there is none. A new one is empty, and is shown once "changed" has been emitted. */
GtkWindow *nim_projector_get_audience (NimProjector *self);
