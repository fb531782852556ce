#include "ui/teach/talk/nim-projector.h"

#include <glib/gi18n.h>

#include "ui/nim-settings.h"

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
  gboolean
      was_apart; /* Some monitor has been the audience's, so it matters where the speaker is. */
  char *speakers_name; /* It outlives the monitor, so that replugging brings back the same. */
  char *home_name;     /* The monitor that the window returns to; NULL if that is not known. */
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

/* The same socket may lead to one's own monitor today and to a projector tomorrow. An older Wayland
 * compositor does not name the socket. */
static char *
dup_name (GdkMonitor *monitor)
{
  const char *connector;

  if (monitor == NULL)
    return NULL;

  connector = gdk_monitor_get_connector (monitor);
  return g_strjoin (" ", connector != NULL ? connector : "", gdk_monitor_get_manufacturer (monitor),
                    gdk_monitor_get_model (monitor), NULL);
}

static gboolean
has_name (GdkMonitor *monitor, gconstpointer name)
{
  g_autofree char *own = dup_name (monitor);

  return own != NULL && *own != '\0' && g_strcmp0 (own, name) == 0;
}

static gboolean
is_built_in (GdkMonitor *monitor, gconstpointer unused)
{
  const char *connector = gdk_monitor_get_connector (monitor);

  return connector != NULL && g_regex_match_simple ("^(eDP|LVDS|DSI)", connector, 0, 0);
}

static gboolean
is_apart_from (GdkMonitor *monitor, gconstpointer other)
{
  GdkRectangle place = get_place (monitor);
  GdkRectangle taken = get_place ((GdkMonitor *) other);

  return !gdk_rectangle_intersect (&place, &taken, NULL);
}

static gboolean
is_mirror_of (GdkMonitor *monitor, gconstpointer other)
{
  return monitor != other && !is_apart_from (monitor, other);
}

/* The first monitor that is switched on and passes @test, or NULL. */
static GdkMonitor *
find_monitor (NimProjector *self, gboolean (*test) (GdkMonitor *, gconstpointer),
              gconstpointer data)
{
  for (guint i = 0; i < g_list_model_get_n_items (get_monitors (self)); i++) {
    g_autoptr (GdkMonitor) monitor = g_list_model_get_item (get_monitors (self), i);

    if (get_place (monitor).width > 0 && test (monitor, data))
      return monitor;
  }

  return NULL;
}

/* The one that the speaker's window is on. NULL if that is mirrored, or if the window is hidden. */
static GdkMonitor *
find_current_monitor (NimProjector *self)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (self->speaker));
  GdkMonitor *monitor =
      gdk_surface_get_mapped (surface)
          ? gdk_display_get_monitor_at_surface (gdk_surface_get_display (surface), surface)
          : NULL;

  return find_monitor (self, is_mirror_of, monitor) == NULL ? monitor : NULL;
}

static GdkMonitor *
choose_speakers_monitor (NimProjector *self)
{
  g_autofree char *swapped_to = g_settings_get_string (nim_settings_get (), "console-monitor");
  GdkMonitor *by_preference[] = {
    self->windowed ? find_current_monitor (self) : NULL,
    find_monitor (self, has_name, swapped_to),
    find_monitor (self, is_built_in, NULL),
    find_monitor (self, has_name, self->home_name),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (by_preference); i++) {
    if (by_preference[i] != NULL)
      return by_preference[i];
  }

  return find_monitor (self, is_apart_from, NULL);
}

