#include "cli/nim-cli.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"

/* Characters shown on each side of an error. */
#define CONTEXT 30
#define LINE_WIDTH 78

guint
nim_cli_measure (const char *text)
{
  guint width = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text)) {
    gunichar c = g_utf8_get_char (text);

    if (!g_unichar_iszerowidth (c))
      width += g_unichar_iswide (c) ? 2 : 1;
  }

  return width;
}

void
nim_cli_print_wrapped (const char *text, guint indent)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  guint column = 0;

  for (char **word = words; *word != NULL; word++) {
    guint width = nim_cli_measure (*word);

    if (column > 0 && column + 1 + width > LINE_WIDTH) {
      g_print ("\n");
      column = 0;
    }
    g_print ("%*s%s", column == 0 ? (int) indent : 1, "", *word);
    column += (column == 0 ? indent : 1) + width;
  }
  g_print ("\n");
}

void
nim_cli_report (const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_printerr ("nimbery-cli: %s\n", message);
}

NimExit
nim_cli_fail (const GError *error)
{
  nim_cli_report ("%s", error->message);
  return error->domain == NIM_ERROR ? NIM_EXIT_INPUT : NIM_EXIT_FILE;
}

static void
append_visible (GString *line, const char *start, const char *end)
{
  g_autofree char *valid = g_utf8_make_valid (start, end - start);

  for (const char *c = valid; *c != '\0'; c = g_utf8_next_char (c))
    g_string_append_unichar (line,
                             g_unichar_iscntrl (g_utf8_get_char (c)) ? ' ' : g_utf8_get_char (c));
}

void
nim_cli_point_at (const char *text, NimSpan where)
{
  g_autoptr (GString) line = g_string_new ("  ");
  g_autofree char *carets = NULL;
  const char *place = text + where.start;
  const char *start = place;
  const char *end = place;
  guint indent;

  for (guint i = 0; i < CONTEXT && start > text; i++)
    start = g_utf8_prev_char (start);
  for (guint i = 0; i < CONTEXT && *end != '\0'; i++)
    end = g_utf8_find_next_char (end, NULL);
  if (start == end)
    return;

  g_string_append (line, start > text ? "…" : "");
  append_visible (line, start, place);
  indent = nim_cli_measure (line->str);
  append_visible (line, place, MIN (end, text + where.end));
  carets = g_strnfill (MAX (nim_cli_measure (line->str) - indent, 1), '^');
  append_visible (line, MIN (end, text + where.end), end);

  g_printerr ("%s%s\n%*s%s\n", line->str, *end != '\0' ? "…" : "", (int) indent, "", carets);
}

GStrv
nim_cli_parse_options (char **arguments, const char *operands, const char *summary,
                       const GOptionEntry *entries)
{
  g_autoptr (GOptionContext) context = g_option_context_new (operands);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *name = g_strconcat ("nimbery-cli ", arguments[0], NULL);
  g_auto (GStrv) rest = g_strdupv (arguments);
  g_autoptr (GError) error = NULL;
  gboolean options_ended = FALSE;

  g_set_prgname (name);
  g_option_context_set_summary (context, summary);
  g_option_context_add_main_entries (context, entries, NULL);
  /* "-4" is no option, and the notation has the better message for it. */
  g_option_context_set_ignore_unknown_options (context, TRUE);
  if (!g_option_context_parse_strv (context, &rest, &error)) {
    nim_cli_report ("%s", error->message);
    return NULL;
  }

  for (char **word = rest + 1; *word != NULL; word++) {
    if (!options_ended && g_str_equal (*word, "--")) {
      options_ended = TRUE;
    } else if (!options_ended && **word == '-' && g_ascii_isalpha ((*word)[strspn (*word, "-")])) {
      /* Translators: an option as it was typed, and a command. */
      nim_cli_report (_ ("There is no option %.40s. See “%s --help”."), *word, name);
      return NULL;
    } else {
      g_strv_builder_add (builder, *word);
    }
  }

  return g_strv_builder_end (builder);
}

gboolean
nim_cli_read_number (const char *option, const char *text, guint64 least, guint64 most,
                     guint64 *number, GError **error)
{
  if (text != NULL && g_ascii_string_to_unsigned (text, 10, least, most, number, NULL))
    return TRUE;

  /* Translators: an option such as --count, and then two numbers. */
  return nim_fail (error, NIM_ERROR_SYNTAX, _ ("%s needs a whole number from %s to %s."), option,
                   NIM_NUMBER (least), NIM_NUMBER (most));
}
