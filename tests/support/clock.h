/* Makes the timers of the app, GTK and libadwaita wait for the test, so that what a test sees does
 * not depend on the machine's speed. Until the clock is started, they run as usual. */

#pragma once

#include <glib.h>

/* The longest timers of two kinds. A pause is part of the answer to an event, as the computer's
 * pause before its move is. A longer timer gives a person time to read. */
#define CLOCK_PAUSE_MS 1000
#define CLOCK_READING_MS 60000

/* With @also_by_themselves, timers still fire when they are really due. */
void clock_start (gboolean also_by_themselves);

/* Fires the earliest timer that is no longer than @longest_ms, and returns whether there was one.
 * A timer that repeats fires only once for each @turn. */
gboolean clock_fire_next (guint longest_ms, guint turn);

/* GDK's frames are not held back, only counted. */
gboolean clock_is_frame_due (void);
guint clock_count_frames (void);
