/* What both programs need of the process that they run in. */

#pragma once

#include <glib.h>

/* Sets the locale, finds the translations, and makes g_print() write UTF-8. */
void nim_setup_locale (void);

/* The folder of the running program; or NULL where the system does not say. */
char *nim_dup_program_folder (void);

/* The first of @places, which are relative to that folder, that is there; or else @fallback. So the
 * app finds its own files before it is installed, and wherever it is installed. */
char *nim_find_near_program (const char *const *places, const char *fallback);

/* Command-line words joined with spaces. They are taken as UTF-8 where they can be. */
char *nim_join_arguments (const char *const *arguments);

/* Whether the app is to open no file dialog, printer or other program, as under a random tester. */
gboolean nim_is_confined (void);
