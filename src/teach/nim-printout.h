/* Something that is ready to be previewed, saved or printed: an export, or worksheets with their
 * key. It does not change, and may be shared between threads. */

#pragma once

#include "teach/export/nim-export.h"
#include "teach/worksheet/nim-sheet-pages.h"

typedef struct {
  NimExport *export; /* Either this is NULL, or the next two are. */
  NimBooklet *sheets;
  NimBooklet *key;
  char *unknown_reason; /* Why the first answer that is unknown is so; or NULL. */
  char *remark;         /* What was left out, and why; or NULL. */
} NimPrintout;

NimPrintout *nim_printout_new_for_export (NimExport *export);
NimPrintout *nim_printout_new_for_worksheets (const NimWorksheets *worksheets, NimPaperSize size);
NimPrintout *nim_printout_ref (NimPrintout *self);
void nim_printout_unref (NimPrintout *self);

/* It borrows @self. */
NimPageSource nim_printout_get_source (NimPrintout *self, gboolean of_key);

/* Makes the files, for the caller to save. The key is among them only if there is one and it has a
 * @key_path. */
NimFileBatch *nim_printout_write (NimPrintout *self, const char *path, const char *key_path,
                                  GCancellable *cancellable, GError **error);
/* The same on another thread. */
void nim_printout_write_async (NimPrintout *self, const char *path, const char *key_path,
                               GCancellable *cancellable, GAsyncReadyCallback callback,
                               gpointer user_data);
NimFileBatch *nim_printout_write_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimPrintout, nim_printout_unref)
