/* The window's size, and the style that goes with it. */

#include <glib/gi18n.h>

#include "ui/nim-settings.h"
#include "ui/nim-theme.h"
#include "ui/nim-widgets.h"
#include "ui/nim-window-private.h"

/* Long enough for the window manager to have ended a full screen. */
#define RESIZE_MS 150

/* The style sheet scales the words under the board with the window, as the board scales itself. */
static const char *const styles[] = { "compact", "regular", "roomy", "vast" };

static guint
choose_style (NimWindow *self, int width, int height)
{
  /* Large text leaves as little room as a small window does. */
  double size =
      MIN (width, height * 1.6) / MAX (nim_theme_get_font_size (GTK_WIDGET (self)) / 15, 1);

  return size < 860 ? 0 : size < 1500 ? 1 : size < 2500 ? 2 : 3;
}

static void
apply_style (NimWindow *self)
{
  if (self->style == 0)
    gtk_button_set_icon_name (self->new_game, "document-new-symbolic");
  else
    gtk_button_set_label (self->new_game, _ ("New Game"));
  nim_widget_take_name (GTK_WIDGET (self->new_game), g_strdup (_ ("New Game")));

  for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
    nim_widget_set_css_class (GTK_WIDGET (self), styles[i], i == self->style);
}

static gboolean
on_next_frame (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  apply_style (NIM_WINDOW (window));
  return G_SOURCE_REMOVE;
}

static void
forget_size (gpointer data)
{
  NIM_WINDOW (data)->resize_timer = 0;
  NIM_WINDOW (data)->size.width = 0;
}

static void
restore_size (gpointer data)
{
  NimWindow *self = data;

  gtk_window_set_default_size (data, self->size.width, self->size.height);
  self->resize_timer = g_timeout_add_once (2 * RESIZE_MS, forget_size, self);
}

/* On X11, GTK drops a request for the size that it last asked for, even if the window has another
 * by now. So a window that came back too large goes by way of a size next to its own. */
static void
approach_size (gpointer data)
{
  NimWindow *self = data;
  int width, height;

  gtk_window_get_default_size (data, &width, &height);
  if (width != self->size.width || height != self->size.height)
    gtk_window_set_default_size (data, self->size.width + 1, self->size.height);
  self->resize_timer = g_timeout_add_once (RESIZE_MS, restore_size, self);
}

/* The style of a full screen would keep a small window from going back to its size. */
static void
on_surface_layout (NimWindow *self, int width, int height)
{
  GtkWindow *window = GTK_WINDOW (self);
  guint old_style = self->style;

  if (gtk_window_is_fullscreen (window) && self->size.width == 0) {
    gtk_window_get_default_size (window, &self->size.width, &self->size.height);
  } else if (!gtk_window_is_fullscreen (window) && self->size.width > 0) {
    width = gtk_window_is_maximized (window) ? width : self->size.width;
    height = gtk_window_is_maximized (window) ? height : self->size.height;
    if (self->resize_timer == 0)
      self->resize_timer = g_timeout_add_once (RESIZE_MS, approach_size, self);
  }

  /* The widgets are measured already. A larger style has to wait, or they would not fit their
   * places; a smaller one must not, or the window would first grow to fit the larger. */
  self->style = choose_style (self, width, height);
  if (self->style > old_style)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), on_next_frame, NULL, NULL);
  else if (self->style < old_style)
    apply_style (self);
}

static void
on_realized (NimWindow *self)
{
  g_signal_connect_object (gtk_native_get_surface (GTK_NATIVE (self)), "layout",
                           G_CALLBACK (on_surface_layout), self, G_CONNECT_SWAPPED);
}

void
nim_window_init_size (NimWindow *self)
{
  GSettings *settings = nim_settings_get ();
  int width, height;

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  g_object_set (self, "default-width", MAX (width, 1), "default-height", MAX (height, 1),
                "maximized", g_settings_get_boolean (settings, "window-maximized"), NULL);
  /* The style is set at once, or a small window would first grow to fit the regular one. */
  self->style = choose_style (self, width, height);
  apply_style (self);
  g_signal_connect_after (self, "realize", G_CALLBACK (on_realized), NULL);
}

void
nim_window_save_size (NimWindow *self)
{
  GSettings *settings = nim_settings_get ();
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
}
