#include "benchmarks/probe.h"

#include <stdio.h>
#include <time.h>

static gint64 began;
static gint64 began_working;

static gint64
get_processor_time (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

static void
on_frame_began (void)
{
  began = g_get_monotonic_time ();
  began_working = get_processor_time ();
}

static void
on_frame_ended (GdkSurface *surface)
{
  if (g_object_steal_data (G_OBJECT (surface), "probe-rendered") == NULL)
    return;

  /* A frame is not over until the display has taken its pixels. */
  gdk_display_sync (gdk_surface_get_display (surface));
  printf ("frame %" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %d\n",
          g_get_monotonic_time (), g_get_monotonic_time () - began,
          get_processor_time () - began_working, gdk_surface_get_width (surface));
  (void) fflush (stdout);
}

/* The clock also ticks for a pointer that changes nothing, and such a tick is no frame. */
static gboolean
on_any_render (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  g_object_set_data (g_value_get_object (values), "probe-rendered", GINT_TO_POINTER (TRUE));
  return TRUE;
}

static void
on_realized (GtkNative *window)
{
  GdkSurface *surface = gtk_native_get_surface (window);
  GdkFrameClock *clock = gdk_surface_get_frame_clock (surface);

  g_signal_connect (clock, "before-paint", on_frame_began, NULL);
  g_signal_connect_object (clock, "after-paint", G_CALLBACK (on_frame_ended), surface,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
on_window_added (GtkApplication *application, GtkWindow *window)
{
  g_signal_connect_after (window, "realize", G_CALLBACK (on_realized), NULL);
}

void
probe_attach (GtkApplication *application)
{
  g_type_class_ref (GDK_TYPE_SURFACE);
  g_signal_add_emission_hook (g_signal_lookup ("render", GDK_TYPE_SURFACE), 0, on_any_render, NULL,
                              NULL);
  g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);
}
