/* Tells a test when the work on other threads is over, and can keep that work from starting. */

#pragma once

#include <gio/gio.h>

/* Whether every thread but the caller's is waiting for something. */
gboolean threads_are_asleep (void);

/* While searches are held, all work that the app gives to a thread waits there, until it is
 * cancelled or released. */
void threads_hold_searches (gboolean hold);
guint threads_count_held (void);
