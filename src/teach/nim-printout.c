#include "teach/nim-printout.h"

#include <glib/gi18n.h>

#include "teach/export/handout/nim-handout-html.h"
#include "teach/export/handout/nim-handout-pages.h"
#include "teach/export/handout/nim-notebook-html.h"
#include "teach/export/nim-latex.h"
#include "teach/worksheet/nim-answer-csv.h"
#include "teach/worksheet/nim-answer-grid.h"
#include "teach/worksheet/nim-key-pages.h"
#include "teach/worksheet/nim-sheet-pages.h"

#define LARGEST_TO_MAIL 10000000U

NimPrintout *
nim_printout_new_for_export (NimExport *export, GPtrArray *slides, GCancellable *cancellable,
                             GError **error)
{
  g_autoptr (NimPrintout) self = g_atomic_rc_box_new0 (NimPrintout);

  self->export = export;
  if (!nim_export_add_slides (export, slides, cancellable, error))
    return NULL;

  self->unknown_reason = g_strdup (export->unknown_reason);
  if (export->n_withheld > 0)
    self->remark = g_strdup_printf (
        /* Translators: keep “@reveal” as it is. */
        ngettext ("%u position is not fully explained, because the deck says so with @reveal.",
                  "%u positions are not fully explained, because the deck says so with @reveal.",
                  export->n_withheld),
        export->n_withheld);
  return g_steal_pointer (&self);
}

NimPrintout *
nim_printout_new_for_worksheets (const NimPlan *plan, NimPaperSize size, GCancellable *cancellable,
                                 GError **error)
{
  g_autoptr (NimWorksheets) worksheets = nim_worksheets_new (plan, cancellable, error);
  NimPrintout *self;

  if (worksheets == NULL)
    return NULL;

  self = g_atomic_rc_box_new0 (NimPrintout);
  self->uses_seed = worksheets->recipe != NULL;
  self->sheets = nim_sheet_pages_new (worksheets, size);
  self->key = nim_key_pages_new (worksheets, size);
  self->grid = nim_answer_grid_new (worksheets, size);
  self->answers = nim_answer_csv_write (worksheets);
  self->remark = nim_worksheets_dup_remark (worksheets);
  self->unknown_reason = g_strdup (worksheets->unknown_reason);
  return self;
}

static gboolean
add_web_page (NimPrintout *self, const NimHandout *handout, GCancellable *cancellable,
              GError **error)
{
  self->web_page = nim_handout_write_html (handout, cancellable, error);
  if (self->web_page == NULL)
    return FALSE;

  if (g_bytes_get_size (self->web_page) > LARGEST_TO_MAIL)
    /* Translators: keep “@reveal answer” as it is. */
    self->remark =
        g_strdup (_ ("The web page may be too large to mail. To make it smaller, export "
                     "the deck in parts, or put “@reveal answer” under some positions."));
  return TRUE;
}

NimPrintout *
nim_printout_new_for_handout (const NimHandoutSource *source, NimPaperSize size, NimFormat formats,
                              GCancellable *cancellable, GError **error)
{
  g_autoptr (NimHandout) handout = nim_handout_new (source, cancellable, error);
  g_autoptr (NimPrintout) self = g_atomic_rc_box_new0 (NimPrintout);

  if (handout == NULL ||
      ((formats & NIM_FORMAT_HTML) != 0 && !add_web_page (self, handout, cancellable, error)))
    return NULL;

  if ((formats & NIM_FORMAT_PDF) != 0)
    self->sheets = nim_handout_pages_new (handout, size);
  self->unknown_reason = g_strdup (handout->unknown_reason);
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : g_steal_pointer (&self);
}

NimPrintout *
nim_printout_new_for_notebook (NimNotebookExtras extras, NimPaperSize size)
{
  NimPrintout *self = g_atomic_rc_box_new0 (NimPrintout);

  self->sheets = nim_notebook_pages_new (extras, size);
  self->web_page = nim_notebook_write_html (extras);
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

  g_clear_pointer (&self->export, nim_export_free);
  g_clear_pointer (&self->sheets, nim_booklet_free);
  g_clear_pointer (&self->key, nim_booklet_free);
  g_clear_pointer (&self->grid, nim_booklet_free);
  g_clear_pointer (&self->answers, g_bytes_unref);
  g_clear_pointer (&self->web_page, g_bytes_unref);
  g_free (self->unknown_reason);
  g_free (self->remark);
}

