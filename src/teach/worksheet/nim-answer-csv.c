#include "teach/worksheet/nim-answer-csv.h"

#include <glib/gi18n.h>

/* Every such cell starts with words of ours, so no spreadsheet takes a deck's words for a formula.
 * Some spreadsheets also start a new cell after a semicolon, so a space always follows one. */
static void
append_quoted (GString *csv, const char *text)
{
  g_autoptr (GString) cell = g_string_new (text);

  g_string_replace (cell, "\"", "\"\"", 0);
  g_string_replace (cell, "; ", ";", 0);
  g_string_replace (cell, ";", "; ", 0);
  g_string_append_printf (csv, ",\"%s\"", cell->str);
}

static char *
dup_answer (const NimQuestion *question)
{
  if (question->kind != NIM_QUESTION_OWN)
    return g_strdup (question->whole_answer);
  /* Translators: an instructor's question, and who wins. Start with a word, since a spreadsheet
   * could take the question for a formula. */
  return g_strdup_printf (_ ("You asked “%s” Here is what’s known of the position. %s"),
                          question->text, question->whole_answer);
}

GBytes *
nim_answer_csv_write (const NimWorksheets *worksheets)
{
  GString *csv = g_string_new ("sheet,question,position,answer\n");

  for (guint i = 0; i < worksheets->sheets->len; i++) {
    const NimSheet *sheet = worksheets->sheets->pdata[i];

    for (guint j = 0; j < sheet->questions->len; j++) {
      const NimQuestion *question = sheet->questions->pdata[j];
      g_autofree char *position = nim_position_to_string (question->frame->position);
      g_autofree char *answer = dup_answer (question);

      g_string_append_printf (csv, "%s,%u", sheet->code, j + 1);
      append_quoted (csv, position);
      append_quoted (csv, answer);
      g_string_append_c (csv, '\n');
    }
  }

  return g_string_free_to_bytes (csv);
}
