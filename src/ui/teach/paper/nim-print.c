#include "ui/teach/paper/nim-print.h"

typedef struct {
  GtkWindow *parent;
  NimPrintout *printout;
  NimPageSource source;
  NimPrinted printed;
} Request;

/* The printer and its options, for the next time. */
static GtkPrintSettings *last_settings;

static void
free_request (gpointer data, GClosure *closure)
{
  Request *request = data;

  g_object_unref (request->parent);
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

static void
on_done (GtkPrintOperation *operation, GtkPrintOperationResult result, Request *request)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (operation, &error);
  else if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    g_set_object (&last_settings, gtk_print_operation_get_print_settings (operation));
  else
    return;

  request->printed (request->parent, error);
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
nim_print (GtkWindow *parent, NimPrintout *printout, gboolean of_key, NimPrinted printed)
{
  g_autoptr (GtkPageSetup) setup = create_page_setup (printout);
  g_autoptr (GtkPrintOperation) operation = NULL;
  Request *request = g_new (Request, 1);

  *request = (Request){ g_object_ref (parent), nim_printout_ref (printout),
                        nim_printout_get_source (printout, of_key), printed };

  /* The pages have margins of their own. */
  operation = g_object_new (GTK_TYPE_PRINT_OPERATION, "n-pages", (int) request->source.n_pages,
                            "default-page-setup", setup, "print-settings", last_settings,
                            "use-full-page", TRUE, "unit", GTK_UNIT_POINTS, "embed-page-setup",
                            TRUE, "allow-async", TRUE, NULL);
  if (request->source.title != NULL)
    gtk_print_operation_set_job_name (operation, request->source.title);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), request);
  g_signal_connect_data (operation, "done", G_CALLBACK (on_done), request, free_request,
                         G_CONNECT_DEFAULT);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}
