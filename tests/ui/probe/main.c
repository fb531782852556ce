/* The app as driver.py runs it. It tells the driver when the window has dealt with everything that
 * was sent to it, over a socket whose descriptor is in NIMBERY_PROBE. A request is one letter. Its
 * answer is a line with the number of searches that are being held. */

#include <dlfcn.h>
#include <glib-unix.h>
#include <stdio.h>

#include "base/nim-setup.h"
#include "support/clock.h"
#include "support/threads.h"
#include "ui/nim-adaptive.h"
#include "ui/nim-application.h"
#include "ui/probe/display.h"

typedef enum {
  /* Answered once every event so far has been handled, and the frame after it laid out. */
  REQUEST_SEEN = 's',
  /* Answered once threads, animations and short pauses are over too. */
  REQUEST_REST = 'r',
  /* The same, and the long timers fire as well: toasts go, and autoplay runs to its end. */
  REQUEST_LATER = 'l',
  /* These then wait for rest. */
  REQUEST_HOLD_SEARCHES = 'h',
  REQUEST_RELEASE_SEARCHES = 'g',
  REQUEST_COPY = 'c', /* Puts the text that follows the letter on the clipboard. */
  /* Answered with 0 if every window's layout fits it, and else with the percentage that is missing.
   */
  REQUEST_FIT = 'f',
} Request;

/* Between these, the window manager is asked twice, since it may act on its own events. */
#define QUIET_LOOKS 3
/* An event can wait for one frame to be delivered, and for the next to be laid out. */
#define FRAMES_FOR_AN_EVENT 2

static int driver;
static char request;
static guint turn;
static guint n_quiet_looks;
static guint first_frame; /* The count of frames at the request, */
static guint last_frame;  /* and at the latest look. */

/* Takes the place of GDK's function, so that NIMBERY_PROBE_SLOWDOWN can slow every animation down
 * until it can be filmed. */
gint64
gdk_frame_clock_get_frame_time (GdkFrameClock *clock)
{
  typeof (gdk_frame_clock_get_frame_time) *get_time =
      dlsym (RTLD_NEXT, "gdk_frame_clock_get_frame_time");
  const char *slowdown = g_getenv ("NIMBERY_PROBE_SLOWDOWN");

  return get_time (clock) / (slowdown != NULL ? g_ascii_strtoll (slowdown, NULL, 10) : 1);
}

static gboolean
is_quiet (void)
{
  if (request == REQUEST_SEEN && clock_count_frames () > first_frame + FRAMES_FOR_AN_EVENT)
    return TRUE;

  return clock_count_frames () == last_frame && !clock_is_frame_due () &&
         (request == REQUEST_SEEN || threads_are_asleep ()) && !g_main_context_pending (NULL);
}

static guint
measure_misfit (void)
{
  GListModel *windows = gtk_window_get_toplevels ();
  double scale = 1;

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++) {
    g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);
    g_autoptr (GObject) content = NULL;

    if (gtk_widget_get_mapped (window) &&
        (ADW_IS_WINDOW (window) || ADW_IS_APPLICATION_WINDOW (window)))
      g_object_get (window, "content", &content, NULL);
    if (NIM_IS_ADAPTIVE_BIN (content))
      scale = MIN (scale, nim_adaptive_bin_get_scale (NIM_ADAPTIVE_BIN (content)));
  }

  return 100 - (guint) (100 * scale);
}

static gboolean
look (gpointer data)
{
  guint longest = request == REQUEST_LATER ? CLOCK_READING_MS : CLOCK_PAUSE_MS;

  n_quiet_looks = is_quiet () ? n_quiet_looks + 1 : 0;
  last_frame = clock_count_frames ();
  if (n_quiet_looks < QUIET_LOOKS) {
    if (n_quiet_looks > 0)
      display_sync ();
    return G_SOURCE_CONTINUE;
  }

  n_quiet_looks = 0;
  if (request != REQUEST_SEEN && clock_fire_next (longest, turn))
    return G_SOURCE_CONTINUE;

  dprintf (driver, "%u\n", request == REQUEST_FIT ? measure_misfit () : threads_count_held ());
  return G_SOURCE_REMOVE;
}

static gboolean
on_request (int socket, GIOCondition condition, gpointer data)
{
  g_autoptr (GSource) looking = g_timeout_source_new (2);
  char message[4096] = "";

  if (read (socket, message, sizeof message - 1) <= 0)
    return G_SOURCE_REMOVE;

  request = message[0];
  if (request == REQUEST_COPY)
    gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), message + 1);
  if (request == REQUEST_HOLD_SEARCHES || request == REQUEST_RELEASE_SEARCHES)
    threads_hold_searches (request == REQUEST_HOLD_SEARCHES);

  turn++;
  first_frame = last_frame = clock_count_frames ();
  gdk_display_sync (gdk_display_get_default ());

  /* It runs only when the main loop has nothing else to do. */
  g_source_set_priority (looking, G_PRIORITY_LOW + 1);
  g_source_set_callback (looking, look, NULL, NULL);
  g_source_attach (looking, NULL);
  return G_SOURCE_CONTINUE;
}

/* A spinner turns even when animations are off, and so would never let the window rest. */
static void
stop_spinners (void)
{
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_css_provider_load_from_data (style, "spinner { animation: none; }", -1);
  G_GNUC_END_IGNORE_DEPRECATIONS
  gtk_style_context_add_provider_for_display (
      gdk_display_get_default (), GTK_STYLE_PROVIDER (style), GTK_STYLE_PROVIDER_PRIORITY_USER);
}

int
main (int argc, char **argv)
{
  g_autoptr (NimApplication) application = NULL;

  if (g_getenv ("NIMBERY_PROBE") == NULL) {
    g_printerr ("This program is run by tests/ui/driver.py.\n");
    return EXIT_FAILURE;
  }
  driver = (int) g_ascii_strtoll (g_getenv ("NIMBERY_PROBE"), NULL, 10);
  clock_start (g_getenv ("NIMBERY_PROBE_LIVE") != NULL);
  g_unix_fd_add (driver, G_IO_IN, on_request, NULL);

  nim_setup_locale ();
  application = nim_application_new ();
  g_signal_connect (application, "startup", stop_spinners, NULL);

  return g_application_run (G_APPLICATION (application), argc, argv);
}
