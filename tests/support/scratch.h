#pragma once

/* A folder of the running test's own, which starts empty and is deleted when the test ends.
 * G_TEST_OPTION_ISOLATE_DIRS would do, but it leaks in GLib 2.74. */
const char *scratch_get_folder (void);
