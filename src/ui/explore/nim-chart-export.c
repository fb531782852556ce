#include "ui/explore/nim-chart-export.h"

#include <glib/gi18n.h>

#include "base/nim-file.h"
#include "base/nim-save.h"
#include "base/nim-text.h"
#include "draw/nim-slide-layout.h"
#include "teach/export/nim-page-source.h"
#include "ui/compat/nim-compat.h"
#include "ui/nim-toasts.h"

#define WIDTH 1120.0
#define HEIGHT 700.0
#define FONT 17.0
#define LONGEST_NAME 60
#define PENDING_KEY "nim-chart-export"

typedef struct {
  NimChart *chart;
  GFile *file;
  gboolean as_csv;
  NimFormat format; /* Of a picture. */
} Export;

static void
free_export (gpointer data)
{
  Export *export = data;

  nim_chart_unref (export->chart);
  g_clear_object (&export->file);
  g_free (export);
}

static void
paint_page (const NimPen *pen, guint page, gpointer data)
{
  const NimChart *chart = data;
  g_autoptr (NimSlideLayout) slide = nim_slide_layout_new (
      &(NimSlideText){ .title = chart->title, .text = chart->sentence, .has_picture = TRUE });
  NimPen in_picture;

  nim_slide_layout_arrange (slide, WIDTH, HEIGHT, FONT, pen);
  nim_slide_layout_paint (slide, pen);
  in_picture = nim_pen_at (pen, slide->margin, slide->picture.y);
  nim_chart_paint (&in_picture, chart, WIDTH - 2 * slide->margin, slide->picture.height, FONT);
}

static void
describe_page (guint page, gpointer data, char **title, char **text)
{
  const NimChart *chart = data;

  *title = g_strdup (chart->title);
  *text = g_strdup (chart->sentence);
}

static gboolean
save_picture (Export *export, GError **error)
{
  NimPageSource source = { WIDTH,
                           HEIGHT,
                           1,
                           paint_page,
                           export->chart,
                           .title = export->chart->title,
                           .describe = describe_page };
  g_autofree char *path =
      nim_format_complete_path (export->file, export->format, NIM_FORMATS_PAINTED, error);

  if (path == NULL)
    return FALSE;

  g_object_unref (export->file);
  export->file = g_file_new_for_path (path);
  return nim_page_source_save (&source, path, NULL, error);
}

/* The headings and the letters are for programs, and are not translated. */
static gboolean
save_csv (const Export *export, GError **error)
{
  const NimSeries *series = export->chart->series;
  g_autoptr (GString) csv = g_string_new ("size,value,outcome\r\n");

  for (guint64 size = 0; size < series->count; size++) {
    g_string_append (csv, NIM_NUMBER (size));
    g_string_append_c (csv, ',');
    g_string_append (csv, NIM_NUMBER (series->values[size]));
    g_string_append (csv, series->values[size] == 0 ? ",P\r\n" : ",N\r\n");
  }

  return nim_save (export->file, csv->str, csv->len, error);
}

static void
save_in_thread (GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
  Export *export = data;
  GError *error = NULL;

  if (export->as_csv ? save_csv (export, &error) : save_picture (export, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_saved (GObject *owner, GAsyncResult *result, gpointer data)
{
  const Export *export = data;
  GtkWidget *toasts = gtk_widget_get_ancestor (GTK_WIDGET (owner), ADW_TYPE_TOAST_OVERLAY);
  g_autofree char *name = nim_file_dup_name (export->file);
  /* Translators: %s is the name of a file. */
  g_autofree char *saved = g_strdup_printf (_ ("Saved “%s”"), name);
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  if (toasts != NULL)
    nim_toast_problem (ADW_TOAST_OVERLAY (toasts), _ ("The values were not saved"), error);
  if (toasts != NULL && error == NULL)
    nim_toast (ADW_TOAST_OVERLAY (toasts), saved);
  g_application_release (g_application_get_default ());
}

static void
on_chosen (GtkWidget *owner, GFile *file)
{
  Export *export = g_object_steal_data (G_OBJECT (owner), PENDING_KEY);
  g_autoptr (GTask) task = g_task_new (owner, NULL, on_saved, export);

  export->file = g_object_ref (file);
  /* Closing the window must not cut a file short. */
  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, export, free_export);
  g_task_run_in_thread (task, save_in_thread);
}

void
nim_chart_export (GtkWidget *owner, NimChart *chart, const char *extension)
{
  g_autoptr (GRegex) punctuation = g_regex_new ("[^a-z0-9.]+", 0, 0, NULL);
  g_autofree char *rule = g_strndup (chart->series->rule->notation, LONGEST_NAME);
  g_autofree char *stem = g_regex_replace_literal (punctuation, rule, -1, 0, "-", 0, NULL);
  g_autofree char *name =
      g_strconcat (stem, g_str_has_suffix (stem, "-") ? "" : "-", "values.", extension, NULL);
  Export *export = g_new0 (Export, 1);

  export->chart = nim_chart_ref (chart);
  export->as_csv = !nim_format_for_path (name, NIM_FORMATS_PAINTED, &export->format, NULL);
  g_object_set_data_full (G_OBJECT (owner), PENDING_KEY, export, free_export);
  nim_choose_destination (owner, _ ("Export Values"), name, on_chosen);
}
