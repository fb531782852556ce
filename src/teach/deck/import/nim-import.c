/* Reads the rows of a spreadsheet whose layout is known. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "rules/notation/nim-notation.h"
#include "teach/deck/import/nim-columns.h"
#include "teach/deck/import/nim-import-private.h"

#define MAX_REMARKS 20

typedef struct {
  NimCsv csv;
  NimColumns *columns; /* Of the last header; or NULL. */
  guint header_line;
  NimLineFunc func;
  gpointer user_data;
  GPtrArray *remarks;
  NimList holes;          /* The lines on which an empty cell stands for no row. */
  guint margin;           /* How many columns are empty to the left of the rows with no header. */
  gboolean has_bare_rows; /* Some position has been read with no header. */
} Importer;

static gboolean
is_position (const char *text)
{
  g_autoptr (NimPosition) position = nim_notation_parse (text, NIM_MAX_ROWS_ON_BOARD, NULL, NULL);

  return position != NULL;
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

  if (problem == NULL && nim_columns_skip_a_row (self->columns, &self->csv))
    nim_list_add (&self->holes, NIM_NUMBER (self->csv.line));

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

/* The current row with commas between its cells, if one in the middle is empty; or NULL. Between
 * tabs or bars, the notation would not see that cell. */
static char *
dup_row_with_hole (const NimCsv *csv)
{
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean has_hole = FALSE;

  for (guint i = 0; csv->separator != ' ' && i < csv->cells->len; i++) {
    has_hole = has_hole || (text->len > 0 && *nim_csv_get (csv, i) == '\0');
    nim_append_item (text, ",", nim_csv_get (csv, i));
  }

  return has_hole ? g_strdelimit (g_strdup (text->str), "\n", ' ') : NULL;
}

/* How many columns at the left are empty in this row and in all the later rows of numbers. */
static guint
find_margin (const NimCsv *csv)
{
  g_auto (NimCsv) ahead = { 0 };
  guint margin = nim_csv_find_first_cell (csv);

  for (nim_csv_init (&ahead, csv->next, csv->separator); margin > 0 && nim_csv_next (&ahead);) {
    guint first = nim_csv_find_first_cell (&ahead);

    if (g_ascii_isdigit (*nim_csv_get (&ahead, first)))
      margin = MIN (margin, first);
  }

  return margin;
}

static gboolean
read_bare_row (Importer *self, GError **error)
{
  const NimCsv *csv = &self->csv;
  g_autofree char *with_hole = NULL;
  const char *text;

  if (!self->has_bare_rows)
    self->margin = find_margin (csv);
  self->has_bare_rows = TRUE;

  /* What is wrong with any other row, the notation will say. */
  if (*nim_csv_get (csv, 0) == '#' || (mixes_cells (csv) && is_position (csv->text)))
    return emit_problem (self,
                         _ ("These cells could all be rows, or one could be a label or an answer. "
                            "Add a header that names the columns, such as “Number, Position”."),
                         error);

  with_hole = dup_row_with_hole (csv);
  text = with_hole != NULL && is_position (csv->text) ? with_hole : csv->text;
  if ((with_hole != NULL || nim_csv_find_first_cell (csv) > self->margin) && is_position (text))
    nim_list_add (&self->holes, NIM_NUMBER (csv->line));
  return emit_position (self, text, error);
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
    if (nim_import_is_formula_error (nim_csv_get (&self->csv, i)) &&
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
  int marked = nim_import_find_marked_cell (csv);
  NimColumns *columns = marked < 0 || csv->line == self->header_line ? nim_columns_new (csv) : NULL;

  if (columns != NULL)
    return start_rows (self, columns, error);
  if (marked >= 0 && (csv->line > self->header_line || *nim_csv_get (csv, (guint) marked) == '@'))
    return emit_marked (self, (guint) marked, error);
  /* Markdown rules its header off. */
  if ((csv->line == 1 && nim_import_names_separator (csv->text)) ||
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
  if (!self->has_bare_rows && nim_line_is_heading (csv->text))
    return csv->cells->len > 1 && !g_ascii_isdigit (*nim_csv_get (csv, 1))
               ? fail_unclear_header (self, error)
               : emit_position (self, csv->text, error);
  return read_bare_row (self, error);
}

static guint64
get_number (const NimCsv *csv, guint column)
{
  return g_ascii_strtoull (nim_csv_get (csv, column), NULL, 10);
}

/* With no header, a first column that counts 1, 2, 3 may only number the lines. It passes for a
 * row, with a remark, only if the numbers never fall along a line, since that is how people write
 * positions. */
static gboolean
check_first_column (Importer *self, const char *text, GError **error)
{
  g_auto (NimCsv) csv = { 0 };
  guint64 next = 0;
  guint n_lines = 0;
  gboolean falls = FALSE;

  for (nim_csv_init (&csv, text, self->csv.separator); nim_csv_next (&csv);) {
    if (!g_ascii_isdigit (*nim_csv_get (&csv, 0)))
      continue;
    if (n_lines++ == 0)
      next = MIN (get_number (&csv, 0), 1);
    if (csv.cells->len < 3 || !g_str_equal (nim_csv_get (&csv, 0), NIM_NUMBER (next++)))
      return TRUE;

    for (guint i = 1; i < csv.cells->len; i++)
      falls = falls || get_number (&csv, i) < get_number (&csv, i - 1);
  }

  if (n_lines < 3)
    return TRUE;
  if (falls)
    return nim_fail (error, NIM_ERROR_AMBIGUOUS,
                     _ ("The first column counts 1, 2, 3. It could be a row of matches, or only "
                        "number the lines. Add a header that says which, such as “Row A, Row B, "
                        "Row C” or “Number, Row A, Row B”."));

  add_remark (self, g_strdup (_ ("The first column counts 1, 2, 3 and was read as a row of "
                                 "matches. If it only numbers the lines, add a header such as "
                                 "“Number, Row A, Row B”.")));
  return TRUE;
}

static char *
dup_holes_remark (NimList *lines)
{
  if (lines->length == 0)
    return NULL;

  return g_strdup_printf (
      /* Translators: %s lists the numbers of a table's lines. */
      ngettext ("Line %s has an empty cell where a row could be, and it was skipped. Write 0 for "
                "an empty row.",
                "Lines %s have empty cells where rows could be, and they were skipped. Write 0 for "
                "an empty row.",
                lines->length),
      nim_list_join (lines, NIM_LIST_AND));
}

gboolean
nim_import_run (const NimImport *self, const char *text, NimLineFunc func, gpointer user_data,
                GPtrArray *remarks, GError **error)
{
  Importer importer = {
    .header_line = self->header_line, .func = func, .user_data = user_data, .remarks = remarks
  };
  gboolean read;

  nim_csv_init (&importer.csv, text, self->separator);
  read = self->header_line > 0 || check_first_column (&importer, text, error);
  while (read && nim_csv_next (&importer.csv))
    read = read_row (&importer, error);
  add_remark (&importer, dup_holes_remark (&importer.holes));

  nim_list_clear (&importer.holes);
  nim_csv_clear (&importer.csv);
  g_clear_pointer (&importer.columns, nim_columns_free);
  return read;
}
