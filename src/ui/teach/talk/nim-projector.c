#include "ui/teach/talk/nim-projector.h"

#include <glib/gi18n.h>

/* A monitor that is plugged in reports its name and its size in several steps. */
#define SETTLE_MS 250

struct _NimProjector {
  GObject parent_instance;

  GtkWindow *speaker;
  GtkWindow *audience;
  gboolean was_fullscreen;
  guint inhibition;
  guint timer;

  gboolean windowed;
  NimArrangement arrangement;
  char *speakers_connector; /* It outlives the monitor, so that replugging brings back the same. */
  GdkRectangle speakers_place;
  GdkRectangle audiences_place;
};

G_DEFINE_FINAL_TYPE (NimProjector, nim_projector, G_TYPE_OBJECT)

static GListModel *
get_monitors (NimProjector *self)
{
  return gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (self->speaker)));
}

static GdkRectangle
get_place (GdkMonitor *monitor)
{
  GdkRectangle place = { 0 };

  if (monitor != NULL)
    gdk_monitor_get_geometry (monitor, &place);
  return place;
}

static gboolean
is_built_in (const char *connector)
{
  return connector != NULL && g_regex_match_simple ("^(eDP|LVDS|DSI)", connector, 0, 0);
}

/* The monitor called @connector, or failing that the first; but none that shows any of @taken. */
static GdkMonitor *
find_monitor (NimProjector *self, const char *connector, GdkRectangle taken)
{
  GdkMonitor *found = NULL;

  for (guint i = g_list_model_get_n_items (get_monitors (self)); i-- > 0;) {
    g_autoptr (GdkMonitor) monitor = g_list_model_get_item (get_monitors (self), i);
    GdkRectangle place = get_place (monitor);

    if (place.width == 0 || gdk_rectangle_intersect (&place, &taken, NULL))
      continue;
    found = monitor;
    if (connector != NULL && g_strcmp0 (connector, gdk_monitor_get_connector (monitor)) == 0)
      break;
  }

  return found;
}

/* A laptop's own screen, or else the one that the window is on; or NULL. */
static char *
dup_first_connector (NimProjector *self)
{
  GtkWidget *window = GTK_WIDGET (self->speaker);
  GdkMonitor *current = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (get_monitors (self)); i++) {
    g_autoptr (GdkMonitor) monitor = g_list_model_get_item (get_monitors (self), i);

    if (is_built_in (gdk_monitor_get_connector (monitor)))
      return g_strdup (gdk_monitor_get_connector (monitor));
  }

  if (gtk_window_is_active (self->speaker))
    current = gdk_display_get_monitor_at_surface (gtk_widget_get_display (window),
                                                  gtk_native_get_surface (GTK_NATIVE (window)));
  return current != NULL ? g_strdup (gdk_monitor_get_connector (current)) : NULL;
}

static void
close_audience (NimProjector *self)
{
  GtkWindow *audience = self->audience;

  g_clear_weak_pointer (&self->audience);
  self->audiences_place = (GdkRectangle){ 0 };
  if (audience != NULL)
    gtk_window_destroy (audience);
}

/* Opening a window takes the focus, which the speaker needs for the board. */
static void
on_audience_focused (NimProjector *self, GParamSpec *spec, GtkWindow *audience)
{
  g_signal_handlers_disconnect_by_func (audience, on_audience_focused, self);
  gtk_window_present (self->speaker);
}

static void
open_audience (NimProjector *self, GdkMonitor *monitor)
{
  GtkWindow *audience = g_object_new (
      GTK_TYPE_WINDOW, "application", gtk_window_get_application (self->speaker), "title",
      _ ("Nimbery — Audience"), "default-width", 720, "default-height", 440, NULL);

  g_set_weak_pointer (&self->audience, audience);
  self->audiences_place = get_place (monitor);
  gtk_widget_set_size_request (GTK_WIDGET (audience), 320, 240);
  if (monitor != NULL) {
    gtk_window_fullscreen_on_monitor (audience, monitor);
    gtk_widget_set_cursor_from_name (GTK_WIDGET (audience), "none");
    g_signal_connect_object (audience, "notify::is-active", G_CALLBACK (on_audience_focused), self,
                             G_CONNECT_SWAPPED);
  }
}

/* NULL gives the window the size that it had. */
static void
place_speaker (NimProjector *self, GdkMonitor *monitor)
{
  GdkRectangle place = get_place (monitor);
  gboolean moves = gtk_window_is_fullscreen (self->speaker) && monitor != NULL;

  if (gdk_rectangle_equal (&place, &self->speakers_place))
    return;

  self->speakers_place = place;
  /* A window that is full screen does not change its monitor unless it is mapped afresh. */
  gtk_widget_set_visible (GTK_WIDGET (self->speaker),
                          gtk_widget_get_visible (GTK_WIDGET (self->speaker)) && !moves);
  if (monitor != NULL)
    gtk_window_fullscreen_on_monitor (self->speaker, monitor);
  else if (!self->was_fullscreen)
    gtk_window_unfullscreen (self->speaker);
  if (moves)
    gtk_window_present (self->speaker);
}

