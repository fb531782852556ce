#include "ui/teach/paper/nim-paper-dialog.h"

#include <glib/gi18n.h>

#include "base/nim-cancel.h"
#include "ui/compat/nim-compat.h"
#include "ui/nim-help.h"
#include "ui/nim-theme.h"
#include "ui/nim-toasts.h"
#include "ui/teach/paper/nim-preview.h"
#include "ui/teach/paper/nim-print.h"

#define LONGEST_NAME 60

typedef struct {
  AdwToastOverlay *problems;
  NimPreview *preview;
  GtkScrolledWindow *options;
  GtkWidget *spinner;
  GtkWidget *print;
  GtkWidget *save;

  AdwToastOverlay *toasts; /* Of the parent, which outlives the dialog. */
  GCancellable *job;
  char *name;
  NimFormat format;
} NimPaperDialogPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (NimPaperDialog, nim_paper_dialog, ADW_TYPE_WINDOW)

/* Making a printout, or saving one. */
typedef struct {
  NimPrintoutMaker make;
  gpointer request;
  GDestroyNotify free_request;
  char *path;
  char *key_path;

  NimPrintout *printout;
  NimFileBatch *files;
  GError *error;
} Work;

enum {
  PROP_OPTIONS = 1,
};

static void
free_work (gpointer data)
{
  Work *work = data;

  if (work->request != NULL)
    work->free_request (work->request);
  g_free (work->path);
  g_free (work->key_path);
  g_clear_pointer (&work->printout, nim_printout_unref);
  g_clear_pointer (&work->files, nim_file_batch_free);
  g_clear_error (&work->error);
  g_free (work);
}

static void
update (NimPaperDialog *self)
{
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_instance_private (self);
  gboolean busy = priv->job != NULL;
  gboolean ready = !busy && nim_preview_get_printout (priv->preview) != NULL;

  if (!ready && (gtk_widget_is_focus (priv->save) || gtk_widget_is_focus (priv->print)))
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_widget_set_visible (priv->spinner, busy);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "dialog.save", ready);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "dialog.print", ready);
}

static void
start (NimPaperDialog *self, GTaskThreadFunc run, GAsyncReadyCallback done, Work work)
{
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_instance_private (self);
  g_autoptr (GTask) task = g_task_new (NULL, nim_cancel_and_renew (&priv->job), done, self);

  g_task_set_task_data (task, g_memdup2 (&work, sizeof work), free_work);
  g_task_run_in_thread (task, run);
  update (self);
}

static void
make_printout (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Work *work = data;

  work->printout = work->make (work->request, cancellable, &work->error);
  g_task_return_boolean (task, TRUE);
}

static void
on_made (GObject *source, GAsyncResult *result, gpointer self)
{
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_instance_private (self);
  Work *work = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  g_clear_object (&priv->job);
  nim_preview_show (priv->preview, work->printout,
                    work->printout != NULL ? work->printout->doubt : work->error->message);
  update (self);
}

void
nim_paper_dialog_prepare (NimPaperDialog *self, NimPrintoutMaker make, gpointer request,
                          GDestroyNotify free_request)
{
  start (self, make_printout, on_made, (Work){ make, request, free_request });
}

static void
save_printout (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Work *work = data;

  work->files = nim_printout_save (work->printout, work->path, work->key_path, FALSE, cancellable,
                                   &work->error);
  g_task_return_boolean (task, TRUE);
}

static char *
describe_files (const NimFileBatch *files)
{
  guint count = nim_file_batch_get_length (files);
  g_autofree char *first = g_filename_display_basename (nim_file_batch_get_path (files, 0));
  g_autofree char *last = g_filename_display_basename (nim_file_batch_get_path (files, count - 1));

  if (count == 1)
    /* Translators: %s is a file's name. */
    return g_strdup_printf (_ ("Saved “%s”"), first);
  return g_strdup_printf (count == 2
                              /* Translators: the names of two files. */
                              ? _ ("Saved “%s” and “%s”")
                              :
                              /* Translators: the names of the first and the last of many files. */
                              _ ("Saved “%s” to “%s”"),
                          first, last);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer self)
{
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_instance_private (self);
  Work *work = g_task_get_task_data (G_TASK (result));
  g_autofree char *news = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  g_clear_object (&priv->job);
  if (work->files == NULL) {
    gtk_widget_set_sensitive (GTK_WIDGET (priv->options), TRUE);
    nim_toast_problem (priv->problems, _ ("Nothing was saved"), work->error);
    update (self);
    return;
  }

  news = describe_files (work->files);
  nim_toast (priv->toasts, news);
  gtk_window_destroy (self);
}

static void
on_destination_chosen (GtkWidget *owner, GFile *file)
{
  NimPaperDialog *self = NIM_PAPER_DIALOG (gtk_widget_get_root (owner));
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_instance_private (self);
  NimPrintout *printout = nim_preview_get_printout (priv->preview);
  g_autoptr (GError) error = NULL;
  char *path = nim_format_complete_path (
      file, priv->format, printout->export != NULL ? NIM_FORMAT_TEX : NIM_FORMAT_PDF, &error);

  if (path == NULL) {
    nim_toast_problem (priv->problems, _ ("Nothing was saved"), error);
    return;
  }

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (priv->options), FALSE);
  start (self, save_printout, on_saved,
         (Work){ .path = path,
                 /* Translators: ends the name of the file that holds a worksheet's answers. */
                 .key_path = nim_path_with_suffix (path, _ ("-key")),
                 .printout = nim_printout_ref (printout) });
}

