/* libadwaita 1.2 crashes if a toast fades out before it has finished sliding in. So a dismissal,
 * whether by a button, by Escape or by the app, is held back until the slide is over. */

#include "ui/compat/nim-compat.h"

#if ADW_CHECK_VERSION(1, 3, 0)

void
nim_mend_toast (AdwToast *toast)
{
}

#else

/* A little more than its longest slide. */
#define SLIDE_TIME (550 * G_TIME_SPAN_MILLISECOND)

typedef struct {
  AdwToast *toast;
  guint tick;
  gint64 start;
  gboolean dismissed;
} Slide;

/* The slide runs on the frame clock, which a busy moment leaves behind any other. */
static gboolean
on_tick (GtkWidget *title, GdkFrameClock *clock, gpointer data)
{
  Slide *slide = data;
  gint64 now = gdk_frame_clock_get_frame_time (clock);

  if (slide->start == 0)
    slide->start = now;
  if (now - slide->start < SLIDE_TIME)
    return G_SOURCE_CONTINUE;

  slide->tick = 0;
  /* The toast counts as dismissed already, so adw_toast_dismiss() would do nothing. */
  if (slide->dismissed)
    g_signal_emit_by_name (slide->toast, "dismissed");
  return G_SOURCE_REMOVE;
}

static void
on_shown (GtkWidget *title, Slide *slide)
{
  if (slide->start == 0 && slide->tick == 0 && adw_get_enable_animations (title))
    slide->tick = gtk_widget_add_tick_callback (title, on_tick, slide, NULL);
}

static void
on_dismissed (AdwToast *toast, Slide *slide)
{
  /* Out of sight, the slide has been skipped. */
  slide->dismissed = slide->tick != 0 && gtk_widget_get_mapped (adw_toast_get_custom_title (toast));
  if (slide->dismissed)
    g_signal_stop_emission_by_name (toast, "dismissed");
}

void
nim_mend_toast (AdwToast *toast)
{
  GtkWidget *title = adw_toast_get_custom_title (toast);
  Slide *slide = g_new0 (Slide, 1);

  slide->toast = toast;
  g_object_set_data_full (G_OBJECT (title), "nim-slide", slide, g_free);
  g_signal_connect (title, "map", G_CALLBACK (on_shown), slide);
  g_signal_connect (toast, "dismissed", G_CALLBACK (on_dismissed), slide);
}

#endif
