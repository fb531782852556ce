/* Reads a spreadsheet's CSV or TSV, or columns that were typed, as the lines of a deck. A header
 * says what each column holds. With no header, each row is one position. */

#pragma once

#include "teach/deck/nim-line.h"

typedef struct {
  char separator;
  guint header_line; /* 0 if there is no header. */
} NimImport;

/* Whether @text is laid out as a spreadsheet, and if so how. */
gboolean nim_import_init (NimImport *self, const char *text);

/* Appends to @remarks a sentence for whatever it leaves out. Fails if the header does not say where
 * the positions are. */
gboolean nim_import_run (const NimImport *self, const char *text, NimLineFunc func,
                         gpointer user_data, GPtrArray *remarks, GError **error);
