#pragma once

#include <gio/gio.h>

/* The app's preferences. The schema is found in the build folder, or under any prefix. */
GSettings *nim_settings_get (void);