static NimArrangement
choose_arrangement (NimProjector *self, GdkMonitor *speakers, GdkMonitor *audiences)
{
  gboolean lid_closed = speakers != NULL && is_built_in (self->speakers_connector) &&
                        !is_built_in (gdk_monitor_get_connector (speakers));

  if (self->windowed)
    return NIM_ARRANGED_WINDOWED;
  if (audiences != NULL)
    return NIM_ARRANGED_APART;
  if (!lid_closed &&
      (self->arrangement == NIM_ARRANGED_APART || self->arrangement == NIM_ARRANGED_UNPLUGGED))
    return NIM_ARRANGED_UNPLUGGED;
  return NIM_ARRANGED_ALONE;
}

static void
arrange (NimProjector *self)
{
  GdkMonitor *speakers = find_monitor (self, self->speakers_connector, (GdkRectangle){ 0 });
  GdkMonitor *audiences = self->windowed ? NULL : find_monitor (self, NULL, get_place (speakers));
  GdkRectangle place = get_place (audiences);
  NimArrangement arrangement = choose_arrangement (self, speakers, audiences);
  gboolean opens;

  if (arrangement != self->arrangement || !gdk_rectangle_equal (&place, &self->audiences_place))
    close_audience (self);
  self->arrangement = arrangement;

  opens = self->audience == NULL && (audiences != NULL || self->windowed);
  if (opens)
    open_audience (self, audiences);
  g_signal_emit_by_name (self, "changed");
  place_speaker (self, self->windowed ? NULL : speakers);
  if (opens)
    gtk_window_present (self->audience);
}

static void
on_settled (gpointer data)
{
  NIM_PROJECTOR (data)->timer = 0;
  arrange (data);
}

static void
on_monitor_changed (NimProjector *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_once (SETTLE_MS, on_settled, self);
}

static void
on_monitors_changed (NimProjector *self, guint position, guint removed, guint added)
{
  for (guint i = position; i < position + added; i++) {
    g_autoptr (GdkMonitor) monitor = g_list_model_get_item (get_monitors (self), i);

    g_signal_connect_object (monitor, "notify::geometry", G_CALLBACK (on_monitor_changed), self,
                             G_CONNECT_SWAPPED);
  }

  /* At once, before the window manager lays the audience's window over the console. */
  if (removed > 0 && !self->windowed)
    close_audience (self);
  on_monitor_changed (self);
}

void
nim_projector_set_windowed (NimProjector *self, gboolean windowed)
{
  self->windowed = windowed;
  arrange (self);
}

void
nim_projector_swap (NimProjector *self)
{
  GdkMonitor *other = find_monitor (self, NULL, self->speakers_place);

  if (other == NULL)
    return;

  g_free (self->speakers_connector);
  self->speakers_connector = g_strdup (gdk_monitor_get_connector (other));
  arrange (self);
}

NimArrangement
nim_projector_get_arrangement (NimProjector *self)
{
  return self->arrangement;
}

GtkWindow *
nim_projector_get_audience (NimProjector *self)
{
  return self->audience;
}

static void
nim_projector_finalize (GObject *object)
{
  NimProjector *self = NIM_PROJECTOR (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  close_audience (self);
  place_speaker (self, NULL);
  if (self->inhibition != 0)
    gtk_application_uninhibit (GTK_APPLICATION (g_application_get_default ()), self->inhibition);
  g_free (self->speakers_connector);

  G_OBJECT_CLASS (nim_projector_parent_class)->finalize (object);
}

static void
nim_projector_class_init (NimProjectorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nim_projector_finalize;

  g_signal_new ("changed", NIM_TYPE_PROJECTOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
nim_projector_init (NimProjector *self)
{
}

NimProjector *
nim_projector_new (GtkWindow *speaker)
{
  NimProjector *self = g_object_new (NIM_TYPE_PROJECTOR, NULL);

  self->speaker = speaker;
  self->was_fullscreen = gtk_window_is_fullscreen (speaker);
  self->speakers_connector = dup_first_connector (self);
  gtk_widget_realize (GTK_WIDGET (speaker)); /* Wayland holds the saver off for a surface. */
  self->inhibition = gtk_application_inhibit (gtk_window_get_application (speaker), speaker,
                                              GTK_APPLICATION_INHIBIT_IDLE, _ ("Presenting"));

  g_signal_connect_object (get_monitors (self), "items-changed", G_CALLBACK (on_monitors_changed),
                           self, G_CONNECT_SWAPPED);
  on_monitors_changed (self, 0, 0, g_list_model_get_n_items (get_monitors (self)));
  return self;
}
