#include "teach/nim-printout.h"

NimPrintout *
nim_printout_new_for_export (NimExport *export)
{
  NimPrintout *self = g_atomic_rc_box_new0 (NimPrintout);

  self->export = nim_export_ref (export);
  self->doubt = g_strdup (export->doubt);
  return self;
}

NimPrintout *
nim_printout_new_for_worksheets (const NimWorksheets *worksheets, NimPaperSize size)
{
  NimPrintout *self = g_atomic_rc_box_new0 (NimPrintout);

  self->sheets = nim_worksheets_set_sheets (worksheets, size);
  self->key = nim_worksheets_set_key (worksheets, size);
  self->doubt = g_strdup (worksheets->doubt);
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
  g_free (self->doubt);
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
write_booklet (NimBooklet *booklet, const char *path, NimFileBatch *batch,
               GCancellable *cancellable, GError **error)
{
  NimPageSource source = nim_booklet_get_source (booklet);

  return path == NULL || nim_page_source_write (&source, path, batch, cancellable, error);
}

NimFileBatch *
nim_printout_save (NimPrintout *self, const char *path, const char *key_path, gboolean may_replace,
                   GCancellable *cancellable, GError **error)
{
  g_autoptr (NimFileBatch) batch = nim_file_batch_new ();
  gboolean written = self->export != NULL
                         ? nim_export_write (self->export, path, batch, cancellable, error)
                         : write_booklet (self->sheets, path, batch, cancellable, error) &&
                               write_booklet (self->key, key_path, batch, cancellable, error);

  /* Several pictures go to numbered files, and none to @path. */
  may_replace = may_replace || (written && g_str_equal (nim_file_batch_get_path (batch, 0), path) &&
                                g_file_test (path, G_FILE_TEST_EXISTS));
  written = written && (may_replace || nim_file_batch_check_unused (batch, error));
  return written && nim_file_batch_send (batch, error) ? g_steal_pointer (&batch) : NULL;
}
