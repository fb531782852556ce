#include "ui/teach/paper/nim-paper-actions.h"

#include <glib/gi18n.h>

#include "solver/nim-solver-async.h"
#include "teach/export/nim-captions.h"
#include "ui/nim-snapshot.h"
#include "ui/nim-toasts.h"
#include "ui/nim-widgets.h"
#include "ui/teach/paper/nim-export-dialog.h"
#include "ui/teach/paper/nim-notebook-dialog.h"
#include "ui/teach/paper/nim-worksheet-dialog.h"

#define KEY "nim-paper"

typedef struct {
  AdwToastOverlay *toasts;
  NimSubjectFinder find;
  GCancellable *job;
} Paper;

/* The subject gets its own array of slides for a worker to read, without the lines that have
 * errors. */
static Paper *
find_subject (GtkWidget *window, NimSubject *subject)
{
  Paper *paper = g_object_get_data (G_OBJECT (window), KEY);
  g_autoptr (GPtrArray) readable = g_ptr_array_new_with_free_func (g_object_unref);

  paper->find (window, subject);
  for (guint i = 0; subject->slides != NULL && i < subject->slides->len; i++) {
    if (NIM_SLIDE (subject->slides->pdata[i])->problem == NULL)
      g_ptr_array_add (readable, g_object_ref (subject->slides->pdata[i]));
  }

  g_clear_pointer (&subject->slides, g_ptr_array_unref);
  if (readable->len > 0)
    subject->slides = g_steal_pointer (&readable);
  return paper;
}

/* Whether the subject will do, given that what is needed is @present. If not, this says why. */
static gboolean
require (Paper *paper, const NimSubject *subject, gboolean present)
{
  if (!present || subject->is_chart)
    nim_toast (paper->toasts, subject->is_chart ? _ ("Export these values to print or copy them")
                                                : _ ("There is no position on show"));
  return present && !subject->is_chart;
}

static void
show_export (GtkWidget *window, gboolean only_print)
{
  g_auto (NimSubject) subject = { 0 };
  Paper *paper = find_subject (window, &subject);

  if (subject.is_notebook)
    nim_paper_dialog_present (nim_notebook_dialog_new (), paper->toasts);
  else if (require (paper, &subject,
                    subject.step != NULL || subject.position != NULL || subject.lesson != NULL ||
                        subject.slides != NULL))
    nim_paper_dialog_present (nim_export_dialog_new (&subject, only_print), paper->toasts);
}

static void
on_export (GtkWidget *window)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (window));

  /* The Explore page has no position, but a picture of its own. */
  if (focus == NULL || !gtk_widget_activate_action (focus, "explore.export", "s", "pdf"))
    show_export (window, FALSE);
}

static void
on_web_page (GtkWidget *window)
{
  g_auto (NimSubject) subject = { 0 };
  Paper *paper = find_subject (window, &subject);

  if (require (paper, &subject, subject.slides != NULL))
    nim_paper_dialog_present (nim_export_dialog_new_for_web_page (&subject), paper->toasts);
}

static void
on_print (GtkWidget *window)
{
  show_export (window, TRUE);
}

static gboolean
has_position (GPtrArray *slides)
{
  for (guint i = 0; slides != NULL && i < slides->len; i++) {
    if (NIM_SLIDE (slides->pdata[i])->position != NULL)
      return TRUE;
  }
  return FALSE;
}

static void
on_worksheet (GtkWidget *window)
{
  g_auto (NimSubject) subject = { 0 };
  Paper *paper = find_subject (window, &subject);

  if (!has_position (subject.slides))
    g_clear_pointer (&subject.slides, g_ptr_array_unref);
  nim_paper_dialog_present (nim_worksheet_dialog_new (&subject), paper->toasts);
}

