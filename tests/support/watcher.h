/* Sees an object's properties as a bound widget does: only when it is notified of them. */

#pragma once

#include <glib-object.h>

typedef struct Watcher Watcher;

Watcher *watcher_new (gpointer object);
void watcher_free (Watcher *self);

/* Each claim is like "n-items=2", and may hold the wildcard *. Also asserts that no other property
 * has changed without notice. */
void watcher_assert (Watcher *self, ...) G_GNUC_NULL_TERMINATED;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Watcher, watcher_free)
