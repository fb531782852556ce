#include "teach/deck/import/nim-import.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "game/nim-sites.h"
#include "rules/notation/nim-notation.h"
#include "teach/deck/import/nim-columns.h"

/* How far down the layout of a table is looked for. */
#define ROWS_TO_LOOK_AT 50
#define BYTES_TO_LOOK_AT 65536
#define MAX_REMARKS 20

typedef struct {
  NimCsv csv;
  NimColumns *columns; /* Of the last header; or NULL. */
  guint header_line;
  NimLineFunc func;
  gpointer user_data;
  GPtrArray *remarks;

  /* Whether the first cells so far have counted 1, 2, 3 and so on. */
  guint n_positions;
  guint next_number;
  gboolean first_cells_count;
} Importer;

/* Such as #DIV/0! and #N/A, which a spreadsheet writes in its own language. */
static gboolean
is_formula_error (const char *cell)
{
  return *cell == '#' &&
         g_regex_match_simple ("^#([¡¿]?[\\p{Lu}/0_.]{3,}[!?]|\\p{Lu}/\\p{Lu}|##+)$", cell, 0, 0);
}

/* The first cell that holds anything, if it starts a title, a note or an "@" line; or -1. */
static int
find_marked_cell (const NimCsv *csv)
{
  g_auto (NimLine) line = { 0 };
  guint first = 0;
  const char *cell;

  while (*nim_csv_get (csv, first) == '\0')
    first++;
  cell = nim_csv_get (csv, first);
  nim_line_init (&line, 0, cell);

  /* "#1" before a position is its number or its name. */
  if (line.mark == 0 || is_formula_error (cell) ||
      (*cell == '#' && g_ascii_isdigit (cell[1]) && first + 1 < csv->cells->len))
    return -1;
  return (int) first;
}

static gboolean
is_position (const char *text)
{
  g_autoptr (NimPosition) position = nim_notation_parse (text, NIM_MAX_ROWS_ON_BOARD, NULL, NULL);

  return position != NULL;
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
        is_number_sign || find_marked_cell (&csv) < 0 ? nim_columns_new (&csv) : NULL;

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
    gboolean is_marked = find_marked_cell (&csv) >= 0;
    gboolean may_be_first = csv.n_places > 1 || separator == ',';

    if ((is_marked && csv.n_places > csv.cells->len + 1) ||
        (may_be_first &&
         ((is_marked && *csv.text == '"') || is_formula_error (nim_csv_get (&csv, 0)))))
      return TRUE;
    if (i == 0 && csv.n_places == 1 && nim_line_is_heading (csv.text))
      continue;
    is_even = is_even && csv.n_places > 1 && (n_places == 0 || csv.n_places == n_places);
    n_places = csv.n_places;
  }

  return is_even && n_places > 0;
}

/* Some spreadsheets start with a line like "sep=;". */
static gboolean
names_separator (const char *text)
{
  return strncmp (text, "sep=", 4) == 0 && text[4] != '\0' && strchr (",;\t|", text[4]) != NULL;
}

