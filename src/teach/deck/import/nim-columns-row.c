/* Puts a position together from the cells of one row. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "rules/notation/nim-lexer.h"
#include "teach/deck/import/nim-columns.h"

/* Like the names of columns, these read the same in every locale. */
static const char yes_words[] = " 1 x y yes true misere si verdadero да истина ja wahr ";
static const char no_words[] = " 0 n no false normal standard falso нет ложь nein falsch ";
static const char total_words[] =
    " total totals subtotal grandtotal sum average mean suma totalgeneral "
    "итог итого общииитог всего сумма summe gesamt gesamtergebnis ";

static gboolean
fail_cell (const char *cell, GError **error)
{
  g_autofree char *typed = nim_excerpt (cell, strlen (cell));

  return nim_fail (error, NIM_ERROR_SYNTAX,
                   /* Translators: %s is what a cell of a table holds. */
                   _ ("“%s” is not the size of one row. Write one whole number in plain digits."),
                   typed);
}

/* Words are left to the notation, which reads "misere" and "kayles(5)" and refuses the rest. */
static gboolean
append_size (GString *rows, const char *cell, GError **error)
{
  NimLexer lexer;
  gsize length = strlen (cell);

  nim_lexer_init (&lexer, cell, NULL, NULL);
  if (g_str_equal (cell, "NA") ||
      (lexer.token.kind == NIM_TOKEN_DASH && lexer.token.span.end == length))
    return TRUE; /* This position has fewer rows than others. */

  if (lexer.token.kind == NIM_TOKEN_NUMBER) {
    const char *rest = cell + lexer.token.span.end;

    /* "3,0" is how half the world writes 3.0. */
    if (*rest != '\0' && !g_str_equal (rest, ",0") && !g_str_equal (rest, ",00"))
      return fail_cell (cell, error);
    length = lexer.token.span.end;
  } else if (lexer.token.kind != NIM_TOKEN_WORD && lexer.token.kind != NIM_TOKEN_STAR &&
             lexer.token.kind != NIM_TOKEN_TALLY) {
    return fail_cell (cell, error);
  }

  g_string_append_printf (rows, "%s%.*s", rows->len > 0 ? ", " : "", (int) length, cell);
  return TRUE;
}

static gboolean
append_misere (GString *rule, const char *cell, GError **error)
{
  if (nim_columns_match (cell, yes_words)) {
    g_string_prepend (rule, "misere ");
  } else if (!nim_columns_match (cell, no_words))
    return nim_fail (error, NIM_ERROR_SYNTAX,
                     _ ("In the column for misère play, write yes or no."));

  return TRUE;
}

static gboolean
read_cell (NimColumn kind, const char *cell, GString *rule, GString *rows, GError **error)
{
  if (kind == NIM_COLUMN_ROW)
    return append_size (rows, cell, error);
  if (kind == NIM_COLUMN_MISERE)
    return append_misere (rule, cell, error);

  if (kind == NIM_COLUMN_POSITION) {
    nim_append_item (rows, ", ", cell);
  } else if (kind == NIM_COLUMN_RULE && !nim_columns_match (cell, no_words)) {
    if (!g_unichar_isalpha (g_utf8_get_char (cell)))
      return nim_fail (error, NIM_ERROR_SYNTAX,
                       _ ("Name a rule, such as kayles, sub{1,3,4} or octal{0.137}."));
    g_string_append_printf (rule, "%s ", cell);
  } else if (kind == NIM_COLUMN_LEFT_OUT && nim_columns_match (cell, " misere ")) {
    return append_misere (rule, cell, error);
  } else if (kind != NIM_COLUMN_NOTE && g_unichar_isalpha (g_utf8_get_char (cell)) &&
             nim_columns_match (cell, total_words))
    return nim_fail (error, NIM_ERROR_AMBIGUOUS,
                     _ ("This row could be a position, or the table’s totals. Delete it, or "
                        "give it another name."));

  return TRUE;
}

char *
nim_columns_dup_position (const NimColumns *self, const NimCsv *csv, GError **error)
{
  g_autoptr (GString) rule = g_string_new (NULL);
  g_autoptr (GString) rows = g_string_new (NULL);
  NimColumn last = self->kinds[self->length - 1];

  /* A position that is typed with commas runs on into the cells after its own. */
  if (csv->cells->len > self->length && last != NIM_COLUMN_POSITION) {
    g_set_error_literal (error, NIM_ERROR, NIM_ERROR_AMBIGUOUS,
                         _ ("This row has more cells than the header has names. Name every column, "
                            "even one that only numbers the rows, and put quotation marks around a "
                            "cell that holds commas."));
    return NULL;
  }

  for (guint i = 0; i < MAX (csv->cells->len, self->length); i++) {
    const char *cell = nim_csv_get (csv, i < self->length ? self->order[i] : i);

    if (*cell != '\0' &&
        !read_cell (i < self->length ? self->kinds[i] : last, cell, rule, rows, error))
      return NULL;
  }

  return g_strdelimit (g_strconcat (rule->str, rows->str, NULL), "\n", ' ');
}

gboolean
nim_columns_skip_a_row (const NimColumns *self, const NimCsv *csv)
{
  gboolean has_empty_cell = FALSE;

  for (guint i = 0; i < self->length; i++) {
    if (self->kinds[i] != NIM_COLUMN_ROW)
      continue;
    if (*nim_csv_get (csv, self->order[i]) == '\0')
      has_empty_cell = TRUE;
    else if (has_empty_cell)
      return TRUE;
  }

  return FALSE;
}
