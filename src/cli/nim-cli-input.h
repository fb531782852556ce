/* How every command finds its positions: in its words, in a deck, or on standard input. */

#pragma once

#include <glib/gi18n.h>

#include "cli/nim-cli.h"
#include "teach/deck/nim-deck.h"

/* The option that names a deck. @path is a char **. */
#define NIM_CLI_FILE_OPTION(path)                                                                  \
  {                                                                                                \
    "file", 'f', 0, G_OPTION_ARG_FILENAME, (path),                                                 \
        N_ ("Read the positions of a deck; - is standard input"), N_ ("DECK")                      \
  }

/* Called for each slide that has a position. It borrows the slide. */
typedef NimExit (*NimCliSlideFunc) (NimSlide *slide, gpointer user_data);

/* Calls @func for the position in @words, or for each in the deck at @path, which may be NULL.
 * Reports what cannot be read, goes on with the rest, and returns the gravest status. */
NimExit nim_cli_read_input (GStrv words, const char *path, guint max_rows, NimCliSlideFunc func,
                            gpointer user_data);
/* The same, but adds a reference to each of at most NIM_MAX_SLIDES to @slides. */
NimExit nim_cli_collect_input (GStrv words, const char *path, guint max_rows, GPtrArray *slides);

/* Which of two statuses to exit with. A file error outranks bad input, and that outranks a spent
 * budget. */
NimExit nim_cli_graver (NimExit a, NimExit b);
