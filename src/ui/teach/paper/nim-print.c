#include "ui/teach/paper/nim-print.h"

typedef struct {
  NimPrintout *printout;
  NimPageSource source;
  gboolean is_preview;
} Request;

/* The printer and its options, for the next job. */
static GtkPrintSettings *last_settings;

static void
free_request (gpointer data)
{
  Request *request = data;

  nim_printout_unref (request->printout);
  g_free (request);
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, Request *request)
{
  const NimPageSource *source = &request->source;
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  double width = gtk_print_context_get_width (context);
  double height = gtk_print_context_get_height (context);
  double scale = MIN (width / source->width, height / source->height);

  cairo_translate (cr, (width - source->width * scale) / 2, (height - source->height * scale) / 2);
  cairo_scale (cr, scale, scale);
  nim_page_source_paint (source, (guint) page, cr);
}

static gboolean
on_preview (Request *request)
{
  request->is_preview = TRUE;
  return FALSE;
}

/* Somebody who prints 30 sheets and then their key wants the same printer, but not 30 keys. */
static void
remember_printer (GtkPrintSettings *settings)
{
  static const char *const of_one_job[] = {
    GTK_PRINT_SETTINGS_N_COPIES, GTK_PRINT_SETTINGS_PRINT_PAGES, GTK_PRINT_SETTINGS_PAGE_RANGES,
    GTK_PRINT_SETTINGS_PAGE_SET, GTK_PRINT_SETTINGS_ORIENTATION, GTK_PRINT_SETTINGS_OUTPUT_URI,
  };

  g_clear_object (&last_settings);
  last_settings = gtk_print_settings_copy (settings);
  for (gsize i = 0; last_settings != NULL && i < G_N_ELEMENTS (of_one_job); i++)
    gtk_print_settings_unset (last_settings, of_one_job[i]);
}

/* GTK calls a preview applied too. */
static void
on_done (GtkPrintOperation *operation, GtkPrintOperationResult result, GTask *task)
{
  const Request *request = g_task_get_task_data (task);
  GError *error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR) {
    gtk_print_operation_get_error (operation, &error);
    g_task_return_error (task, error);
  } else if (result == GTK_PRINT_OPERATION_RESULT_APPLY && !request->is_preview) {
    remember_printer (gtk_print_operation_get_print_settings (operation));
    g_task_return_boolean (task, TRUE);
  } else {
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_CANCELLED, "Nothing was printed");
  }
  g_signal_handlers_disconnect_by_data (operation, task);
}

static GtkPageSetup *
create_page_setup (const NimPrintout *printout)
{
  GtkPageSetup *setup = gtk_page_setup_new ();
  g_autoptr (GtkPaperSize) size = NULL;

  if (printout->sheets == NULL) {
    gtk_page_setup_set_orientation (setup, GTK_PAGE_ORIENTATION_LANDSCAPE);
    return setup;
  }

  size = gtk_paper_size_new (printout->sheets->size == NIM_PAPER_LETTER ? GTK_PAPER_NAME_LETTER
                                                                        : GTK_PAPER_NAME_A4);
  gtk_page_setup_set_paper_size (setup, size);
  return setup;
}

void
nim_print_async (GtkWindow *parent, NimPrintout *printout, NimPrintoutVolume volume,
                 GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GtkPageSetup) setup = create_page_setup (printout);
  g_autoptr (GtkPrintOperation) operation = NULL;
  GTask *task = g_task_new (parent, NULL, callback, user_data);
  Request *request = g_new (Request, 1);

  *request = (Request){ nim_printout_ref (printout), nim_printout_get_source (printout, volume) };
  g_task_set_task_data (task, request, free_request);

  /* The pages have margins of their own. */
  operation = g_object_new (GTK_TYPE_PRINT_OPERATION, "n-pages", (int) request->source.n_pages,
                            "default-page-setup", setup, "print-settings", last_settings,
                            "use-full-page", TRUE, "unit", GTK_UNIT_POINTS, "embed-page-setup",
                            TRUE, "allow-async", TRUE, NULL);
  if (request->source.title != NULL)
    gtk_print_operation_set_job_name (operation, request->source.title);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), request);
  g_signal_connect_swapped (operation, "preview", G_CALLBACK (on_preview), request);
  g_signal_connect (operation, "done", G_CALLBACK (on_done), task);
  g_object_set_data_full (G_OBJECT (operation), "nim-task", task, g_object_unref);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}

gboolean
nim_print_finish (GtkWindow *parent, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, parent), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}
