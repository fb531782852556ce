#pragma once

#include "teach/deck/import/nim-csv.h"
#include "teach/deck/import/nim-import.h"

/* Such as #DIV/0! and #N/A, which a spreadsheet writes in its own language. */
gboolean nim_import_is_formula_error (const char *cell);
/* The first cell that holds anything, if it starts a title, a note or an "@" line; or -1. */
int nim_import_find_marked_cell (const NimCsv *csv);
/* Some spreadsheets start with a line like "sep=;". */
gboolean nim_import_names_separator (const char *text);
