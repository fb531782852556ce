/* The preview, the buttons and printing. Saving has a file of its own. */

#include <glib/gi18n.h>

#include "base/nim-cancel.h"
#include "base/nim-file.h"
#include "base/nim-setup.h"
#include "ui/nim-adaptive.h"
#include "ui/nim-help.h"
#include "ui/nim-theme.h"
#include "ui/nim-toasts.h"
#include "ui/nim-widgets.h"
#include "ui/teach/paper/nim-paper-dialog-private.h"
#include "ui/teach/paper/nim-print.h"

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (NimPaperDialog, nim_paper_dialog, ADW_TYPE_WINDOW)

enum {
  PROP_OPTIONS = 1,
};

NimPaperDialogPrivate *
nim_paper_dialog_get_private (NimPaperDialog *self)
{
  return nim_paper_dialog_get_instance_private (self);
}

static void
update (NimPaperDialog *self)
{
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_private (self);
  gboolean busy = priv->work != NULL;
  gboolean ready = !busy && nim_preview_get_printout (priv->preview) != NULL;

  if (!ready && (gtk_widget_is_focus (priv->save) || gtk_widget_is_focus (priv->print)))
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_widget_set_visible (priv->spinner, busy);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "dialog.save", ready);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "dialog.print", ready);
}

GCancellable *
nim_paper_dialog_start_work (NimPaperDialog *self)
{
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_private (self);

  nim_cancel_and_renew (&priv->work);
  update (self);
  return priv->work;
}

void
nim_paper_dialog_finish_work (NimPaperDialog *self)
{
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_private (self);

  g_clear_object (&priv->work);
  gtk_widget_set_sensitive (GTK_WIDGET (priv->options), TRUE);
  update (self);
}

static const char *
choose_remark (const NimPrintout *printout, NimFormat format)
{
  if (printout->unknown_reason != NULL)
    return printout->unknown_reason;
  if (format == NIM_FORMAT_HTML && printout->remark == NULL)
    return _ ("This is how it looks on paper. The web page works offline, on a phone too, and "
              "hides each answer until the reader asks for it.");
  return printout->remark;
}

void
nim_paper_dialog_on_printout_ready (GObject *source, GAsyncResult *result, gpointer self)
{
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_private (self);
  g_autoptr (GError) error = NULL;
  g_autoptr (NimPrintout) printout = nim_printout_new_finish (result, &error);

  if (nim_error_is_cancelled (error))
    return;

  nim_preview_show (priv->preview, printout,
                    printout != NULL ? choose_remark (printout, priv->format) : error->message);
  nim_paper_dialog_finish_work (self);
}

static void
on_printed (GObject *source, GAsyncResult *result, gpointer data)
{
  GtkWindow *window = GTK_WINDOW (source);
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_private (NIM_PAPER_DIALOG (window));
  g_autoptr (GError) error = NULL;

  nim_print_finish (window, result, &error);
  if (nim_error_is_cancelled (error) || !gtk_widget_get_visible (GTK_WIDGET (window)))
    return;

  nim_toast_problem (priv->problems, _ ("The pages could not be printed"), error);
  if (error != NULL)
    return;

  /* Worksheets stay, since their key is still to be printed. */
  if (nim_preview_get_printout (priv->preview)->key == NULL) {
    nim_toast (priv->toasts, _ ("Sent to the printer"));
    gtk_window_destroy (window);
  } else {
    nim_toast (priv->problems,
               nim_preview_get_volume (priv->preview) == NIM_PRINTOUT_PAGES
                   ? _ ("Sent to the printer. Choose Grid or Key to print the answers.")
                   : _ ("The answers were sent to the printer"));
  }
}

static void
on_print (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_private (NIM_PAPER_DIALOG (widget));

  if (!nim_is_confined ())
    nim_print_async (GTK_WINDOW (widget), nim_preview_get_printout (priv->preview),
                     nim_preview_get_volume (priv->preview), on_printed, NULL);
}

static gboolean
on_help (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_private (NIM_PAPER_DIALOG (widget));

  nim_help_show (priv->problems, NIM_PAPER_DIALOG_GET_CLASS (widget)->help_page);
  return GDK_EVENT_STOP;
}