gboolean
nim_import_init (NimImport *self, const char *text)
{
  g_autofree char *start = g_utf8_make_valid (text, (gssize) strnlen (text, BYTES_TO_LOOK_AT));
  const char *separators = names_separator (text) ? (char[]){ text[4], 0 } : "\t;,| ";

  *self = (NimImport){ .separator = separators[0] };
  /* A header of one name is found under any separator. Then the commonest is the best guess. */
  for (const char *next = separators; *next != '\0'; next++) {
    guint line = find_header (start, *next);

    if (line > 0 && (self->header_line == 0 || line < self->header_line ||
                     (line == self->header_line && *next == ',')))
      *self = (NimImport){ *next, line };
  }
  if (self->header_line > 0 || names_separator (text))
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

/* Takes @remark, which may be NULL. */
static void
add_remark (Importer *self, char *remark)
{
  if (remark != NULL && self->remarks->len < MAX_REMARKS &&
      !g_ptr_array_find_with_equal_func (self->remarks, remark, g_str_equal, NULL))
    g_ptr_array_add (self->remarks, remark);
  else
    g_free (remark);
}

static gboolean
emit (Importer *self, const char *mark, const char *words, GError **error)
{
  g_autofree char *text = g_strconcat (mark, words, NULL);
  g_auto (NimLine) line = { 0 };

  return *words == '\0' || !nim_line_init (&line, self->csv.line, text) ||
         self->func (&line, self->user_data, error);
}

/* Holds the current row back, for the reason in @message. */
static gboolean
emit_problem (Importer *self, const char *message, GError **error)
{
  g_auto (NimLine) line = { .number = self->csv.line,
                            .text = g_strdup (nim_line_skip_spaces (self->csv.text)),
                            .problem = g_error_new_literal (NIM_ERROR, NIM_ERROR_SYNTAX, message) };

  return self->func (&line, self->user_data, error);
}

static gboolean
emit_position (Importer *self, const char *text, GError **error)
{
  g_auto (NimLine) line = { 0 };

  if (nim_line_init (&line, self->csv.line, text) && line.mark == 0)
    return self->func (&line, self->user_data, error);
  return emit_problem (self, _ ("A position needs at least one row, as in 3 4 5."), error);
}

/* A title or note that was typed by hand may hold the separator, and is then still one text. */
static gboolean
emit_marked (Importer *self, guint first, GError **error)
{
  const NimCsv *csv = &self->csv;
  const char *start = strstr (csv->text, nim_csv_get (csv, first));
  g_autoptr (GString) words = g_string_new (csv->has_quotes || start == NULL ? NULL : start);

  while (words->len > 0 &&
         strchr ((char[]){ csv->separator, ' ', 0 }, words->str[words->len - 1]) != NULL)
    g_string_truncate (words, words->len - 1);
  for (guint i = first; csv->has_quotes && i < csv->cells->len; i++)
    g_string_append_printf (words, "%s%s", i > first ? " " : "", nim_csv_get (csv, i));

  return emit (self, "", words->str, error);
}

static gboolean
emit_cells (Importer *self, NimColumn kind, const char *mark, GError **error)
{
  for (guint i = 0; i < self->columns->length; i++) {
    if (self->columns->kinds[i] == kind && !emit (self, mark, nim_csv_get (&self->csv, i), error))
      return FALSE;
  }

  return TRUE;
}

static gboolean
read_row_under_header (Importer *self, GError **error)
{
  g_autoptr (GError) problem = NULL;
  g_autofree char *position = nim_columns_dup_position (self->columns, &self->csv, &problem);

  return emit_cells (self, NIM_COLUMN_TITLE, "# ", error) &&
         (problem != NULL ? emit_problem (self, problem->message, error)
                          : emit_position (self, position, error)) &&
         emit_cells (self, NIM_COLUMN_NOTE, "> ", error);
}

/* As in "1,3 4 5": one cell holds several numbers, and another is a number on its own. */
static gboolean
mixes_cells (const NimCsv *csv)
{
  gboolean has_number = FALSE;
  gboolean has_list = FALSE;

  for (guint i = 0; i < MIN (csv->cells->len, NIM_MAX_ROWS_ON_BOARD); i++) {
    const char *cell = nim_csv_get (csv, i);
    const char *rest = cell + strspn (cell, "0123456789");

    has_number = has_number || (rest > cell && *rest == '\0');
    has_list = has_list || (rest > cell && *rest != '\0' && strchr (" ,;-", *rest) != NULL &&
                            strpbrk (rest, "0123456789") != NULL);
  }

  return has_number && has_list && strpbrk (csv->text, "([{") == NULL;
}

static gboolean
read_bare_row (Importer *self, GError **error)
{
  const NimCsv *csv = &self->csv;

  if (self->n_positions == 0) {
    self->first_cells_count = TRUE;
    self->next_number = !g_str_equal (nim_csv_get (csv, 0), "0");
  }
  self->first_cells_count = self->first_cells_count && csv->cells->len > 2 &&
                            g_str_equal (nim_csv_get (csv, 0), NIM_NUMBER (self->next_number));
  self->next_number++;
  self->n_positions++;

  /* What is wrong with any other row, the notation will say. */
  if (*nim_csv_get (csv, 0) == '#' || (mixes_cells (csv) && is_position (csv->text)))
    return emit_problem (self,
                         _ ("These cells could all be rows, or one could be a label or an answer. "
                            "Add a header that names the columns, such as “Number, Position”."),
                         error);
  return emit_position (self, csv->text, error);
}

static gboolean
fail_unclear_header (Importer *self, GError **error)
{
  return nim_fail (
      error, NIM_ERROR_AMBIGUOUS,
      /* Translators: %u is a line's number. The names are also understood in Spanish and
         Russian. */
      _ ("The header in line %u does not make clear which columns hold the rows. Name "
         "them “Row A”, “Row B” and so on, or name one column “Position”, but not both."),
      self->csv.line);
}

/* "Game" may name the rule of each position, or only number it. */
static void
leave_out_numbers_of_games (Importer *self)
{
  g_auto (NimCsv) ahead = { 0 };

  nim_csv_init (&ahead, self->csv.next, self->csv.separator);
  nim_csv_next (&ahead);
  for (guint i = 0; i < self->columns->length; i++) {
    if (self->columns->kinds[i] == NIM_COLUMN_RULE &&
        g_ascii_string_to_unsigned (nim_csv_get (&ahead, i), 10, 1, G_MAXUINT, NULL, NULL))
      self->columns->kinds[i] = NIM_COLUMN_LEFT_OUT;
  }
}

/* Takes @columns. */
static gboolean
start_rows (Importer *self, NimColumns *columns, GError **error)
{
  g_clear_pointer (&self->columns, nim_columns_free);
  self->columns = columns;
  leave_out_numbers_of_games (self);
  add_remark (self, nim_columns_dup_remark (columns));
  return !columns->is_unclear || fail_unclear_header (self, error);
}

/* An error in a column that is left out does no harm. */
static gboolean
has_formula_error (const Importer *self)
{
  for (guint i = 0; i < self->csv.cells->len; i++) {
    if (is_formula_error (nim_csv_get (&self->csv, i)) &&
        (self->columns == NULL || i >= self->columns->length ||
         self->columns->kinds[i] != NIM_COLUMN_LEFT_OUT))
      return TRUE;
  }

  return FALSE;
}

static gboolean
read_row (Importer *self, GError **error)
{
  const NimCsv *csv = &self->csv;
  int marked = find_marked_cell (csv);
  NimColumns *columns = marked < 0 || csv->line == self->header_line ? nim_columns_new (csv) : NULL;

  if (columns != NULL)
    return start_rows (self, columns, error);
  if (marked >= 0 && (csv->line > self->header_line || *nim_csv_get (csv, (guint) marked) == '@'))
    return emit_marked (self, (guint) marked, error);
  /* Markdown rules its header off. */
  if ((csv->line == 1 && names_separator (csv->text)) ||
      (csv->text[strspn (csv->text, "|-:=+ ")] == '\0' && strpbrk (csv->text, "-=") != NULL))
    return TRUE;
  if (has_formula_error (self))
    return emit_problem (self,
                         _ ("A formula in this row gave an error in the spreadsheet. Mend it "
                            "there, and save the table again."),
                         error);
  if (self->columns != NULL)
    return read_row_under_header (self, error);

  if (csv->line < self->header_line && (marked >= 0 || !is_position (csv->text))) {
    add_remark (self, nim_line_dup_heading_remark (csv->line, csv->text));
    return TRUE;
  }
  if (self->n_positions == 0 && nim_line_is_heading (csv->text))
    return csv->cells->len > 1 && !g_ascii_isdigit (*nim_csv_get (csv, 1))
               ? fail_unclear_header (self, error)
               : emit_position (self, csv->text, error);
  return read_bare_row (self, error);
}

gboolean
nim_import_run (const NimImport *self, const char *text, NimLineFunc func, gpointer user_data,
                GPtrArray *remarks, GError **error)
{
  Importer importer = {
    .header_line = self->header_line, .func = func, .user_data = user_data, .remarks = remarks
  };
  gboolean read = TRUE;

  for (nim_csv_init (&importer.csv, text, self->separator); read && nim_csv_next (&importer.csv);)
    read = read_row (&importer, error);

  if (importer.first_cells_count && importer.n_positions > 2)
    add_remark (
        &importer,
        g_strdup (_ ("The first column counts 1, 2, 3 and was read as a row of matches. If it only "
                     "numbers the lines, add a header such as “Number, Row A, Row B”.")));

  nim_csv_clear (&importer.csv);
  g_clear_pointer (&importer.columns, nim_columns_free);
  return read;
}
