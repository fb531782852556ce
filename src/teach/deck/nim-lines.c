#include "teach/deck/nim-lines.h"

#define SEPARATORS ",;\t"
/* A quote that stays open for longer was not a spreadsheet's. */
#define MAX_LINES_IN_A_CELL 50

/* The length of the end of a line at @text, or 0. */
static gsize
measure_line_end (const char *text)
{
  static const char *const ends[] = { "\r\n", "\n", "\r", "\xc2\x85", "\u2028", "\u2029" };

  for (gsize i = 0; (guchar) (*text - ' ') >= 0x60 && i < G_N_ELEMENTS (ends); i++) {
    if (strncmp (text, ends[i], strlen (ends[i])) == 0)
      return strlen (ends[i]);
  }

  return 0;
}

static const char *
find_line_end (const char *text)
{
  while (*text != '\0' && measure_line_end (text) == 0)
    text++;
  return text;
}

static gboolean
is_space (gunichar c)
{
  /* Joined files have a byte-order mark in the middle, and DOS ended a file with Ctrl+Z. */
  return g_unichar_isspace (c) || c == 0xfeff || c == 0x200b || c == 0x1a;
}

static const char *
skip_spaces (const char *text)
{
  while (is_space (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  return text;
}

/* Passes over spaces and empty cells. */
static const char *
skip_nothing (const char *text, const char *end)
{
  while (text < end) {
    if (text[0] == '"' && text[1] == '"' && text[2] != '"')
      text += 2;
    else if (strchr (SEPARATORS, *text) != NULL || is_space (g_utf8_get_char (text)))
      text = g_utf8_next_char (text);
    else
      break;
  }

  return text;
}

static gboolean
has_even_cells (const char *text)
{
  guint wanted = 0;

  for (const char *end; *text != '\0'; text = end + measure_line_end (end)) {
    gboolean quoted = FALSE;
    guint cells = 1;

    end = find_line_end (text);
    for (const char *c = text; c < end; c++) {
      quoted ^= *c == '"';
      cells += !quoted && strchr (SEPARATORS, *c) != NULL;
    }
    if (end > text && (cells == 1 || (wanted > 0 && cells != wanted)))
      return FALSE;
    wanted = end > text ? cells : wanted;
  }

  return TRUE;
}

void
nim_lines_init (NimLines *self, const char *text)
{
  *self = (NimLines){ .next = text, .padded = has_even_cells (text) };
}

void
nim_lines_clear (NimLines *self)
{
  g_clear_pointer (&self->text, g_free);
}

static char
get_mark (const char *text)
{
  gunichar c = g_utf8_get_char (text);

  c = c == 0xff03 ? '#' : c == 0xff1e ? '>' : c; /* As typed with a Chinese or Japanese keyboard. */
  return (char) (c == '#' || c == '>' || c == '@' ? c : 0);
}

/* Reads a quoted cell from @text, which is inside it. Returns what follows it, or NULL if it is not
 * closed. */
static const char *
read_quoted (const char *text, GString *words, guint *line_ends)
{
  while (*text != '\0' && *line_ends < MAX_LINES_IN_A_CELL) {
    gsize line_end = measure_line_end (text);

    if (text[0] == '"' && text[1] != '"')
      return text + 1;

    while (line_end > 0 && words->len > 0 && strchr (" \t\f", words->str[words->len - 1]) != NULL)
      g_string_truncate (words, words->len - 1);
    g_string_append_c (words, line_end > 0 ? '\n' : *text);
    *line_ends += line_end > 0;
    text += line_end > 0 ? line_end : *text == '"' ? 2 : 1;
  }

  return NULL;
}

/* Drops the empty cells at the end of @words. One comma alone may well be meant. */
static void
drop_padding (NimLines *self, GString *words)
{
  gsize length = words->len;

  while (length > 0 && strchr (SEPARATORS, words->str[length - 1]) != NULL)
    length--;
  if (!self->verbatim && length < words->len && (self->padded || words->len - length > 1)) {
    g_string_truncate (words, length);
    self->dressed = TRUE;
  }
}

/* Reads the words after the mark at @start, and returns the end of their last line. */
static const char *
read_marked (NimLines *self, const char *start, const char *end)
{
  GString *words = g_string_new (NULL);
  const char *rest = g_utf8_next_char (*start == '"' ? start + 1 : start);
  guint line_ends = 0;
  const char *after = *start == '"' ? read_quoted (rest, words, &line_ends) : NULL;

  self->dressed = after != NULL;
  if (after != NULL) {
    self->n_read += line_ends;
    end = find_line_end (after);
    rest = skip_nothing (after, end);
    g_string_append (words, rest < end ? " " : "");
  } else {
    g_string_truncate (words, 0);
  }
  g_string_append_len (words, rest, end - rest);
  drop_padding (self, words);

  /* A note keeps its indentation. More marks before a title, as in Markdown, say no more. */
  rest = self->mark != '>'                         ? skip_spaces (words->str)
         : is_space (g_utf8_get_char (words->str)) ? g_utf8_next_char (words->str)
                                                   : words->str;
  if (self->mark == '#' && !self->verbatim)
    rest = skip_spaces (rest + strspn (rest, "#"));
  g_string_erase (words, 0, rest - words->str);
  self->text = g_strchomp (g_string_free (words, FALSE));
  return end;
}

/* Some spreadsheets start with a line like "sep=;". */
static gboolean
names_separator (const char *start, const char *end)
{
  return end - start == sizeof "sep=" && g_str_has_prefix (start, "sep=");
}

gboolean
nim_lines_next (NimLines *self)
{
  nim_lines_clear (self);

  while (*self->next != '\0' && self->text == NULL) {
    const char *end = find_line_end (self->next);
    const char *start = skip_nothing (self->next, end);

    self->number = ++self->n_read;
    self->mark = get_mark (*start == '"' ? start + 1 : start);
    if (self->mark != 0)
      end = read_marked (self, start, end);
    else if (start < end && !(self->number == 1 && names_separator (start, end)))
      self->text = g_strchomp (g_strndup (start, (gsize) (end - start)));
    self->next = end + measure_line_end (end);
  }

  return self->text != NULL;
}
