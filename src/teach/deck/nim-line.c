#include "teach/deck/nim-line.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "rules/nim-registry.h"
#include "rules/notation/nim-lexer.h"

#define LONGEST_HEADING 1000

gsize
nim_line_measure_end (const char *text)
{
  static const char *const ends[] = { "\r\n", "\n", "\r", "\xc2\x85", "\u2028", "\u2029" };

  for (gsize i = 0; !g_ascii_isprint (*text) && i < G_N_ELEMENTS (ends); i++) {
    if (strncmp (text, ends[i], strlen (ends[i])) == 0)
      return strlen (ends[i]);
  }

  return 0;
}

static gboolean
is_space (gunichar c)
{
  /* Joined files have a byte-order mark in the middle, and DOS ended a file with Ctrl+Z. */
  return g_unichar_isspace (c) || c == 0xfeff || c == 0x200b || c == 0x1a;
}

const char *
nim_line_skip_spaces (const char *text)
{
  while (is_space (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  return text;
}

gsize
nim_line_measure_word (const char *text)
{
  const char *end = text;

  while (*end != '\0' && !is_space (g_utf8_get_char (end)))
    end = g_utf8_next_char (end);
  return (gsize) (end - text);
}

char *
nim_line_dup_single (const char *text)
{
  GString *line = g_string_new (NULL);

  for (text = nim_line_skip_spaces (text); *text != '\0';) {
    gsize end = nim_line_measure_end (text);

    g_string_append_c (line, end > 0 ? ' ' : *text);
    text += MAX (end, 1);
  }
  return g_strchomp (g_string_free (line, FALSE));
}

static char
get_mark (const char *text)
{
  gunichar c = g_utf8_get_char (text);

  c = c == 0xff03 ? '#' : c == 0xff1e ? '>' : c; /* As typed with a Chinese or Japanese keyboard. */
  return (char) (c == '#' || c == '>' || c == '@' ? c : 0);
}

gboolean
nim_line_init (NimLine *self, guint number, const char *text)
{
  text = nim_line_skip_spaces (text);
  *self = (NimLine){ .number = number, .mark = get_mark (text) };
  if (self->mark != 0)
    text = g_utf8_next_char (text);

  /* A note keeps its indentation. More marks before a title, as in Markdown, say no more. */
  if (self->mark != '>')
    text = nim_line_skip_spaces (self->mark == '#' ? text + strspn (text, "#") : text);
  else if (is_space (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);

  self->text = g_strchomp (g_strdup (text));
  return self->mark != 0 || self->text[strspn (self->text, " \t,;\"")] != '\0';
}

void
nim_line_clear (NimLine *self)
{
  g_clear_pointer (&self->text, g_free);
  g_clear_error (&self->problem);
}

gboolean
nim_line_for_each (const char *text, NimLineFunc func, gpointer user_data, GError **error)
{
  for (guint number = 1; *text != '\0'; number++) {
    g_auto (NimLine) line = { 0 };
    g_autofree char *typed = NULL;
    gsize length = 0;

    while (text[length] != '\0' && nim_line_measure_end (text + length) == 0)
      length++;
    typed = g_strndup (text, length);
    if (nim_line_init (&line, number, typed) && !func (&line, user_data, error))
      return FALSE;
    text += length + nim_line_measure_end (text + length);
  }

  return TRUE;
}

/* Positions have brackets straight after a name, or numbers in a row. A date has too, and is let
 * through by its year. */
static gboolean
has_rows (const char *text)
{
  return g_regex_match_simple ("\\pL[({[]\\W*\\d|\\d[\\s,;:|+-]+\\d", text, 0, 0) &&
         !g_regex_match_simple ("\\b(19|20)\\d\\d\\b", text, 0, 0);
}

gboolean
nim_line_is_heading (const char *text)
{
  g_autofree char *meant = NULL;
  NimLexer lexer;

  nim_lexer_init (&lexer, text, NULL, NULL);
  if (lexer.token.word[0] == '\0' || lexer.length > LONGEST_HEADING || has_rows (text))
    return FALSE;

  /* "Nim positions" is a heading, but "Kales 5" and "kayles" are not. */
  meant = nim_registry_suggest (lexer.token.word);
  return (meant == NULL && nim_registry_find (lexer.token.word) == NULL) ||
         g_regex_match_simple ("^\\PL*\\pL+\\W+\\pL{2}(?!.*[{}])", text, 0, 0);
}

char *
nim_line_dup_heading_remark (guint number, const char *text)
{
  g_autofree char *words = nim_excerpt (text, strlen (text));

  /* Translators: a line's number, and its first words. */
  return g_strdup_printf (_ ("Line %u, “%s”, was taken for a heading."), number, words);
}
