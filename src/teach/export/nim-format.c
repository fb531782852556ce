#include "teach/export/nim-format.h"

#include <glib/gi18n.h>

#include "base/nim-error.h"
#include "base/nim-text.h"

const char *
nim_format_get_extension (NimFormat format)
{
  static const char *const extensions[] = { "pdf", "svg", "png", "tex", "html" };

  return extensions[g_bit_nth_lsf (format, -1)];
}

gboolean
nim_format_for_path (const char *path, NimFormat allowed, NimFormat *format, GError **error)
{
  const char *dot = strrchr (path, '.');
  g_autofree char *name = g_filename_display_basename (path);
  g_auto (NimList) list = { 0 };

  for (NimFormat each = NIM_FORMAT_PDF; each <= allowed; each <<= 1) {
    g_autofree char *ending = g_strconcat (".", nim_format_get_extension (each), NULL);

    if ((allowed & each) == 0)
      continue;
    if (dot != NULL && g_ascii_strcasecmp (dot, ending) == 0) {
      *format = each;
      return TRUE;
    }
    nim_list_add (&list, ending);
  }

  /* Translators: a file's name, and a list such as ".pdf, .svg or .png". */
  return nim_fail (error, NIM_ERROR_SYNTAX, _ ("The name “%s” must end in %s."), name,
                   nim_list_join (&list, NIM_LIST_OR));
}

char *
nim_format_complete_path (GFile *file, NimFormat format, NimFormat allowed, GError **error)
{
  g_autofree char *path = g_file_get_path (file);
  g_autofree char *longer = NULL;

  if (path == NULL) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                 _ ("Choose a folder on this computer."));
    return NULL;
  }

  longer = g_strjoin (".", path, nim_format_get_extension (format), NULL);
  if (!nim_format_for_path (path, allowed, &format, NULL) &&
      !g_file_test (longer, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&longer);
  return nim_format_for_path (path, allowed, &format, error) ? g_steal_pointer (&path) : NULL;
}