static void
nim_paper_dialog_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_private (NIM_PAPER_DIALOG (object));
  GtkWidget *list = g_value_get_object (value);

  g_object_set (list, "selection-mode", GTK_SELECTION_NONE, "valign", GTK_ALIGN_START,
                "margin-start", 12, "margin-end", 12, "margin-top", 12, "margin-bottom", 12, NULL);
  gtk_widget_add_css_class (list, "boxed-list");
  nim_list_box_page_to_ends (GTK_LIST_BOX (list));
  gtk_viewport_set_child (GTK_VIEWPORT (gtk_scrolled_window_get_child (priv->options)), list);
}

/* A file chooser or a printer may keep the dialog alive after it has gone from the screen. */
static void
nim_paper_dialog_unrealize (GtkWidget *widget)
{
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_private (NIM_PAPER_DIALOG (widget));

  nim_cancel (&priv->work);

  GTK_WIDGET_CLASS (nim_paper_dialog_parent_class)->unrealize (widget);
}

static void
nim_paper_dialog_finalize (GObject *object)
{
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_private (NIM_PAPER_DIALOG (object));

  nim_cancel (&priv->work);
  g_clear_pointer (&priv->files, nim_file_batch_free);
  g_free (priv->path);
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

  g_type_ensure (NIM_TYPE_ADAPTIVE_BIN);
  g_type_ensure (NIM_TYPE_PREVIEW);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/nimbery/Nimbery/teach/paper/nim-paper-dialog.ui");
  gtk_widget_class_bind_template_child_private (widget_class, NimPaperDialog, problems);
  gtk_widget_class_bind_template_child_private (widget_class, NimPaperDialog, panes);
  gtk_widget_class_bind_template_child_private (widget_class, NimPaperDialog, preview);
  gtk_widget_class_bind_template_child_private (widget_class, NimPaperDialog, options);
  gtk_widget_class_bind_template_child_private (widget_class, NimPaperDialog, spinner);
  gtk_widget_class_bind_template_child_private (widget_class, NimPaperDialog, print);
  gtk_widget_class_bind_template_child_private (widget_class, NimPaperDialog, save);

  gtk_widget_class_install_action (widget_class, "dialog.save", NULL, nim_paper_dialog_save);
  gtk_widget_class_install_action (widget_class, "dialog.print", NULL, on_print);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F1, 0, on_help, NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_p, GDK_CONTROL_MASK, "dialog.print",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "dialog.save",
                                       NULL);
}

static void
adapt_print_button (gpointer button, gboolean narrow)
{
  if (narrow)
    gtk_button_set_icon_name (button, "printer-symbolic");
  else
    gtk_button_set_label (button, _ ("Print…"));
  nim_widget_take_name (button, g_strdup (_ ("Print…")));
}

static void
nim_paper_dialog_init (NimPaperDialog *self)
{
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_private (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  nim_adaptive_watch (priv->print, adapt_print_button);
  nim_adaptive_stack (priv->panes);
  nim_adaptive_set (priv->preview, "margin-end", 12, "margin-bottom", 0, NULL);
  nim_adaptive_set (priv->options, "vexpand", TRUE, NULL);
}

void
nim_paper_dialog_suggest_file (NimPaperDialog *self, const char *name, NimFormat format)
{
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_private (self);

  g_free (priv->name);
  priv->name = nim_file_suggest_name (name);
  priv->format = format;
}

void
nim_paper_dialog_offer_only_print (NimPaperDialog *self)
{
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_private (self);

  gtk_widget_set_visible (priv->save, FALSE);
  gtk_widget_add_css_class (priv->print, "suggested-action");
  gtk_window_set_default_widget (GTK_WINDOW (self), priv->print);
}

void
nim_paper_dialog_present (NimPaperDialog *self, AdwToastOverlay *toasts)
{
  NimPaperDialogPrivate *priv = nim_paper_dialog_get_private (self);
  GtkWidget *parent = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (toasts)));
  double scale = MAX (nim_theme_get_font_size (parent) / 15, 1);
  int width, height;

  priv->toasts = toasts;
  gtk_widget_set_size_request (GTK_WIDGET (priv->options), (int) (320 * scale), -1);
  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  if (nim_adaptive_is_narrow (parent))
    height = gtk_widget_get_height (parent);
  gtk_window_set_default_size (
      GTK_WINDOW (self), CLAMP (gtk_widget_get_width (parent) - 120, width, (int) (900 * scale)),
      CLAMP (gtk_widget_get_height (parent) - 120, height, (int) (height * 1.25 * scale)));
  gtk_window_set_transient_for (GTK_WINDOW (self), GTK_WINDOW (parent));
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_child_focus (gtk_scrolled_window_get_child (priv->options), GTK_DIR_TAB_FORWARD);
}
