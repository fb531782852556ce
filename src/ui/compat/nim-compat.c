#include "config.h"

#include "ui/compat/nim-compat.h"

#include <glib/gi18n.h>

#include "base/nim-setup.h"

#if !ADW_CHECK_VERSION(1, 5, 0)
static void
copy_version (GtkWidget *button)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (button, ADW_TYPE_TOAST_OVERLAY);
  AdwToast *toast =
      g_object_new (ADW_TYPE_TOAST, "custom-title", gtk_label_new (_ ("Version copied")), NULL);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (button), PACKAGE_VERSION);
  nim_mend_toast (toast);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
}

static void
mend_about (GtkWidget *widget)
{
  int width, height;

  /* This least width would leave a phone no room for the window's frame. */
  gtk_widget_get_size_request (widget, &width, &height);
  if (width == 360)
    gtk_widget_set_size_request (widget, 340, height);

  /* A page that moves over another ends with an empty clip, under which GTK 4.8 leaks all that is
   * drawn. Pages that slide side by side need no clip. */
  if (ADW_IS_LEAFLET (widget))
    adw_leaflet_set_transition_type (ADW_LEAFLET (widget), ADW_LEAFLET_TRANSITION_TYPE_SLIDE);

  /* The window's own toast would lack nim_mend_toast(). */
  if (GTK_IS_BUTTON (widget) && gtk_widget_has_css_class (widget, "app-version")) {
    gtk_actionable_set_action_name (GTK_ACTIONABLE (widget), NULL);
    gtk_widget_set_sensitive (widget, TRUE);
    g_signal_connect (widget, "clicked", G_CALLBACK (copy_version), NULL);
  }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    mend_about (child);
}
#endif

void
nim_show_about (GtkWindow *parent)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  AdwDialog *about = adw_about_dialog_new ();
#else
  GtkWidget *about = adw_about_window_new ();
#endif

  /* The first page has one line under the name, which is meant for a developer's. */
  g_object_set (about, "application-name", _ ("Nimbery"), "application-icon", APPLICATION_ID,
                "version", PACKAGE_VERSION, "developer-name", _ ("Play Nim and see why"),
                "comments",
                _ ("Nimbery is for playing the game of Nim, learning why its winning strategy "
                   "works, and showing it to a room."),
                NULL);
#if ADW_CHECK_VERSION(1, 5, 0)
  adw_dialog_present (about, GTK_WIDGET (parent));
#else
  mend_about (about);
  gtk_window_set_transient_for (GTK_WINDOW (about), parent);
  gtk_window_present (GTK_WINDOW (about));
#endif
}

typedef struct {
  GtkWidget *owner;
  void (*answered) (GtkWidget *owner, gboolean save);
  gboolean save;
} SaveAnswer;

static void
deliver_answer (gpointer data)
{
  g_autofree SaveAnswer *answer = data;

  if (gtk_widget_get_root (answer->owner) != NULL)
    answer->answered (answer->owner, answer->save);
  g_object_unref (answer->owner);
}

/* The answer may close the window, which the dialog still needs while it responds. */
static void
on_save_response (GtkWidget *owner, const char *response, GObject *dialog)
{
  SaveAnswer answer = { owner, g_object_get_data (dialog, "answered"),
                        g_str_equal (response, "save") };

  if (g_str_equal (response, "cancel"))
    return;

  g_object_ref (owner);
  g_idle_add_once (deliver_answer, g_memdup2 (&answer, sizeof answer));
}

#if ADW_CHECK_VERSION(1, 5, 0)
#define ALERT(name) adw_alert_dialog_##name
#else
#define ALERT(name) adw_message_dialog_##name
#endif

static gpointer
create_alert (GtkWidget *owner, const char *heading, const char *text)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  return adw_alert_dialog_new (heading, text);
#else
  return adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (owner)), heading, text);
#endif
}

static void
present_alert (gpointer dialog, GtkWidget *owner)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  adw_dialog_present (dialog, GTK_WIDGET (gtk_widget_get_root (owner)));
#else
  gtk_window_present (dialog);
