#include "ui/nim-toasts.h"

#include <glib/gi18n.h>

#include "ui/compat/nim-compat.h"
#include "ui/nim-adaptive.h"
#include "ui/nim-speech.h"

/* A slow reader's pace. */
#define CHARACTERS_A_SECOND 6

/* The toasts that are on show or waiting. */
static GPtrArray *
get_toasts (AdwToastOverlay *overlay)
{
  GPtrArray *toasts = g_object_get_data (G_OBJECT (overlay), "nim-toasts");

  if (toasts == NULL) {
    toasts = g_ptr_array_new_with_free_func (g_object_unref);
    g_object_set_data_full (G_OBJECT (overlay), "nim-toasts", toasts,
                            (GDestroyNotify) g_ptr_array_unref);
  }
  return toasts;
}

static gboolean
shows_problem (AdwToastOverlay *overlay)
{
  GPtrArray *toasts = get_toasts (overlay);

  return toasts->len > 0 && adw_toast_get_timeout (toasts->pdata[0]) == 0;
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *overlay)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *overlay, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (adw_toast_overlay_get_child (ADW_TOAST_OVERLAY (overlay)), orientation,
                      for_size, minimum, natural, NULL, NULL);
}

/* Returns the height that is left for the overlay's child. */
static int
place_toast (AdwToastOverlay *overlay, GtkWidget *toast, int width, int height)
{
  GtkWidget *header = g_object_get_data (G_OBJECT (overlay), "nim-header");
  gboolean is_problem = shows_problem (overlay);
  gboolean is_narrow = nim_adaptive_is_narrow (toast);
  gboolean is_low =
      is_problem || (!is_narrow && g_object_get_data (G_OBJECT (overlay), "nim-low") != NULL);
  GtkAllocation box = { 0 };
  int least;

  gtk_widget_measure (toast, GTK_ORIENTATION_HORIZONTAL, -1, &least, &box.width, NULL, NULL);
  box.width = MAX (MIN (box.width, width), least);
  gtk_widget_measure (toast, GTK_ORIENTATION_VERTICAL, box.width, NULL, &box.height, NULL, NULL);

  box.x = is_low || is_narrow ? (width - box.width) / 2 : width - box.width;
  if (is_low)
    box.y = height - box.height;
  else if (gtk_widget_get_mapped (header) && !is_narrow)
    gtk_widget_measure (header, GTK_ORIENTATION_VERTICAL, -1, NULL, &box.y, NULL, NULL);

  gtk_widget_size_allocate (toast, &box, -1);
  return is_problem ? box.y : height;
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  AdwToastOverlay *overlay = ADW_TOAST_OVERLAY (widget);
  GtkWidget *content = adw_toast_overlay_get_child (overlay);
  int room = height;
  int least;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    if (child != content && gtk_widget_should_layout (child))
      room = place_toast (overlay, child, width, height);
  }

  gtk_widget_measure (content, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
  gtk_widget_allocate (content, width, MAX (room, least), -1, NULL);
}

