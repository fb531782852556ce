/* Something that is ready to be previewed, saved or printed: an export, or worksheets with their
 * key. It does not change, and may be shared between threads. */

#pragma once

#include "teach/export/nim-export.h"
#include "teach/worksheet/nim-sheet-pages.h"

typedef struct {
  NimExport *export; /* Either this is NULL, or the next two are. */
  NimBooklet *sheets;
  NimBooklet *key;
  char *doubt; /* Why the first answer that is unknown is so; or NULL. */
} NimPrintout;

NimPrintout *nim_printout_new_for_export (NimExport *export);
NimPrintout *nim_printout_new_for_worksheets (const NimWorksheets *worksheets, NimPaperSize size);
NimPrintout *nim_printout_ref (NimPrintout *self);
void nim_printout_unref (NimPrintout *self);

/* It borrows @self. */
NimPageSource nim_printout_get_source (NimPrintout *self, gboolean of_key);

/* Writes every file or none, and returns the batch that lists them. The key is written only if
 * there is one and it has a @key_path. Unless it @may_replace, a file that is there is a failure,
 * but for the one at @path, which a file chooser has asked about, and that one's key. */
NimFileBatch *nim_printout_save (NimPrintout *self, const char *path, const char *key_path,
                                 gboolean may_replace, GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimPrintout, nim_printout_unref)
