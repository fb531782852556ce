/* What the commands that write files share. */

#pragma once

#include "cli/nim-cli.h"
#include "paper/nim-canvas.h"

/* Reports a @path that is missing, is of no format up to @last, or is the @deck being read. */
gboolean nim_cli_check_output (const char *path, NimFormat last, const char *deck);
/* Reports @error, and returns the status for it. */
NimExit nim_cli_fail (const GError *error);
/* Prints the files' names, and reports @doubt if it is not NULL. */
NimExit nim_cli_report_output (const NimOutbox *outbox, const char *doubt);
