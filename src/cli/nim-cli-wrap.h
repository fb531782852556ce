/* Fits words to a terminal's lines. */

#pragma once

#include <glib.h>

/* Prints @text wrapped to a terminal's width, with every line after the first indented too. */
void nim_cli_print_wrapped (const char *text, guint indent);
/* How many cells of a terminal @text fills. */
guint nim_cli_measure (const char *text);
