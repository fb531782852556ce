/* What the commands that write files share. */

#pragma once

#include "cli/nim-cli.h"
#include "teach/nim-printout.h"

/* Refuses a @path that is missing, is of no @allowed format, or is the @deck being read. */
gboolean nim_cli_check_output (const char *path, NimFormat allowed, const char *deck,
                               GError **error);
/* Saves the files and prints their names. Only with @force does it replace one that has none of
 * these paths, such as a numbered picture. */
NimExit nim_cli_save (NimPrintout *printout, const char *path, const char *key_path,
                      const char *answers_path, gboolean force);
