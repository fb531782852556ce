/* The probe is linked with the app to make nimbery-probed, which driver.py runs. It tells the
 * driver when the window has dealt with everything that was sent to it. */

#pragma once

#include <gio/gio.h>

/* clock.c: the timers of the app, GTK and libadwaita wait for the driver, so that what a test sees
 * does not depend on the machine's speed. With @also_by_themselves, they still fire when due. */
void probe_clock_start (gboolean also_by_themselves);

/* Fires the earliest timer that is no longer than @longest_ms, and returns whether there was one.
 * A timer that repeats fires only once for each @turn. */
gboolean probe_clock_fire_next (guint longest_ms, guint turn);

/* Frames are not held back, only counted. */
gboolean probe_clock_is_frame_due (void);
guint probe_clock_count_frames (void);

/* threads.c: whether every thread but the caller's is waiting for something. */
gboolean probe_threads_are_asleep (void);

/* While searches are held, all work that the app gives to a thread waits there, until it is
 * cancelled or released. */
void probe_threads_hold_searches (gboolean hold);
guint probe_threads_count_held (void);

/* display.c: returns once the X server and the window manager have answered all that was asked of
 * them, and their events have reached GDK. */
void probe_display_sync (void);