#endif
}

void
nim_ask_to_save (GtkWidget *owner, const char *text,
                 void (*answered) (GtkWidget *owner, gboolean save))
{
  gpointer dialog = create_alert (owner, _ ("Save Changes?"), text);

  ALERT (add_responses)
  (dialog, "cancel", _ ("_Cancel"), "discard", _ ("_Discard"), "save", _ ("_Save"), NULL);
  ALERT (set_response_appearance) (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  ALERT (set_response_appearance) (dialog, "save", ADW_RESPONSE_SUGGESTED);
  g_object_set (dialog, "default-response", "save", "close-response", "cancel", NULL);
  g_object_set_data (dialog, "answered", answered);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_save_response), owner,
                           G_CONNECT_SWAPPED);
  present_alert (dialog, owner);
}

void
nim_ask_to_replace (GtkWidget *owner, const char *text, void (*replace) (GtkWidget *owner))
{
  gpointer dialog = create_alert (owner, _ ("Replace Files?"), text);

  ALERT (add_responses) (dialog, "cancel", _ ("_Cancel"), "replace", _ ("_Replace"), NULL);
  ALERT (set_response_appearance) (dialog, "replace", ADW_RESPONSE_DESTRUCTIVE);
  g_object_set (dialog, "default-response", "cancel", "close-response", "cancel", NULL);
  g_signal_connect_object (dialog, "response::replace", G_CALLBACK (replace), owner,
                           G_CONNECT_SWAPPED);
  present_alert (dialog, owner);
}

typedef struct {
  GtkWidget *owner;
  NimFileChosen chosen;
  GtkFileFilter *filter; /* Borrowed until the dialog is up, as is @name. */
  const char *name;      /* NULL to open a file. */
} FileRequest;

/* Takes @request and @file, which may be NULL. */
static void
answer_request (FileRequest *request, GFile *file)
{
  if (file != NULL && gtk_widget_get_root (request->owner) != NULL)
    request->chosen (request->owner, file);

  g_clear_object (&file);
  g_object_unref (request->owner);
  g_free (request);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_file_chosen (GObject *dialog, GAsyncResult *result, gpointer data)
{
  answer_request (data, gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, NULL));
}

static void
on_destination_chosen (GObject *dialog, GAsyncResult *result, gpointer data)
{
  answer_request (data, gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, NULL));
}

static void
show_chooser (GtkWindow *parent, const char *title, FileRequest *request)
{
  g_autoptr (GtkFileDialog) dialog =
      g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "default-filter", request->filter,
                    "initial-name", request->name, NULL);

  if (request->name != NULL)
    gtk_file_dialog_save (dialog, parent, NULL, on_destination_chosen, request);
  else
    gtk_file_dialog_open (dialog, parent, NULL, on_file_chosen, request);
}

#else

static void
on_file_chosen (GtkFileChooser *dialog, int response, gpointer data)
{
  answer_request (data,
                  response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (dialog) : NULL);
  g_object_unref (dialog);
}

static void
show_chooser (GtkWindow *parent, const char *title, FileRequest *request)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      title, parent,
      request->name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
      NULL);

  if (request->name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), request->name);
  else
    gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (dialog), request->filter);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  g_signal_connect (dialog, "response", G_CALLBACK (on_file_chosen), request);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

#endif

static void
ask_for_file (const char *title, FileRequest request)
{
  if (nim_is_confined ())
    return;

  g_object_ref (request.owner);
  show_chooser (GTK_WINDOW (gtk_widget_get_root (request.owner)), title,
                g_memdup2 (&request, sizeof request));
}

void
nim_choose_file (GtkWidget *owner, const char *title, GtkFileFilter *filter, NimFileChosen chosen)
{
  ask_for_file (title, (FileRequest){ owner, chosen, .filter = filter });
}

void
nim_choose_destination (GtkWidget *owner, const char *title, const char *name, NimFileChosen chosen)
{
  ask_for_file (title, (FileRequest){ owner, chosen, .name = name });
}
