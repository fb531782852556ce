#include "teach/deck/import/nim-csv.h"

#include "teach/deck/nim-line.h"

/* A quote that stays open for longer was not a spreadsheet's. */
#define MAX_LINES_IN_A_CELL 50
/* In a longer row, the last cell holds all the rest. */
#define MAX_CELLS 1000

void
nim_csv_init (NimCsv *self, const char *text, char separator)
{
  *self = (NimCsv){ .next = text,
                    .separator = separator,
                    .cells = g_ptr_array_new_with_free_func (g_free) };
}

void
nim_csv_clear (NimCsv *self)
{
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->cells, g_ptr_array_unref);
}

const char *
nim_csv_get (const NimCsv *self, guint column)
{
  return column < self->cells->len ? self->cells->pdata[column] : "";
}

guint
nim_csv_find_first_cell (const NimCsv *self)
{
  guint column = 0;

  while (*nim_csv_get (self, column) == '\0')
    column++;
  return column;
}

/* Reads the quoted words that start at the next character, unless their quote is never closed. */
static void
read_quoted (NimCsv *self, GString *cell)
{
  guint line_ends = 0;

  for (const char *next = self->next + 1; *next != '\0' && line_ends < MAX_LINES_IN_A_CELL;) {
    gsize line_end = nim_line_measure_end (next);

    if (next[0] == '"' && next[1] != '"') {
      self->next = next + 1;
      self->n_lines += line_ends;
      self->has_quotes = TRUE;
      return;
    }

    while (line_end > 0 && cell->len > 0 && strchr (" \t\f", cell->str[cell->len - 1]) != NULL)
      g_string_truncate (cell, cell->len - 1);
    g_string_append_c (cell, line_end > 0 ? '\n' : *next);
    line_ends += line_end > 0;
    next += line_end > 0 ? line_end : *next == '"' ? 2 : 1;
  }

  g_string_truncate (cell, 0);
}

static gboolean
at_end_of_row (const NimCsv *self)
{
  return *self->next == '\0' || nim_line_measure_end (self->next) > 0;
}

static void
read_cell (NimCsv *self)
{
  g_autoptr (GString) cell = g_string_new (NULL);
  gboolean is_last = self->cells->len + 1 == MAX_CELLS;

  self->next += strspn (self->next, self->separator == ' ' ? " \t" : " ");
  if (*self->next == '"')
    read_quoted (self, cell);
  while (!at_end_of_row (self) && (*self->next != self->separator || is_last))
    g_string_append_c (cell, *self->next++);

  g_ptr_array_add (self->cells, g_strchomp (g_strdup (nim_line_skip_spaces (cell->str))));
}

static char *
dup_on_one_line (const char *start, const char *end)
{
  GString *text = g_string_new (NULL);

  for (gsize line_end; start < end; start += MAX (line_end, 1)) {
    line_end = nim_line_measure_end (start);
    g_string_append_c (text, line_end > 0 ? ' ' : *start);
  }
  return g_strchomp (g_string_free (text, FALSE));
}

gboolean
nim_csv_next (NimCsv *self)
{
  g_ptr_array_set_size (self->cells, 0);

  while (*self->next != '\0' && self->cells->len == 0) {
    const char *start = self->next;

    self->line = ++self->n_lines;
    self->has_quotes = FALSE;
    self->next += self->separator == '|' && *self->next == '|'; /* Markdown's left edge. */
    for (read_cell (self); !at_end_of_row (self); read_cell (self))
      self->next++;

    g_free (self->text);
    self->text = dup_on_one_line (start, self->next);
    self->next += nim_line_measure_end (self->next);

    self->n_places = self->cells->len;
    while (self->cells->len > 0 && *nim_csv_get (self, self->cells->len - 1) == '\0')
      g_ptr_array_set_size (self->cells, (int) self->cells->len - 1);
  }

  return self->cells->len > 0;
}
