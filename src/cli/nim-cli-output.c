#include "cli/nim-cli-output.h"

#include <glib/gi18n.h>
#include <signal.h>

gboolean
nim_cli_check_output (const char *path, NimFormat allowed, const char *deck, GError **error)
{
  NimFormat format;

  if (path == NULL)
    return nim_fail (error, NIM_ERROR_SYNTAX,
                     _ ("Name the file to write, as in --output nim.pdf."));
  if (!nim_format_for_path (path, allowed, &format, error))
    return FALSE;
  return deck == NULL || !nim_path_is_same (path, deck) ||
         nim_fail (error, NIM_ERROR_SYNTAX,
                   _ ("That would write over the deck. Choose another name."));
}

static gboolean
check_clashes (const NimFileBatch *batch, const char *const *named)
{
  g_auto (GStrv) clashes = nim_file_batch_dup_clashes (batch, named);
  g_autofree char *name = NULL;

  if (clashes[0] == NULL)
    return TRUE;

  name = g_filename_display_name (clashes[0]);
  /* Translators: %s is a file's name. Keep “--force” as it is. */
  nim_cli_report (_ ("“%s” is already there. Choose another name, or add --force to replace it."),
                  name);
  return FALSE;
}

NimExit
nim_cli_save (NimPrintout *printout, const char *path, const char *key_path,
              const char *answers_path, gboolean force)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NimFileBatch) batch =
      nim_printout_write (printout, path, key_path, answers_path, NULL, &error);
  const char *named[] = { path, key_path != NULL ? key_path : path, answers_path, NULL };

  if (batch == NULL)
    return nim_cli_fail (error);
  if (!force && !check_clashes (batch, named))
    return NIM_EXIT_FILE;

  /* Saving takes a moment, and to stop in the middle would leave half of the files. */
  (void) signal (SIGHUP, SIG_IGN);
  (void) signal (SIGINT, SIG_IGN);
  (void) signal (SIGTERM, SIG_IGN);
  if (!nim_file_batch_save (batch, &error))
    return nim_cli_fail (error);

  for (guint i = 0; i < nim_file_batch_get_length (batch); i++) {
    g_autofree char *name = g_filename_display_name (nim_file_batch_get_path (batch, i));

    g_print ("%s\n", name);
  }

  if (printout->remark != NULL)
    nim_cli_report ("%s", printout->remark);
  if (printout->unknown_reason == NULL)
    return NIM_EXIT_DONE;

  nim_cli_report ("%s", printout->unknown_reason);
  return NIM_EXIT_BUDGET;
}