void
nim_toasts_keep_clear (AdwToastOverlay *overlay, GtkWidget *header)
{
  g_object_set_data (G_OBJECT (overlay), "nim-header", header);
  gtk_widget_set_layout_manager (GTK_WIDGET (overlay),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
}

static void
follow_page (AdwToastOverlay *overlay, GtkWidget *page)
{
  g_object_set_data (G_OBJECT (overlay), "nim-low", gtk_widget_get_mapped (page) ? page : NULL);
  gtk_widget_queue_allocate (GTK_WIDGET (overlay));
}

void
nim_toasts_keep_low_on (AdwToastOverlay *overlay, GtkWidget *page)
{
  GConnectFlags flags = G_CONNECT_SWAPPED | G_CONNECT_AFTER;

  g_signal_connect_object (page, "map", G_CALLBACK (follow_page), overlay, flags);
  g_signal_connect_object (page, "unmap", G_CALLBACK (follow_page), overlay, flags);
}

static void
on_dismissed (AdwToastOverlay *overlay, AdwToast *toast)
{
  g_ptr_array_remove (get_toasts (overlay), toast);
}

void
nim_toasts_dismiss (AdwToastOverlay *overlay, gboolean problems_too)
{
  GPtrArray *toasts = get_toasts (overlay);

  for (guint i = toasts->len; i-- > 0;) {
    if (problems_too || adw_toast_get_timeout (toasts->pdata[i]) > 0) {
      g_autoptr (AdwToast) toast = g_ptr_array_steal_index (toasts, i);

      adw_toast_dismiss (toast);
    }
  }
}

/* Takes @toast. It replaces any toast but a problem. */
static void
add_toast (AdwToastOverlay *overlay, const char *text, AdwToast *toast)
{
  nim_toasts_dismiss (overlay, FALSE);
  adw_toast_set_custom_title (toast, g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE,
                                                   "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                                   "natural-wrap-mode", GTK_NATURAL_WRAP_NONE,
                                                   "max-width-chars", 80, "xalign", 0.0, NULL));
  nim_mend_toast (toast);
  g_ptr_array_add (get_toasts (overlay), g_object_ref (toast));
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_dismissed), overlay,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  adw_toast_overlay_add_toast (overlay, toast);
  nim_announce (GTK_WIDGET (overlay), text);
}

void
nim_toast (AdwToastOverlay *overlay, const char *text)
{
  nim_toast_with_button (overlay, text, NULL, NULL);
}

void
nim_toast_with_button (AdwToastOverlay *overlay, const char *text, const char *button,
                       const char *action)
{
  guint seconds = MAX (4, (guint) g_utf8_strlen (text, -1) / CHARACTERS_A_SECOND);

  add_toast (overlay, text,
             g_object_new (ADW_TYPE_TOAST, "button-label", button, "action-name", action, "timeout",
                           seconds, NULL));
}

/* The lines of the problem toast on show, but for the one that starts with @summary. Sets @had if
 * there is such a line. */
static GString *
dup_other_problems (AdwToastOverlay *overlay, const char *summary, gboolean *had)
{
  GPtrArray *toasts = get_toasts (overlay);
  GString *others = g_string_new (NULL);
  g_auto (GStrv) lines = NULL;

  if (!shows_problem (overlay))
    return others;

  lines = g_strsplit (
      gtk_label_get_text (GTK_LABEL (adw_toast_get_custom_title (toasts->pdata[0]))), "\n", -1);
  for (guint i = 0; lines[i] != NULL; i++) {
    if (g_str_has_prefix (lines[i], summary))
      *had = TRUE;
    else if (others->len == 0)
      g_string_append (others, lines[i]);
  }
  return others;
}

/* Problems share one toast, so that none waits unseen behind another. Giving a new one a higher
 * priority would trip an assertion in libadwaita 1.2. */
void
nim_toast_problem (AdwToastOverlay *overlay, const char *summary, const GError *cause)
{
  gboolean had = FALSE;
  g_autoptr (GString) text = dup_other_problems (overlay, summary, &had);

  if (cause == NULL && !had)
    return;

  if (cause != NULL) {
    /* Translators: what went wrong, and then why. */
    g_autofree char *line = g_strdup_printf (_ ("%s. %s"), summary, cause->message);

    g_string_prepend (text, text->len > 0 ? "\n" : "");
    g_string_prepend (text, g_strdelimit (line, "\n", ' '));
  }

  nim_toasts_dismiss (overlay, TRUE);
  if (text->len > 0)
    add_toast (overlay, text->str, g_object_new (ADW_TYPE_TOAST, "timeout", 0, NULL));
}

void
nim_toast_problem_once (AdwToastOverlay *overlay, const char *summary, const GError *cause)
{
  if (cause == NULL || g_object_get_data (G_OBJECT (overlay), summary) == NULL)
    nim_toast_problem (overlay, summary, cause);
  g_object_set_data (G_OBJECT (overlay), summary, GINT_TO_POINTER (cause != NULL));
}
