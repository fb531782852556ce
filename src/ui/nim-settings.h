#pragma once

#include <gio/gio.h>

/* The app's preferences. The schema is found beside an uninstalled program, and under any prefix.
 */
GSettings *nim_settings_get (void);