void
nim_printout_unref (NimPrintout *self)
{
  g_atomic_rc_box_release_full (self, clear_printout);
}

NimFormat
nim_printout_get_formats (const NimPrintout *self)
{
  if (self->export != NULL)
    return NIM_FORMATS_PAINTED | NIM_FORMAT_TEX;
  return (self->sheets != NULL ? NIM_FORMAT_PDF : 0) |
         (self->web_page != NULL ? NIM_FORMAT_HTML : 0);
}

NimPageSource
nim_printout_get_source (NimPrintout *self, NimPrintoutVolume volume)
{
  NimBooklet *booklets[] = { self->sheets, self->key, self->grid };

  if (self->export != NULL)
    return nim_export_get_source (self->export);
  return nim_booklet_get_source (booklets[volume]);
}

static gboolean
write_volume (NimPrintout *self, NimPrintoutVolume volume, const char *path, NimFileBatch *batch,
              GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) document = NULL;
  NimFormat format;

  if (!nim_format_for_path (path, nim_printout_get_formats (self), &format, error))
    return FALSE;
  if (format == NIM_FORMAT_HTML)
    return nim_file_batch_add (batch, path, self->web_page, error);
  if (format != NIM_FORMAT_TEX) {
    NimPageSource source = nim_printout_get_source (self, volume);

    return nim_page_source_write (&source, path, batch, cancellable, error);
  }

  document = nim_latex_write (self->export, cancellable);
  return !g_cancellable_set_error_if_cancelled (cancellable, error) &&
         nim_file_batch_add (batch, path, document, error);
}

static gboolean
write_answers (NimPrintout *self, const char *path, NimFileBatch *batch, GCancellable *cancellable,
               GError **error)
{
  if (nim_path_has_extension (path, "csv"))
    return nim_file_batch_add (batch, path, self->answers, error);
  return write_volume (self, NIM_PRINTOUT_GRID, path, batch, cancellable, error);
}

NimFileBatch *
nim_printout_write (NimPrintout *self, const char *path, const char *key_path,
                    const char *answers_path, GCancellable *cancellable, GError **error)
{
  g_autoptr (NimFileBatch) batch = nim_file_batch_new ();
  gboolean with_key = self->key != NULL && key_path != NULL;
  gboolean with_answers = self->answers != NULL && answers_path != NULL;

  if (!write_volume (self, NIM_PRINTOUT_PAGES, path, batch, cancellable, error) ||
      (with_key && !write_volume (self, NIM_PRINTOUT_KEY, key_path, batch, cancellable, error)) ||
      (with_answers && !write_answers (self, answers_path, batch, cancellable, error)))
    return NULL;
  return g_steal_pointer (&batch);
}

/* The arguments of a call that runs on another thread. It owns those that it has. */
typedef struct {
  NimExport *export;
  NimPlan plan; /* For an export, only its slides. */
  char *title;
  NimHandoutSource handout;
  NimNotebookExtras extras;
  NimPaperSize size;
  NimPrintout *printout;
  char *path;
  char *key_path;
  char *answers_path;
  GTaskThreadFunc func;
} Call;

static void
free_call (gpointer data)
{
  Call *call = data;

  g_clear_pointer (&call->export, nim_export_free);
  g_clear_pointer (&call->plan.slides, g_ptr_array_unref);
  g_clear_pointer (&call->handout.slides, g_ptr_array_unref);
  g_clear_pointer (&call->handout.reference.lesson, nim_lesson_unref);
  g_clear_pointer (&call->printout, nim_printout_unref);
  g_free (call->title);
  g_free (call->path);
  g_free (call->key_path);
  g_free (call->answers_path);
  g_free (call);
}

