/* Saving from a paper dialog: it asks where, makes the files, and asks before it replaces any. */

#include <glib/gi18n.h>

#include "base/nim-cancel.h"
#include "ui/compat/nim-compat.h"
#include "ui/nim-toasts.h"
#include "ui/teach/paper/nim-paper-dialog-private.h"

static char *
dup_news (const NimFileBatch *files)
{
  guint count = nim_file_batch_get_length (files);
  g_autofree char *first = g_filename_display_basename (nim_file_batch_get_path (files, 0));
  g_autofree char *last = g_filename_display_basename (nim_file_batch_get_path (files, count - 1));

  if (count == 1)
    /* Translators: %s is a file's name. */
    return g_strdup_printf (_ ("Saved “%s”"), first);
  if (count == 2)
    /* Translators: the names of two files. */
    return g_strdup_printf (_ ("Saved “%s” and “%s”"), first, last);
  if (count == 3) {
    g_autofree char *second = g_filename_display_basename (nim_file_batch_get_path (files, 1));

    /* Translators: the names of three files. */
    return g_strdup_printf (_ ("Saved “%s”, “%s” and “%s”"), first, second, last);
  }
  /* Translators: the names of the first and the last of many files. */
  return g_strdup_printf (_ ("Saved “%s” to “%s”"), first, last);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (NimPaperDialog) self = data;
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_private (self);
  g_autofree char *news = dup_news (priv->files);
  g_autoptr (GError) error = NULL;

  g_application_release (g_application_get_default ());
  if (!gtk_widget_get_realized (GTK_WIDGET (self)))
    return;

  if (nim_file_batch_save_finish (result, &error)) {
    nim_toast (priv->toasts, news);
    gtk_window_destroy (GTK_WINDOW (self));
  } else {
    nim_toast_problem (priv->problems, _ ("Nothing was saved"), error);
    nim_paper_dialog_finish_work (self);
  }
}

static void
save_files (GtkWidget *owner)
{
  NimPaperDialog *self = NIM_PAPER_DIALOG (gtk_widget_get_root (owner));
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_private (self);

  /* Closing the window must not cut a file short. */
  g_application_hold (g_application_get_default ());
  gtk_widget_set_sensitive (GTK_WIDGET (priv->options), FALSE);
  nim_paper_dialog_start_work (self);
  nim_file_batch_save_async (priv->files, on_saved, g_object_ref (self));
}

/* The file chooser has asked only about the name that was typed, not about those made from it. */
static void
save_or_ask (NimPaperDialog *self)
{
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_private (self);
  g_auto (GStrv) clashes =
      nim_file_batch_dup_clashes (priv->files, (const char *const[]){ priv->path, NULL });
  guint count = g_strv_length (clashes);
  g_autofree char *name = NULL;
  g_autofree char *text = NULL;

  if (count == 0) {
    save_files (GTK_WIDGET (priv->preview));
    return;
  }

  name = g_filename_display_basename (clashes[0]);
  if (count == 1)
    /* Translators: %s is a file's name. */
    text = g_strdup_printf (_ ("Saving would also write “%s”, which is already there."), name);
  else
    /* Translators: a file's name, and how many other files there are. */
    text = g_strdup_printf (ngettext ("“%s” and %u more file are already there.",
                                      "“%s” and %u more files are already there.", count - 1),
                            name, count - 1);
  nim_ask_to_replace (GTK_WIDGET (priv->preview), text, save_files);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer self)
{
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_private (self);
  g_autoptr (GError) error = NULL;
  NimFileBatch *files = nim_printout_write_finish (result, &error);

  if (nim_error_is_cancelled (error))
    return;

  g_clear_pointer (&priv->files, nim_file_batch_free);
  priv->files = files;
  nim_paper_dialog_finish_work (self);
  if (files != NULL)
    save_or_ask (self);
  else
    nim_toast_problem (priv->problems, _ ("Nothing was saved"), error);
}

static void
on_destination_chosen (GtkWidget *owner, GFile *file)
{
  NimPaperDialog *self = NIM_PAPER_DIALOG (gtk_widget_get_root (owner));
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_private (self);
  NimPrintout *printout = nim_preview_get_printout (priv->preview);
  g_autoptr (GError) error = NULL;
  g_autofree char *key_path = NULL;
  g_autofree char *answers_path = NULL;
  char *path =
      nim_format_complete_path (file, priv->format, nim_printout_get_formats (printout), &error);

  if (path == NULL) {
    nim_toast_problem (priv->problems, _ ("Nothing was saved"), error);
    return;
  }

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (priv->options), FALSE);
  g_free (priv->path);
  priv->path = path;
  /* Translators: ends the name of the file that holds a worksheet's answers. */
  key_path = nim_path_with_suffix (path, _ ("-key"));
  /* Translators: ends the name of the table of a worksheet's answers. */
  answers_path =
      g_strdup_printf ("%.*s%s.csv", (int) (strrchr (path, '.') - path), path, _ ("-answers"));
  nim_printout_write_async (printout, path, key_path, answers_path,
                            nim_paper_dialog_start_work (self), on_written, self);
}

void
nim_paper_dialog_save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_private (NIM_PAPER_DIALOG (widget));
  g_autofree char *name =
      g_strjoin (".", priv->name, nim_format_get_extension (priv->format), NULL);

  nim_choose_destination (GTK_WIDGET (priv->preview), _ ("Save As"), name, on_destination_chosen);
}
