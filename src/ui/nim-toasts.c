#include "ui/nim-toasts.h"

#include <glib/gi18n.h>

#include "ui/compat/nim-compat.h"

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

/* Takes @toast, and shows it in place of the last that passes. */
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
  add_toast (overlay, text,
             g_object_new (ADW_TYPE_TOAST, "button-label", button, "action-name", action, "timeout",
                           4, NULL));
}

void
nim_toast_problem (AdwToastOverlay *overlay, const char *summary, const GError *cause)
{
  g_autoptr (GString) text = g_string_new (NULL);
  GPtrArray *toasts = get_toasts (overlay);

  /* Translators: what went wrong, and then why. */
  g_string_printf (text, _ ("%s. %s"), summary, cause->message);
  /* It joins one that is still on show, instead of waiting unseen behind it. Giving it a higher
   * priority would trip an assertion in libadwaita 1.2. */
  if (toasts->len > 0 && adw_toast_get_timeout (toasts->pdata[0]) == 0) {
    const char *earlier =
        gtk_label_get_text (GTK_LABEL (adw_toast_get_custom_title (toasts->pdata[0])));

    if (strstr (earlier, text->str) == NULL)
      g_string_append_printf (text, "\n%.*s", (int) strcspn (earlier, "\n"), earlier);
  }

  nim_toasts_dismiss (overlay, TRUE);
  add_toast (overlay, text->str, g_object_new (ADW_TYPE_TOAST, "timeout", 0, NULL));
}
