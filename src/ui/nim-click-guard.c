#include "ui/nim-click-guard.h"

/* A finger comes down less exactly than a pointer does. */
#define SAME_PLACE 24
#define RENEWALS "nim-renewals"

typedef struct {
  guint32 time;
  graphene_point_t place;
  guint button; /* Tells buttons apart; 0 if the press was on something else. */
} Press;

static guint
count_renewals (GtkWidget *widget)
{
  guint count = 0;

  for (; widget != NULL; widget = gtk_widget_get_parent (widget))
    count += GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (widget), RENEWALS));
  return count;
}

void
nim_click_guard_renew (GtkWidget *widget)
{
  guint count = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (widget), RENEWALS));

  g_object_set_data (G_OBJECT (widget), RENEWALS, GUINT_TO_POINTER (count + 1));
}

/* A row of a list counts as a button, and a button whose label changes as another one. */
static guint
find_button (GtkNative *native, graphene_point_t place)
{
  GtkWidget *widget;
  const char *label;
  double x, y;

  gtk_native_get_surface_transform (native, &x, &y);
  widget = gtk_widget_pick (GTK_WIDGET (native), place.x - x, place.y - y, GTK_PICK_INSENSITIVE);
  while (widget != NULL && !GTK_IS_BUTTON (widget) && !GTK_IS_LIST_BOX_ROW (widget))
    widget = gtk_widget_get_parent (widget);
  if (widget == NULL)
    return 0;

  label = GTK_IS_BUTTON (widget) ? gtk_button_get_label (GTK_BUTTON (widget)) : NULL;
  return (g_direct_hash (widget) + count_renewals (widget)) ^
         (label != NULL ? g_str_hash (label) : 0);
}

static gboolean
is_repeat (GtkWidget *widget, const Press *last, const Press *press)
{
  int interval;

  g_object_get (gtk_widget_get_settings (widget), "gtk-double-click-time", &interval, NULL);
  return press->time - last->time < (guint32) interval &&
         graphene_point_near (&press->place, &last->place, SAME_PLACE);
}

static gboolean
on_event (GtkEventController *controller, GdkEvent *event, Press *last)
{
  GtkWidget *widget = gtk_event_controller_get_widget (controller);
  GtkNative *native = gtk_widget_get_native (widget);
  GdkEventType type = gdk_event_get_event_type (event);
  Press press = { gdk_event_get_time (event) };
  double x, y;

  if ((type != GDK_BUTTON_PRESS && type != GDK_TOUCH_BEGIN) ||
      gdk_event_get_surface (event) != gtk_native_get_surface (native) ||
      !gdk_event_get_position (event, &x, &y))
    return GDK_EVENT_PROPAGATE;

  press.place = (graphene_point_t){ (float) x, (float) y };
  press.button = find_button (native, press.place);
  /* The button is looked for where the last press was, so that a quick hand can go on to its
   * neighbour. */
  if (is_repeat (widget, last, &press) && find_button (native, last->place) != last->button)
    return GDK_EVENT_STOP;

  *last = press;
  return GDK_EVENT_PROPAGATE;
}

void
nim_click_guard_add (GtkWidget *widget)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();
  Press *last = g_new0 (Press, 1);

  g_object_set_data_full (G_OBJECT (controller), "nim-last-press", last, g_free);
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect (controller, "event", G_CALLBACK (on_event), last);
  gtk_widget_add_controller (widget, controller);
}
