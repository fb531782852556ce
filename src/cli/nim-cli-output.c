#include "cli/nim-cli-output.h"

#include <glib/gi18n.h>

gboolean
nim_cli_check_output (const char *path, NimFormat last, const char *deck)
{
  g_autoptr (GError) error = NULL;
  NimFormat format;

  if (path == NULL)
    nim_cli_report (_ ("Name the file to write, as in --output nim.pdf."));
  else if (!nim_format_for_path (path, last, &format, &error))
    nim_cli_report ("%s", error->message);
  else if (deck != NULL && nim_path_is_same (path, deck))
    nim_cli_report (_ ("That would write over the deck. Choose another name."));
  else
    return TRUE;

  return FALSE;
}

NimExit
nim_cli_fail (const GError *error)
{
  nim_cli_report ("%s", error->message);
  return error->domain == NIM_ERROR ? NIM_EXIT_INPUT : NIM_EXIT_FILE;
}

NimExit
nim_cli_save (NimPrintout *printout, const char *path, const char *key_path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NimFileBatch) batch = nim_printout_save (printout, path, key_path, TRUE, NULL, &error);

  if (batch == NULL)
    return nim_cli_fail (error);

  for (guint i = 0; i < nim_file_batch_get_length (batch); i++) {
    g_autofree char *name = g_filename_display_name (nim_file_batch_get_path (batch, i));

    g_print ("%s\n", name);
  }

  if (printout->doubt == NULL)
    return NIM_EXIT_DONE;

  nim_cli_report ("%s", printout->doubt);
  return NIM_EXIT_BUDGET;
}
