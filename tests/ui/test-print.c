/* Drives GTK's own print dialog, which prints to a file. */

#include <gtk/gtkunixprint.h>

#include "support/scratch.h"
#include "ui/teach/paper/nim-print.h"

static void
keep_result (GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

/* The dialog, once it is on show. */
static GtkPrintUnixDialog *
find_dialog (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *each = windows; each != NULL; each = each->next) {
    if (GTK_IS_PRINT_UNIX_DIALOG (each->data) && gtk_widget_get_visible (each->data))
      return each->data;
  }

  return NULL;
}

/* Asks for 30 copies of page 1, and answers with @response. Returns whether that printed. */
static gboolean
print (GtkWindow *window, NimPrintout *printout, int response)
{
  g_autofree char *uri = g_strconcat ("file://", scratch_get_folder (), "/printed.pdf", NULL);
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autoptr (GtkPrintSettings) settings = NULL;
  g_autoptr (GAsyncResult) result = NULL;

  nim_print_async (window, printout, NIM_PRINTOUT_PAGES, keep_result, &result);
  while (find_dialog () == NULL)
    g_main_context_iteration (NULL, TRUE);

  settings = gtk_print_unix_dialog_get_settings (find_dialog ());
  g_assert_cmpint (gtk_print_settings_get_n_copies (settings), ==, 1);
  g_assert_cmpint (gtk_print_settings_get_print_pages (settings), ==, GTK_PRINT_PAGES_ALL);

  gtk_print_settings_set_n_copies (settings, 30);
  gtk_print_settings_set_print_pages (settings, GTK_PRINT_PAGES_RANGES);
  gtk_print_settings_set_page_ranges (settings, &(GtkPageRange){ 0, 0 }, 1);
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_URI, uri);
  gtk_print_settings_set_printer (settings, "Print to File");
  gtk_print_unix_dialog_set_settings (find_dialog (), settings);
  while (gtk_print_unix_dialog_get_selected_printer (find_dialog ()) == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_signal_emit_by_name (find_dialog (), "response", response);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);

  g_file_delete (file, NULL, NULL);
  return nim_print_finish (window, result, NULL);
}

static void
test_each_job_starts_afresh (void)
{
  g_autoptr (NimPrintout) printout =
      nim_printout_new_for_worksheets (&(NimPlan){ .copies = 1 }, NIM_PAPER_A4, NULL, NULL);
  GtkWindow *window = GTK_WINDOW (gtk_window_new ());

  gtk_window_present (window);
  g_assert_true (print (window, printout, GTK_RESPONSE_OK));
  /* This is the button for a preview. */
  g_assert_false (print (window, printout, GTK_RESPONSE_APPLY));
  g_assert_false (print (window, printout, GTK_RESPONSE_CANCEL));
  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gtk_init ();
  g_object_set (gtk_settings_get_default (), "gtk-print-backends", "file",
                "gtk-print-preview-command", "true", NULL);

  g_test_add_func ("/print/each-job-starts-afresh", test_each_job_starts_afresh);

  return g_test_run ();
}