static void
on_copy_picture (GtkWidget *window)
{
  g_auto (NimSubject) subject = { 0 };
  Paper *paper = find_subject (window, &subject);
  g_autoptr (NimExport) export = nim_export_new (NULL, NIM_EXPORT_PICTURE_ONLY);
  g_autoptr (GdkTexture) texture = NULL;
  NimPageSource source;

  if (!require (paper, &subject, subject.step != NULL || subject.position != NULL))
    return;

  if (subject.step == NULL)
    subject.step = nim_step_new ("position", g_strdup (""), NULL, nim_frame_new (subject.position));
  nim_export_add_step (export, subject.step, NULL);
  source = nim_export_get_source (export);
  texture = nim_texture_new_take (nim_page_source_new_image (&source, 0, source.png_scale));

  nim_cancel (&paper->job);
  gdk_clipboard_set_texture (gtk_widget_get_clipboard (window), texture);
  nim_toast (paper->toasts, _ ("Picture copied"));
}

static void
copy_text (Paper *paper, const char *text, const char *news)
{
  nim_cancel (&paper->job);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (paper->toasts)), text);
  nim_toast (paper->toasts, news);
}

static void
on_copy_notation (GtkWidget *window)
{
  g_auto (NimSubject) subject = { 0 };
  Paper *paper = find_subject (window, &subject);
  g_autofree char *notation = NULL;

  if (!require (paper, &subject, subject.position != NULL))
    return;

  notation = nim_position_to_string (subject.position);
  copy_text (paper, notation, _ ("Notation copied"));
}

typedef struct {
  NimPosition *position;
  gboolean on_graph;
  char *text;
} Explanation;

static void
free_explanation (gpointer data)
{
  Explanation *explanation = data;

  nim_position_unref (explanation->position);
  g_free (explanation->text);
  g_free (explanation);
}

static void
explain (NimSolver *solver, gpointer data)
{
  Explanation *explanation = data;

  explanation->text =
      nim_captions_dup_explanation (explanation->position, explanation->on_graph, solver);
}

static void
on_explained (GObject *source, GAsyncResult *result, gpointer paper)
{
  Explanation *explanation = nim_solver_run_finish (result, NULL);

  if (explanation == NULL)
    return;

  copy_text (paper, explanation->text, _ ("Explanation copied"));
  free_explanation (explanation);
}

static void
on_copy_explanation (GtkWidget *window)
{
  g_auto (NimSubject) subject = { 0 };
  Paper *paper = find_subject (window, &subject);
  Explanation *explanation;

  if (!require (paper, &subject, subject.position != NULL))
    return;

  explanation = g_new0 (Explanation, 1);
  explanation->position = g_steal_pointer (&subject.position);
  explanation->on_graph = subject.step != NULL && subject.step->frame->diagram != NULL;
  nim_solver_run_async (explain, explanation, free_explanation, nim_cancel_and_renew (&paper->job),
                        on_explained, paper);
}

void
nim_paper_add_actions (GtkWidget *window, AdwToastOverlay *toasts, NimSubjectFinder find)
{
  static const NimCommand commands[] = {
    { "export", G_CALLBACK (on_export), "<Control><Shift>e" },
    { "web-page", G_CALLBACK (on_web_page) },
    { "print", G_CALLBACK (on_print), "<Control>p" },
    { "worksheet", G_CALLBACK (on_worksheet), "<Control><Shift>p" },
    { "copy-picture", G_CALLBACK (on_copy_picture), "<Control><Shift>c" },
    { "copy-notation", G_CALLBACK (on_copy_notation), "<Control>c" },
    { "copy-explanation", G_CALLBACK (on_copy_explanation), "<Control><Alt>c" },
  };
  Paper *paper = g_new0 (Paper, 1);

  paper->toasts = toasts;
  paper->find = find;
  g_object_set_data_full (G_OBJECT (window), KEY, paper, g_free);
  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (nim_cancel), &paper->job);
  nim_widget_add_commands (window, "paper", commands, G_N_ELEMENTS (commands));
}