static void
emit_changed (NimProjector *self)
{
  g_signal_emit_by_name (self, "changed");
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
  GdkMonitor *current = find_current_monitor (self);
  gboolean moves = gtk_window_is_fullscreen (self->speaker) && monitor != NULL;

  /* Where two monitors were mirrored, the window may have gone with the wrong one. */
  if (gdk_rectangle_equal (&place, &self->speakers_place) &&
      (monitor == NULL || current == NULL || current == monitor))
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

/* Mirrored monitors may be listed as one, which looks like an unplugged projector. Under Wayland
 * there is no telling the two apart. Under X11 a changed size gives mirroring away. */
static gboolean
is_only_unplugged (NimProjector *self, GdkMonitor *speakers)
{
  GdkRectangle place = get_place (speakers);
  GdkDisplay *display = gtk_widget_get_display (GTK_WIDGET (self->speaker));

  return g_str_equal (G_OBJECT_TYPE_NAME (display), "GdkX11Display") &&
         (self->arrangement == NIM_ARRANGED_APART || self->arrangement == NIM_ARRANGED_UNPLUGGED) &&
         has_name (speakers, self->speakers_name) &&
         find_monitor (self, is_mirror_of, speakers) == NULL &&
         place.width == self->speakers_place.width && place.height == self->speakers_place.height;
}

/* The choice stands once there is an audience elsewhere. If that monitor goes off, another takes
 * the window, but is not taken for the speaker's own. */
static GdkMonitor *
find_speakers_monitor (NimProjector *self)
{
  GdkMonitor *monitor = find_monitor (self, has_name, self->speakers_name);

  if (self->was_apart || (self->windowed && self->speakers_name != NULL))
    return monitor != NULL ? monitor : find_monitor (self, is_apart_from, NULL);

  monitor = choose_speakers_monitor (self);
  g_free (self->speakers_name);
  self->speakers_name = dup_name (monitor);
  return monitor;
}

static void
arrange (NimProjector *self)
{
  GdkMonitor *speakers = find_speakers_monitor (self);
  GdkMonitor *audiences = self->windowed ? NULL : find_monitor (self, is_apart_from, speakers);
  GdkRectangle place = get_place (audiences);
  NimArrangement arrangement = self->windowed                       ? NIM_ARRANGED_WINDOWED
                               : audiences != NULL                  ? NIM_ARRANGED_APART
                               : is_only_unplugged (self, speakers) ? NIM_ARRANGED_UNPLUGGED
                                                                    : NIM_ARRANGED_ALONE;
  gboolean opens;

  if (arrangement != self->arrangement || !gdk_rectangle_equal (&place, &self->audiences_place))
    close_audience (self);
  self->arrangement = arrangement;
  self->was_apart |= audiences != NULL;

  opens = self->audience == NULL && (audiences != NULL || self->windowed);
  if (opens)
    open_audience (self, audiences);
  emit_changed (self);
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
  emit_changed (self);
}

static void
watch_monitors (NimProjector *self, guint first, guint count)
{
  for (guint i = first; i < first + count; i++) {
    g_autoptr (GdkMonitor) monitor = g_list_model_get_item (get_monitors (self), i);

    g_signal_connect_object (monitor, "notify::geometry", G_CALLBACK (on_monitor_changed), self,
                             G_CONNECT_SWAPPED);
  }
}

static void
on_monitors_changed (NimProjector *self, guint position, guint removed, guint added)
{
  watch_monitors (self, position, added);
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
  GdkMonitor *other = find_monitor (self, is_apart_from, find_speakers_monitor (self));

  if (other == NULL)
    return;

  g_free (self->speakers_name);
  self->speakers_name = dup_name (other);
  g_clear_pointer (&self->home_name, g_free); /* The window manager places the window afresh. */
  g_settings_set_string (nim_settings_get (), "console-monitor", self->speakers_name);
  arrange (self);
}

gboolean
nim_projector_is_private (NimProjector *self)
{
  GdkMonitor *own = find_monitor (self, has_name, self->speakers_name);
  GdkMonitor *current = find_current_monitor (self);

  /* While the monitors are changing, nothing is certain. */
  return self->timer == 0 && self->arrangement != NIM_ARRANGED_ALONE && own != NULL &&
         current != NULL && (current == own || !self->was_apart);
}

gboolean
nim_projector_stays_private (NimProjector *self)
{
  return nim_projector_is_private (self) && g_strcmp0 (self->home_name, self->speakers_name) == 0;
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
  g_free (self->speakers_name);
  g_free (self->home_name);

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
  static const char *const movements[] = { "enter-monitor", "leave-monitor", "notify::state",
                                           "notify::mapped", "notify::width" };
  NimProjector *self = g_object_new (NIM_TYPE_PROJECTOR, NULL);

  self->speaker = speaker;
  self->was_fullscreen = gtk_window_is_fullscreen (speaker);
  gtk_widget_realize (GTK_WIDGET (speaker)); /* Wayland holds the saver off for a surface. */
  self->home_name = dup_name (find_current_monitor (self));
  self->inhibition = gtk_application_inhibit (gtk_window_get_application (speaker), speaker,
                                              GTK_APPLICATION_INHIBIT_IDLE, _ ("Presenting"));

  g_signal_connect_object (get_monitors (self), "items-changed", G_CALLBACK (on_monitors_changed),
                           self, G_CONNECT_SWAPPED);
  watch_monitors (self, 0, g_list_model_get_n_items (get_monitors (self)));
  for (gsize i = 0; i < G_N_ELEMENTS (movements); i++)
    g_signal_connect_object (gtk_native_get_surface (GTK_NATIVE (speaker)), movements[i],
                             G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self;
}
