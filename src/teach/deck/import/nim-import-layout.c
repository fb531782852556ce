/* Finds out whether a text is a spreadsheet, what separates its cells, and where its header is. */

#include "game/nim-sites.h"
#include "rules/notation/nim-notation.h"
#include "teach/deck/import/nim-columns.h"
#include "teach/deck/import/nim-import-private.h"

/* How far down the layout of a spreadsheet is looked for. */
#define ROWS_TO_LOOK_AT 50
#define BYTES_TO_LOOK_AT 65536

gboolean
nim_import_is_formula_error (const char *cell)
{
  return *cell == '#' &&
         g_regex_match_simple ("^#([¡¿]?[\\p{Lu}/0_.]{3,}[!?]|\\p{Lu}/\\p{Lu}|##+)$", cell, 0, 0);
}

int
nim_import_find_marked_cell (const NimCsv *csv)
{
  g_auto (NimLine) line = { 0 };
  guint first = nim_csv_find_first_cell (csv);
  const char *cell = nim_csv_get (csv, first);

  nim_line_init (&line, 0, cell);

  /* "#1" before a position is its number or its name. */
  if (line.mark == 0 || nim_import_is_formula_error (cell) ||
      (*cell == '#' && g_ascii_isdigit (cell[1]) && first + 1 < csv->cells->len))
    return -1;
  return (int) first;
}

/* The tokens of a graph can look like the names of columns. */
static gboolean
is_board (const char *text)
{
  g_autoptr (NimPosition) position = nim_notation_parse (text, NIM_MAX_ROWS, NULL, NULL);

  return position != NULL && nim_sites_are_in (position);
}

static guint
find_header (const char *text, char separator)
{
  g_auto (NimCsv) csv = { 0 };

  nim_csv_init (&csv, text, separator);
  for (guint i = 0; i < ROWS_TO_LOOK_AT && nim_csv_next (&csv); i++) {
    gboolean is_number_sign = g_str_equal (nim_csv_get (&csv, 0), "#") && separator != ' ';
    g_autoptr (NimColumns) columns =
        is_number_sign || nim_import_find_marked_cell (&csv) < 0 ? nim_columns_new (&csv) : NULL;

    if (columns != NULL && !is_board (csv.text))
      return csv.line;
  }

  return 0;
}

/* Whether a spreadsheet saved @text: it gives all rows as many cells, or quotes or pads a title, or
 * writes the error of a formula. */
static gboolean
has_cells (const char *text, char separator)
{
  g_auto (NimCsv) csv = { 0 };
  gboolean is_even = TRUE;
  guint n_places = 0;

  nim_csv_init (&csv, text, separator);
  for (guint i = 0; i < ROWS_TO_LOOK_AT && nim_csv_next (&csv); i++) {
    gboolean is_marked = nim_import_find_marked_cell (&csv) >= 0;
    gboolean may_be_first = csv.n_places > 1 || separator == ',';

    if ((is_marked && csv.n_places > csv.cells->len + 1) ||
        (may_be_first &&
         ((is_marked && *csv.text == '"') || nim_import_is_formula_error (nim_csv_get (&csv, 0)))))
      return TRUE;
    if (i == 0 && csv.n_places == 1 && nim_line_is_heading (csv.text))
      continue;
    is_even = is_even && csv.n_places > 1 && (n_places == 0 || csv.n_places == n_places);
    n_places = csv.n_places;
  }

  return is_even && n_places > 0;
}

gboolean
nim_import_names_separator (const char *text)
{
  return strncmp (text, "sep=", 4) == 0 && text[4] != '\0' && strchr (",;\t|", text[4]) != NULL;
}

gboolean
nim_import_init (NimImport *self, const char *text)
{
  g_autofree char *start = g_utf8_make_valid (text, (gssize) strnlen (text, BYTES_TO_LOOK_AT));
  const char *separators = nim_import_names_separator (text) ? (char[]){ text[4], 0 } : "\t;,| ";

  *self = (NimImport){ .separator = separators[0] };
  /* A header of one name is found under any separator. Then the commonest is the best guess. */
  for (const char *next = separators; *next != '\0'; next++) {
    guint line = find_header (start, *next);

    if (line > 0 && (self->header_line == 0 || line < self->header_line ||
                     (line == self->header_line && *next == ',')))
      *self = (NimImport){ *next, line };
  }
  if (self->header_line > 0 || nim_import_names_separator (text))
    return TRUE;

  self->separator = '|';
  if (g_regex_match_simple ("^\\|[ :]*---", start, G_REGEX_MULTILINE, 0))
    return TRUE;

  for (const char *next = "\t;,"; *next != '\0'; next++) {
    self->separator = *next;
    if (has_cells (start, *next))
      return TRUE;
  }
  return FALSE;
}
