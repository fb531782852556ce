#include "base/nim-file.h"

#include <glib/gi18n.h>

#include "base/nim-error.h"

#define LONGEST_SUGGESTION 60 /* In characters. */

/* The encoding that a byte-order mark or an XML declaration names, or else UTF-8. */
static char *
dup_encoding (const GString *bytes)
{
  g_autoptr (GRegex) declaration =
      g_regex_new ("^<\\?xml[^>]*\\sencoding\\s*=\\s*[\"']([\\w.-]{1,40})", G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (bytes->len >= 4 &&
      (memcmp (bytes->str, "\xff\xfe\0\0", 4) == 0 || memcmp (bytes->str, "\0\0\xfe\xff", 4) == 0))
    return g_strdup ("UTF-32");
  if (g_str_has_prefix (bytes->str, "\xff\xfe") || g_str_has_prefix (bytes->str, "\xfe\xff"))
    return g_strdup ("UTF-16");
  return g_regex_match (declaration, bytes->str, 0, &match) ? g_match_info_fetch (match, 1)
                                                            : g_strdup ("UTF-8");
}

/* The number of the line on which @text ends. */
static guint
count_lines (const char *text)
{
  guint lines = 1;

  for (; *text != '\0'; text++)
    lines += *text == '\n' || (*text == '\r' && text[1] != '\n');
  return lines;
}

static char *
decode (const GString *bytes, GError **error)
{
  g_autofree char *encoding = dup_encoding (bytes);
  gsize read = 0;
  gsize length = 0;
  g_autofree char *text =
      g_convert (bytes->str, (gssize) bytes->len, "UTF-8", encoding, &read, &length, NULL);
  g_autofree char *readable = NULL;

  if (text != NULL && read == bytes->len && g_utf8_validate_len (text, length, NULL))
    return g_strdup (g_str_has_prefix (text, "\ufeff") ? g_utf8_next_char (text) : text);

  readable = g_convert (bytes->str, (gssize) read, "UTF-8", encoding, NULL, NULL, NULL);
  g_set_error (error, NIM_ERROR, NIM_ERROR_SYNTAX,
               /* Translators: a line's number, and the name of an encoding, such as UTF-8. */
               _ ("Line %u is not %s text. Open the file in the program that made it, choose Save "
                  "As, and pick UTF-8 as the encoding. In a spreadsheet, pick “CSV UTF-8”."),
               count_lines (readable != NULL ? readable : ""), encoding);
  return NULL;
}

gboolean
nim_file_fail_too_large (GError **error)
{
  return nim_fail (error, NIM_ERROR_LIMIT, _ ("The limit for a file is 32 MiB."));
}

char *
nim_stream_read_text (GInputStream *stream, GError **error)
{
  g_autoptr (GString) bytes = g_string_new (NULL);
  char block[16384];
  gssize length;

  while ((length = g_input_stream_read (stream, block, sizeof block, NULL, error)) > 0) {
    if (g_string_append_len (bytes, block, length)->len > NIM_MAX_FILE_SIZE) {
      nim_file_fail_too_large (error);
      return NULL;
    }
  }

  return length == 0 ? decode (bytes, error) : NULL;
}

char *
nim_file_read_text (GFile *file, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);

  return stream != NULL ? nim_stream_read_text (G_INPUT_STREAM (stream), error) : NULL;
}

char *
nim_file_dup_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name != NULL ? name : "");
}

char *
nim_file_suggest_name (const char *title)
{
  char *name = g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), LONGEST_SUGGESTION));

  return g_strdelimit (name, G_DIR_SEPARATOR_S, '-');
}
