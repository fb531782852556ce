/* The baselines: plain-window WIDTH HEIGHT [POSITION]. With no position it is an empty libadwaita
 * window. With one, it paints the whole window afresh with cairo in every frame. */

#include <adwaita.h>

#include "benchmarks/probe.h"
#include "draw/nim-cairo.h"
#include "draw/nim-paint.h"
#include "rules/notation/nim-notation.h"
#include "ui/nim-theme.h"

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer frame)
{
  g_autoptr (NimPicture) picture = nim_picture_new ();
  NimPen pen = nim_pen_for_widget (GTK_WIDGET (area), picture);
  NimLayout layout = nim_layout_compute (frame, &(NimSpace){ width, height, 13 }, &pen);

  nim_pen_fill (&pen, (NimBox){ 0, 0, width, height }, 0, pen.palette->felt, 1);
  nim_paint_frame (&pen, &layout, frame);
  nim_cairo_paint_picture (cr, picture);
}

static gboolean
on_tick (GtkWidget *area, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_draw (area);
  return G_SOURCE_CONTINUE;
}

static void
on_activate (GtkApplication *application, char **arguments)
{
  GtkWidget *window = adw_application_window_new (application);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  if (arguments[3] == NULL) {
    gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  } else {
    g_autoptr (NimPosition) position = nim_notation_parse (arguments[3], NIM_MAX_ROWS, NULL, NULL);
    GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "vexpand", TRUE, NULL);

    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, nim_frame_new (position),
                                    (GDestroyNotify) nim_frame_unref);
    gtk_widget_add_tick_callback (area, on_tick, NULL, NULL);
    gtk_box_append (GTK_BOX (box), area);
  }

  adw_application_window_set_content (ADW_APPLICATION_WINDOW (window), box);
  gtk_window_set_default_size (GTK_WINDOW (window), (int) g_ascii_strtoll (arguments[1], NULL, 10),
                               (int) g_ascii_strtoll (arguments[2], NULL, 10));
  gtk_window_present (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application = adw_application_new ("org.nimbery.Baseline", 0);

  g_return_val_if_fail (argc >= 3, 2);

  probe_attach (GTK_APPLICATION (application));
  g_signal_connect (application, "activate", G_CALLBACK (on_activate), argv);
  return g_application_run (G_APPLICATION (application), 1, argv);
}
