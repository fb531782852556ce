/* The commands of nimbery-cli. Each takes the arguments from its own name on. */

#pragma once

#include "base/nim-error.h"

/* Other programs depend on these numbers. */
typedef enum {
  NIM_EXIT_DONE = 0,
  NIM_EXIT_FILE = 1,
  NIM_EXIT_INPUT = 2,
  NIM_EXIT_BUDGET = 3,
} NimExit;

NimExit nim_cli_solve (char **arguments);
NimExit nim_cli_explain (char **arguments);
NimExit nim_cli_graph (char **arguments);
NimExit nim_cli_values (char **arguments);
NimExit nim_cli_period (char **arguments);
NimExit nim_cli_export (char **arguments);
NimExit nim_cli_worksheet (char **arguments);
NimExit nim_cli_lessons (char **arguments);

/* Parses a command's options. Returns the other arguments, or NULL after reporting a bad one. */
GStrv nim_cli_parse_options (char **arguments, const char *operands, const char *summary,
                             const GOptionEntry *entries);
/* Reads the @text of an @option. The error says what that needs. */
gboolean nim_cli_read_number (const char *option, const char *text, guint64 least, guint64 most,
                              guint64 *number, GError **error);

/* Prints a message to standard error. */
void nim_cli_report (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* Reports @error, and returns the status for it. */
NimExit nim_cli_fail (const GError *error);
/* Prints to standard error the part of @text around @where, with carets under the place. */
void nim_cli_point_at (const char *text, NimSpan where);
/* Prints @text wrapped to a terminal's width, with every line indented. */
void nim_cli_print_wrapped (const char *text, guint indent);
/* How many cells of a terminal @text fills. */
guint nim_cli_measure (const char *text);
