/* Makes an application print "frame END DURATION PROCESSOR" for each frame of each window, with the
 * window's width after it. The times are in microseconds, and END is on the monotonic clock. */

#pragma once

#include <gtk/gtk.h>

void probe_attach (GtkApplication *application);