static void
on_save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_instance_private (NIM_PAPER_DIALOG (widget));
  g_autofree char *name =
      g_strjoin (".", priv->name, nim_format_get_extension (priv->format), NULL);

  nim_choose_destination (GTK_WIDGET (priv->preview), _ ("Save As"), name, on_destination_chosen);
}

static void
on_printed (GtkWindow *window, const GError *error)
{
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_instance_private (NIM_PAPER_DIALOG (window));

  if (!gtk_widget_get_visible (GTK_WIDGET (window)))
    return;

  /* Worksheets stay, since their key is still to be printed. */
  if (error != NULL) {
    nim_toast_problem (priv->problems, _ ("The pages could not be printed"), error);
  } else if (nim_preview_get_printout (priv->preview)->key == NULL) {
    nim_toast (priv->toasts, _ ("Sent to the printer"));
    gtk_window_destroy (window);
  } else {
    nim_toast (priv->problems, nim_preview_shows_key (priv->preview)
                                   ? _ ("The key was sent to the printer")
                                   : _ ("Sent to the printer. Choose Key to print that too."));
  }
}

static void
on_print (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_instance_private (NIM_PAPER_DIALOG (widget));

  if (!nim_is_confined ())
    nim_print (GTK_WINDOW (widget), nim_preview_get_printout (priv->preview),
               nim_preview_shows_key (priv->preview), on_printed);
}

static gboolean
on_help (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_instance_private (NIM_PAPER_DIALOG (widget));

  nim_help_show (priv->problems, NIM_PAPER_DIALOG_GET_CLASS (widget)->help_page);
  return GDK_EVENT_STOP;
}

static void
nim_paper_dialog_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_instance_private (NIM_PAPER_DIALOG (object));

  if (id == PROP_OPTIONS) {
    gtk_viewport_set_child (GTK_VIEWPORT (gtk_scrolled_window_get_child (priv->options)),
                            g_value_get_object (value));
    nim_mend_list (g_value_get_object (value));
  } else {
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

/* A file chooser or a printer may keep the dialog alive after it has gone from the screen. */
static void
nim_paper_dialog_unrealize (GtkWidget *widget)
{
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_instance_private (NIM_PAPER_DIALOG (widget));

  nim_cancel (&priv->job);

  GTK_WIDGET_CLASS (nim_paper_dialog_parent_class)->unrealize (widget);
}

static void
nim_paper_dialog_finalize (GObject *object)
{
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_instance_private (NIM_PAPER_DIALOG (object));

  nim_cancel (&priv->job);
  g_free (priv->name);

  G_OBJECT_CLASS (nim_paper_dialog_parent_class)->finalize (object);
}

static void
nim_paper_dialog_class_init (NimPaperDialogClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = nim_paper_dialog_set_property;
  object_class->finalize = nim_paper_dialog_finalize;
  widget_class->unrealize = nim_paper_dialog_unrealize;

  g_object_class_install_property (object_class, PROP_OPTIONS,
                                   g_param_spec_object ("options", NULL, NULL, GTK_TYPE_LIST_BOX,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (NIM_TYPE_PREVIEW);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/nimbery/Nimbery/teach/paper/nim-paper-dialog.ui");
  gtk_widget_class_bind_template_child_private (widget_class, NimPaperDialog, problems);
  gtk_widget_class_bind_template_child_private (widget_class, NimPaperDialog, preview);
  gtk_widget_class_bind_template_child_private (widget_class, NimPaperDialog, options);
  gtk_widget_class_bind_template_child_private (widget_class, NimPaperDialog, spinner);
  gtk_widget_class_bind_template_child_private (widget_class, NimPaperDialog, print);
  gtk_widget_class_bind_template_child_private (widget_class, NimPaperDialog, save);

  gtk_widget_class_install_action (widget_class, "dialog.save", NULL, on_save);
  gtk_widget_class_install_action (widget_class, "dialog.print", NULL, on_print);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F1, 0, on_help, NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_p, GDK_CONTROL_MASK, "dialog.print",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "dialog.save",
                                       NULL);
}

static void
nim_paper_dialog_init (NimPaperDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
nim_paper_dialog_suggest_file (NimPaperDialog *self, const char *name, NimFormat format)
{
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_instance_private (self);

  g_free (priv->name);
  priv->name = g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), LONGEST_NAME));
  g_strdelimit (priv->name, G_DIR_SEPARATOR_S, '-');
  priv->format = format;
}

void
nim_paper_dialog_offer_only_print (NimPaperDialog *self)
{
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_instance_private (self);

  gtk_widget_set_visible (priv->save, FALSE);
  gtk_widget_add_css_class (priv->print, "suggested-action");
  gtk_window_set_default_widget (GTK_WINDOW (self), priv->print);
}

void
nim_paper_dialog_present (NimPaperDialog *self, AdwToastOverlay *toasts)
{
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_instance_private (self);
  GtkWidget *parent = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (toasts)));

  double scale = MAX (nim_theme_get_font_size (parent) / 15, 1);
  int width, height;

  priv->toasts = toasts;
  gtk_widget_set_size_request (GTK_WIDGET (priv->options), (int) (320 * scale), -1);
  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  gtk_window_set_transient_for (GTK_WINDOW (self), GTK_WINDOW (parent));
  gtk_window_set_default_size (
      GTK_WINDOW (self), CLAMP (gtk_widget_get_width (parent) - 120, width, (int) (900 * scale)),
      CLAMP (gtk_widget_get_height (parent) - 120, height, (int) (height * 1.25 * scale)));
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_child_focus (gtk_scrolled_window_get_child (priv->options), GTK_DIR_TAB_FORWARD);
}
