#include "teach/nim-printout.h"

#include "teach/export/nim-latex.h"

NimPrintout *
nim_printout_new_for_export (NimExport *export)
{
  NimPrintout *self = g_atomic_rc_box_new0 (NimPrintout);

  self->export = nim_export_ref (export);
  self->unknown_reason = g_strdup (export->unknown_reason);
  self->remark = nim_export_dup_remark (export);
  return self;
}

NimPrintout *
nim_printout_new_for_worksheets (const NimWorksheets *worksheets, NimPaperSize size)
{
  NimPrintout *self = g_atomic_rc_box_new0 (NimPrintout);

  self->sheets = nim_worksheets_set_sheets (worksheets, size);
  self->key = nim_worksheets_set_key (worksheets, size);
  self->unknown_reason = g_strdup (worksheets->unknown_reason);
  return self;
}

NimPrintout *
nim_printout_ref (NimPrintout *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_printout (gpointer data)
{
  NimPrintout *self = data;

  g_clear_pointer (&self->export, nim_export_unref);
  g_clear_pointer (&self->sheets, nim_booklet_free);
  g_clear_pointer (&self->key, nim_booklet_free);
  g_free (self->unknown_reason);
  g_free (self->remark);
}

void
nim_printout_unref (NimPrintout *self)
{
  g_atomic_rc_box_release_full (self, clear_printout);
}

NimPageSource
nim_printout_get_source (NimPrintout *self, gboolean of_key)
{
  if (self->export != NULL)
    return nim_export_get_source (self->export);
  return nim_booklet_get_source (of_key ? self->key : self->sheets);
}

static gboolean
write_export (NimExport *export, const char *path, NimFileBatch *batch, GCancellable *cancellable,
              GError **error)
{
  NimPageSource source = nim_export_get_source (export);
  g_autoptr (GBytes) document = NULL;
  NimFormat format;

  if (!nim_format_for_path (path, NIM_FORMAT_TEX, &format, error))
    return FALSE;
  if (format != NIM_FORMAT_TEX)
    return nim_page_source_write (&source, path, batch, cancellable, error);

  document = nim_latex_write (export, cancellable);
  return !g_cancellable_set_error_if_cancelled (cancellable, error) &&
         nim_file_batch_add (batch, path, document, error);
}

static gboolean
write_booklet (NimBooklet *booklet, const char *path, NimFileBatch *batch,
               GCancellable *cancellable, GError **error)
{
  NimPageSource source = nim_booklet_get_source (booklet);

  return path == NULL || nim_page_source_write (&source, path, batch, cancellable, error);
}

NimFileBatch *
nim_printout_write (NimPrintout *self, const char *path, const char *key_path,
                    GCancellable *cancellable, GError **error)
{
  g_autoptr (NimFileBatch) batch = nim_file_batch_new ();
  gboolean written = self->export != NULL
                         ? write_export (self->export, path, batch, cancellable, error)
                         : write_booklet (self->sheets, path, batch, cancellable, error) &&
                               write_booklet (self->key, key_path, batch, cancellable, error);

  return written ? g_steal_pointer (&batch) : NULL;
}

typedef struct {
  NimPrintout *printout;
  char *path;
  char *key_path;
} Writing;

static void
free_writing (gpointer data)
{
  Writing *writing = data;

  nim_printout_unref (writing->printout);
  g_free (writing->path);
  g_free (writing->key_path);
  g_free (writing);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Writing *writing = data;
  GError *error = NULL;
  NimFileBatch *batch =
      nim_printout_write (writing->printout, writing->path, writing->key_path, cancellable, &error);

  if (batch != NULL)
    g_task_return_pointer (task, batch, (GDestroyNotify) nim_file_batch_free);
  else
    g_task_return_error (task, error);
}

void
nim_printout_write_async (NimPrintout *self, const char *path, const char *key_path,
                          GCancellable *cancellable, GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Writing writing = { nim_printout_ref (self), g_strdup (path), g_strdup (key_path) };

  g_task_set_task_data (task, g_memdup2 (&writing, sizeof writing), free_writing);
  g_task_run_in_thread (task, write_in_thread);
}

NimFileBatch *
nim_printout_write_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
