#include "base/nim-file.h"

#include <glib/gi18n.h>

#include "base/nim-error.h"
#include "base/nim-text.h"

/* Gives UTF-16 the mark that some programs leave out. Returns the size of a code unit. */
static gsize
mark_wide_text (GString *bytes)
{
  if (bytes->len < 2)
    return 1;

  if ((bytes->str[0] == '\0') != (bytes->str[1] == '\0'))
    g_string_prepend (bytes, bytes->str[0] == '\0' ? "\xfe\xff" : "\xff\xfe");
  return g_str_has_prefix (bytes->str, "\xfe\xff") || g_str_has_prefix (bytes->str, "\xff\xfe") ? 2
                                                                                                : 1;
}

static char *
decode (GString *bytes, GError **error)
{
  gsize unit = mark_wide_text (bytes);
  gsize length = bytes->len - bytes->len % unit;

  for (gsize i = 0; i < length; i += unit) {
    if (bytes->str[i] == '\0' && bytes->str[i + unit - 1] == '\0') {
      g_set_error_literal (error, NIM_ERROR, NIM_ERROR_SYNTAX,
                           _ ("This is not UTF-8, UTF-16 or other plain text. Save it as text, or "
                              "from a spreadsheet as CSV."));
      return NULL;
    }
  }

  return nim_decode_text (bytes->str, length);
}

char *
nim_stream_read_text (GInputStream *stream, GError **error)
{
  g_autoptr (GString) bytes = g_string_new (NULL);
  char block[16384];
  gssize length;

  while ((length = g_input_stream_read (stream, block, sizeof block, NULL, error)) > 0) {
    if (g_string_append_len (bytes, block, length)->len > NIM_MAX_FILE_SIZE) {
      g_set_error_literal (error, NIM_ERROR, NIM_ERROR_LIMIT,
                           _ ("The limit for a file is 32 MiB."));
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
