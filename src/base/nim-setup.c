#include "config.h"

#include "base/nim-setup.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

char *
nim_dup_program_folder (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  return program != NULL ? g_path_get_dirname (program) : NULL;
}

char *
nim_find_near_program (const char *const *places, const char *fallback)
{
  g_autofree char *folder = nim_dup_program_folder ();

  for (; folder != NULL && *places != NULL; places++) {
    g_autofree char *path = g_canonicalize_filename (*places, folder);

    if (g_file_test (path, G_FILE_TEST_IS_DIR))
      return g_steal_pointer (&path);
  }

  return g_strdup (fallback);
}

static void
write_output (const char *text)
{
  (void) fputs (text, stdout);
}

static void
write_error (const char *text)
{
  (void) fflush (stdout);
  (void) fputs (text, stderr);
}

void
nim_setup_locale (void)
{
  /* From PREFIX/bin, and from build/src. */
  g_autofree char *catalogues =
      nim_find_near_program ((const char *const[]){ "../share/locale", "../po", NULL }, LOCALEDIR);

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, catalogues);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* In the C locale GLib would print ⊕ as a question mark, and JSON must be UTF-8 anywhere. */
  g_set_print_handler (write_output);
  g_set_printerr_handler (write_error);
}

char *
nim_join_arguments (const char *const *arguments)
{
  g_autofree char *joined = g_strjoinv (" ", (char **) arguments);
  char *converted =
      g_utf8_validate (joined, -1, NULL) ? NULL : g_locale_to_utf8 (joined, -1, NULL, NULL, NULL);

  return converted != NULL ? converted : g_steal_pointer (&joined);
}

gboolean
nim_is_confined (void)
{
  return g_getenv ("NIMBERY_CONFINED") != NULL;
}