static void
run_call (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  nim_typesetter_begin_job (nim_typesetter_get_for_paper ());
  ((Call *) data)->func (task, source, data, cancellable);
  nim_typesetter_end_job (nim_typesetter_get_for_paper ());
}

static void
start_call (Call call, GTaskThreadFunc func, GCancellable *cancellable,
            GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  call.func = func;
  g_task_set_task_data (task, g_memdup2 (&call, sizeof call), free_call);
  g_task_run_in_thread (task, run_call);
}

/* Takes whichever of the two is not NULL. */
static void
return_printout (GTask *task, NimPrintout *printout, GError *error)
{
  if (printout != NULL)
    g_task_return_pointer (task, printout, (GDestroyNotify) nim_printout_unref);
  else
    g_task_return_error (task, error);
}

static void
create_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Call *call = data;
  GError *error = NULL;
  NimPrintout *printout =
      call->export != NULL
          ? nim_printout_new_for_export (g_steal_pointer (&call->export), call->plan.slides,
                                         cancellable, &error)
          : nim_printout_new_for_worksheets (&call->plan, call->size, cancellable, &error);

  return_printout (task, printout, error);
}

void
nim_printout_new_for_export_async (NimExport *export, GPtrArray *slides, GCancellable *cancellable,
                                   GAsyncReadyCallback callback, gpointer user_data)
{
  Call call = { export, { g_ptr_array_ref (slides) } };

  start_call (call, create_in_thread, cancellable, callback, user_data);
}

void
nim_printout_new_for_worksheets_async (const NimPlan *plan, NimPaperSize size,
                                       GCancellable *cancellable, GAsyncReadyCallback callback,
                                       gpointer user_data)
{
  Call call = { .plan = *plan, .title = g_strdup (plan->title), .size = size };

  call.plan.title = call.title;
  call.plan.slides = plan->slides != NULL ? g_ptr_array_ref (plan->slides) : NULL;
  start_call (call, create_in_thread, cancellable, callback, user_data);
}

static void
set_handout_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Call *call = data;
  GError *error = NULL;
  NimPrintout *printout = nim_printout_new_for_handout (
      &call->handout, call->size, NIM_FORMATS_OF_A_HANDOUT, cancellable, &error);

  return_printout (task, printout, error);
}

void
nim_printout_new_for_handout_async (const NimHandoutSource *source, NimPaperSize size,
                                    GCancellable *cancellable, GAsyncReadyCallback callback,
                                    gpointer user_data)
{
  Call call = { .handout = *source, .title = g_strdup (source->title), .size = size };

  call.handout.title = call.title;
  if (source->slides != NULL)
    g_ptr_array_ref (source->slides);
  if (source->reference.lesson != NULL)
    nim_lesson_ref (source->reference.lesson);
  start_call (call, set_handout_in_thread, cancellable, callback, user_data);
}

static void
set_notebook_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Call *call = data;

  return_printout (task, nim_printout_new_for_notebook (call->extras, call->size), NULL);
}

void
nim_printout_new_for_notebook_async (NimNotebookExtras extras, NimPaperSize size,
                                     GCancellable *cancellable, GAsyncReadyCallback callback,
                                     gpointer user_data)
{
  start_call ((Call){ .extras = extras, .size = size }, set_notebook_in_thread, cancellable,
              callback, user_data);
}

NimPrintout *
nim_printout_new_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Call *call = data;
  GError *error = NULL;
  NimFileBatch *batch = nim_printout_write (call->printout, call->path, call->key_path,
                                            call->answers_path, cancellable, &error);

  if (batch != NULL)
    g_task_return_pointer (task, batch, (GDestroyNotify) nim_file_batch_free);
  else
    g_task_return_error (task, error);
}

void
nim_printout_write_async (NimPrintout *self, const char *path, const char *key_path,
                          const char *answers_path, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer user_data)
{
  Call call = { .printout = nim_printout_ref (self),
                .path = g_strdup (path),
                .key_path = g_strdup (key_path),
                .answers_path = g_strdup (answers_path) };

  start_call (call, write_in_thread, cancellable, callback, user_data);
}

NimFileBatch *
nim_printout_write_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
