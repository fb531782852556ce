/* What the pointer, the fingers and the keys do to a chart. */

#include <glib/gi18n.h>
#include <math.h>

#include "base/nim-text.h"
#include "ui/explore/nim-chart-view-private.h"

/* In pixels. */
#define CLICK_SLOP 4
#define WHEEL_STEP 60
#define LEAST_COLUMN_STEP 3
#define WHEEL_ZOOM 1.35

static gboolean
is_on_handle (NimChartView *self, double x, double y)
{
  const NimBox *handle = &self->layout.handle;

  return x >= handle->x && x < handle->x + handle->width && y >= handle->y &&
         y < handle->y + handle->height;
}

static gboolean
find_size (NimChartView *self, double x, double y, guint64 *size)
{
  return self->layout.count > 0 && nim_chart_find_size (&self->chart, &self->layout, x, y, size);
}

static void
on_motion (NimChartView *self, double x, double y)
{
  guint64 size;

  self->pointer_x = x;
  if (self->held_columns > 0 || is_on_handle (self, x, y))
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "col-resize");
  else
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                     find_size (self, x, y, &size) ? "pointer" : NULL);
}

static gboolean
on_query_tooltip (NimChartView *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  g_autofree char *text = NULL;
  guint64 size;

  if (by_keyboard)
    return FALSE;

  if (is_on_handle (self, x, y))
    text = g_strdup (_ ("Drag to Change the Width"));
  else if (self->chart.kind != NIM_CHART_STRIP && find_size (self, x, y, &size))
    /* Translators: a row's size, and its value. */
    text = g_strdup_printf (_ ("%s has the value %s"), NIM_GROUPED (size),
                            NIM_GROUPED (nim_series_get_value (self->chart.series, size)));

  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

static void
on_drag_begin (NimChartView *self, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->moved = FALSE;
  self->last = 0;
  self->slack = 0;

  /* The table stays in the middle, so its edge moves by half a cell for each column. */
  self->held_columns = is_on_handle (self, x, y) ? self->chart.columns : 0;
  self->held_step = MAX (self->layout.cell_width / 2, LEAST_COLUMN_STEP);
}

static void
on_drag_update (NimChartView *self, double x, double y)
{
  double along = self->chart.kind == NIM_CHART_TABLE ? y : x;

  self->moved = self->moved || hypot (x, y) > CLICK_SLOP;
  if (!self->moved)
    return;

  if (self->held_columns > 0)
    nim_chart_view_set_columns (self,
                                (guint) MAX (self->held_columns + round (x / self->held_step), 1));
  else
    nim_chart_view_scroll (self, self->last - along);
  self->last = along;
}

static void
on_drag_end (NimChartView *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
  guint64 first = self->chart.first;
  guint64 size;
  double x, y;

  self->held_columns = 0;
  if (self->moved || !gtk_gesture_drag_get_start_point (gesture, &x, &y) ||
      !find_size (self, x, y, &size))
    return;

  /* What was clicked stays under the pointer. */
  g_signal_emit_by_name (self, "chosen", size);
  self->chart.first = first;
  self->chart.follow = FALSE;
  nim_chart_view_refresh (self);
}

static gboolean
on_scroll (NimChartView *self, double x, double y, GtkEventControllerScroll *controller)
{
  double step =
      gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL ? WHEEL_STEP : 1;

  if (self->chart.kind == NIM_CHART_PLOT && fabs (y) > fabs (x))
    nim_chart_view_zoom_at (self, pow (WHEEL_ZOOM, -y * step / WHEEL_STEP), self->pointer_x);
  else
    nim_chart_view_scroll (self, (x + y) * step);

  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (NimChartView *self)
{
  self->pinched = 1;
  self->moved = TRUE;
}

static void
on_pinch (NimChartView *self, double scale, GtkGesture *gesture)
{
  double x, y;

  if (scale > 0 && gtk_gesture_get_bounding_box_center (gesture, &x, &y)) {
    nim_chart_view_zoom_at (self, scale / self->pinched, x);
    self->pinched = scale;
  }
}

static gboolean
step (NimChartView *self, guint64 amount, gboolean forward)
{
  guint64 end = self->chart.kind == NIM_CHART_PLOT ? self->chart.series->count
                                                   : nim_series_get_end (self->chart.series);
  guint64 from = MIN (self->chart.chosen, end);

  if (end > 0)
    g_signal_emit_by_name (self, "chosen",
                           forward ? MIN (from + amount, end - 1) : from - MIN (amount, from));
  return GDK_EVENT_STOP;
}

static gboolean
grow (NimChartView *self, gboolean more)
{
  if (self->chart.kind == NIM_CHART_TABLE)
    nim_chart_view_set_columns (self, more ? self->chart.columns + 1 : self->chart.columns - 1);
  else
    nim_chart_view_zoom (self, more ? 2 : 0.5);
  return GDK_EVENT_STOP;
}

static gboolean
on_key (NimChartView *self, guint key, guint code, GdkModifierType state)
{
  gunichar character = gdk_keyval_to_unicode (key);
  gboolean table = self->chart.kind == NIM_CHART_TABLE;
  guint64 page = MAX (self->layout.capacity / (self->chart.kind == NIM_CHART_PLOT ? 10 : 1), 1);

  if (self->chart.series == NULL || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;

  if (character >= '0' && character <= '9') {
    g_signal_emit_by_name (self, "typed", NIM_NUMBER (character - '0'));
    return GDK_EVENT_STOP;
  }
  if (character == '+' || character == '=' || character == '-')
    return grow (self, character != '-');

  switch (key) {
  case GDK_KEY_Left:
  case GDK_KEY_Right:
    return step (self, 1, key == GDK_KEY_Right);
  case GDK_KEY_Up:
  case GDK_KEY_Down:
    return table && step (self, self->chart.columns, key == GDK_KEY_Down);
  case GDK_KEY_Page_Up:
  case GDK_KEY_Page_Down:
    return step (self, page, key == GDK_KEY_Page_Down);
  case GDK_KEY_Home:
  case GDK_KEY_End:
    return step (self, NIM_MAX_MATCHES, key == GDK_KEY_End);
  default:
    return GDK_EVENT_PROPAGATE;
  }
}

void
nim_chart_view_add_input (NimChartView *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *pinch = GTK_EVENT_CONTROLLER (gtk_gesture_zoom_new ());
  GtkEventController *all[] = { motion, scroll, keys, drag, pinch };

  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  for (gsize i = 0; i < G_N_ELEMENTS (all); i++)
    gtk_widget_add_controller (GTK_WIDGET (self), all[i]);

  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  g_signal_connect (self, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
}
