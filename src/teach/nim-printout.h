/* Something that is ready to be previewed, saved or printed: an export, a handout, the notebook, or
 * worksheets with their key. It does not change, and may be shared between threads. */

#pragma once

#include "teach/export/handout/nim-handout.h"
#include "teach/export/nim-export.h"
#include "teach/export/nim-notebook-pages.h"
#include "teach/worksheet/nim-worksheets.h"

#define NIM_FORMATS_OF_A_HANDOUT (NIM_FORMAT_PDF | NIM_FORMAT_HTML)

/* Only worksheets have a key and an answer grid. */
typedef enum {
  NIM_PRINTOUT_PAGES,
  NIM_PRINTOUT_KEY,
  NIM_PRINTOUT_GRID,
} NimPrintoutVolume;

typedef struct {
  NimExport *export;  /* For slides, which have nothing else. */
  NimBooklet *sheets; /* NULL in a handout that was made only as a web page. */
  NimBooklet *key;    /* Only worksheets have these three. */
  NimBooklet *grid;
  GBytes *answers;      /* As CSV. */
  GBytes *web_page;     /* The same as the sheets, for a handout or the notebook; or else NULL. */
  char *unknown_reason; /* Why the first answer that is unknown is so; or NULL. */
  char *remark;         /* What was left out, and why; or NULL. */
  gboolean uses_seed;   /* Chance had a part in it. */
} NimPrintout;

/* Takes @export, and adds @slides to it. The first three run the solver. */
NimPrintout *nim_printout_new_for_export (NimExport *export, GPtrArray *slides,
                                          GCancellable *cancellable, GError **error);
NimPrintout *nim_printout_new_for_worksheets (const NimPlan *plan, NimPaperSize size,
                                              GCancellable *cancellable, GError **error);
/* Makes only the @formats that are wanted. The call on another thread makes both. */
NimPrintout *nim_printout_new_for_handout (const NimHandoutSource *source, NimPaperSize size,
                                           NimFormat formats, GCancellable *cancellable,
                                           GError **error);
NimPrintout *nim_printout_new_for_notebook (NimNotebookExtras extras, NimPaperSize size);
/* The same on another thread. The plan's topic must be a static string. */
void nim_printout_new_for_export_async (NimExport *export, GPtrArray *slides,
                                        GCancellable *cancellable, GAsyncReadyCallback callback,
                                        gpointer user_data);
void nim_printout_new_for_worksheets_async (const NimPlan *plan, NimPaperSize size,
                                            GCancellable *cancellable, GAsyncReadyCallback callback,
                                            gpointer user_data);
void nim_printout_new_for_handout_async (const NimHandoutSource *source, NimPaperSize size,
                                         GCancellable *cancellable, GAsyncReadyCallback callback,
                                         gpointer user_data);
void nim_printout_new_for_notebook_async (NimNotebookExtras extras, NimPaperSize size,
                                          GCancellable *cancellable, GAsyncReadyCallback callback,
                                          gpointer user_data);
NimPrintout *nim_printout_new_finish (GAsyncResult *result, GError **error);

NimPrintout *nim_printout_ref (NimPrintout *self);
void nim_printout_unref (NimPrintout *self);

/* Those that it can be written in. */
NimFormat nim_printout_get_formats (const NimPrintout *self);
/* It borrows @self. */
NimPageSource nim_printout_get_source (NimPrintout *self, NimPrintoutVolume volume);

/* Makes the files, for the caller to save. The key and the answers are among them only if there are
 * such, and they have a path. The answers are written as CSV if theirs ends so, or else as the
 * grid. */
NimFileBatch *nim_printout_write (NimPrintout *self, const char *path, const char *key_path,
                                  const char *answers_path, GCancellable *cancellable,
                                  GError **error);
/* The same on another thread. */
void nim_printout_write_async (NimPrintout *self, const char *path, const char *key_path,
                               const char *answers_path, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer user_data);
NimFileBatch *nim_printout_write_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimPrintout, nim_printout_unref)
