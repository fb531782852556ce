#include "paper/nim-printout.h"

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

NimCanvas
nim_printout_get_canvas (NimPrintout *self, gboolean of_key)
{
  if (self->export != NULL)
    return nim_export_get_canvas (self->export);
  return nim_booklet_get_canvas (of_key ? self->key : self->sheets);
}

static gboolean
write_booklet (NimBooklet *booklet, const char *path, NimOutbox *outbox, GCancellable *cancellable,
               GError **error)
{
  NimCanvas canvas = nim_booklet_get_canvas (booklet);

  return path == NULL || nim_canvas_write (&canvas, path, outbox, cancellable, error);
}

NimOutbox *
nim_printout_save (NimPrintout *self, const char *path, const char *key_path, gboolean may_replace,
                   GCancellable *cancellable, GError **error)
{
  g_autoptr (NimOutbox) outbox = nim_outbox_new ();
  gboolean written = self->export != NULL
                         ? nim_export_write (self->export, path, outbox, cancellable, error)
                         : write_booklet (self->sheets, path, outbox, cancellable, error) &&
                               write_booklet (self->key, key_path, outbox, cancellable, error);

  /* Several pictures go to numbered files, and none to @path. */
  may_replace = may_replace || (written && g_str_equal (nim_outbox_get_path (outbox, 0), path) &&
                                g_file_test (path, G_FILE_TEST_EXISTS));
  written = written && (may_replace || nim_outbox_check_unused (outbox, error));
  return written && nim_outbox_send (outbox, error) ? g_steal_pointer (&outbox) : NULL;
}
