/* Brings progress from version 1 of the file up to date. */

#pragma once

#include <glib.h>

/* The ids of the built-in lessons that version 1 counted as finished in @keys. The array borrows
 * them. */
GPtrArray *nim_progress_upgrade_list_finished (GKeyFile *keys);
