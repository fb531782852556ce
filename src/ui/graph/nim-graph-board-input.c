/* The buttons over the nodes: their names, and what the pointer and the keys do with them. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "frame/nim-graph-words.h"
#include "ui/graph/nim-graph-board-private.h"
#include "ui/nim-widgets.h"

static void
choose (NimGraphBoard *self, guint pointed, guint pinned)
{
  guint before = nim_graph_board_get_chosen (self);

  self->pointed = pointed;
  self->pinned = pinned;
  if (nim_graph_board_get_chosen (self) == before)
    return;

  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "chosen", nim_graph_board_get_chosen (self));
}

void
nim_graph_board_press (NimGraphBoard *self, guint node, gboolean touch)
{
  const NimDiagram *diagram = self->frame->diagram;
  g_autoptr (NimMove) move = NULL;

  if (diagram->is_task) {
    self->current = node;
    g_signal_emit_by_name (self, "picked", node);
    return;
  }

  if (!touch || node == self->pinned)
    move = nim_graph_dup_move (diagram->graph, self->frame->position, node);

  if (move != NULL)
    g_signal_emit_by_name (self, "activated", move);
  else
    choose (self, NIM_NO_NODE, node == diagram->here ? NIM_NO_NODE : node);
}

static void
on_clicked (NimGraphBoard *self, GtkWidget *button)
{
  gboolean touch = self->touched;
  guint node;

  self->touched = FALSE;
  if (g_ptr_array_find (self->buttons, button, &node))
    nim_graph_board_press (self, node, touch);
}

static void
on_pressed (GtkGestureClick *click, int n_presses, double x, double y, NimGraphBoard *self)
{
  GdkDevice *device = gtk_gesture_get_device (GTK_GESTURE (click));

  self->touched = device != NULL && gdk_device_get_source (device) == GDK_SOURCE_TOUCHSCREEN;
  if (gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT) == GTK_WIDGET (self))
    choose (self, NIM_NO_NODE, NIM_NO_NODE);
}

static void
on_motion (NimGraphBoard *self, double x, double y)
{
  graphene_point_t pointer = { (float) x, (float) y };
  guint node = NIM_NO_NODE;

  /* GTK repeats the last motion after a redraw, and a pointer at rest is not pointing. */
  if (graphene_point_near (&pointer, &self->pointer, 0.5F))
    return;

  self->pointer = pointer;
  g_ptr_array_find (self->buttons, gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT),
                    &node);
  choose (self, node, self->pinned);
}

static void
on_leave (NimGraphBoard *self)
{
  choose (self, NIM_NO_NODE, self->pinned);
}

/* Tells a screen reader what the arrows show. */
static void
describe_button (NimGraphBoard *self, guint index)
{
  const NimGraph *graph = self->frame->diagram->graph;
  const NimNode *node = nim_graph_get_node (graph, index);
  g_autoptr (GString) options = g_string_new (NULL);
  g_autofree char *words = NULL;

  for (guint i = 0; i < node->options->len; i++) {
    g_autofree char *title = nim_graph_words_dup_title (graph, nim_node_get_option (node, i));

    g_string_append_printf (options, "%s%s", i > 0 ? "; " : "", title);
  }

  /* Translators: %s is a list of positions, such as "A row of 2; Rows of 1 and 2". */
  words = options->len > 0 ? g_strdup_printf (_ ("Its moves lead to: %s."), options->str)
                           : g_strdup (graph->is_fan ? "" : _ ("No move is left."));
  gtk_accessible_update_property (self->buttons->pdata[index], GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  words, -1);
}

/* Where play stands comes first, then its options, and then the rest, each as they are drawn. */
static int
compare_stops (gconstpointer a, gconstpointer b, gpointer data)
{
  const NimGraphBoard *self = data;
  const NimDiagram *diagram = self->frame->diagram;
  const NimDagLayout *places = self->layout->places;
  double ranks[2];

  for (guint i = 0; i < 2; i++) {
    guint node = *(const guint *) (i == 0 ? a : b);
    NimPoint middle = places->middles[node];
    guint group = node == diagram->here || diagram->is_task                   ? 0
                  : nim_graph_has_arrow (diagram->graph, diagram->here, node) ? 1
                                                                              : 2;

    ranks[i] = group * places->n_layers + places->layers[node] +
               (places->downwards ? middle.x / places->width : middle.y / places->height);
  }

  return (ranks[0] > ranks[1]) - (ranks[0] < ranks[1]);
}

static gboolean
on_key (NimGraphBoard *self, guint key, guint code, GdkModifierType state)
{
  g_autoptr (GArray) stops = g_array_new (FALSE, FALSE, sizeof (guint));
  int step =
      (key == GDK_KEY_Down || key == GDK_KEY_Right) - (key == GDK_KEY_Up || key == GDK_KEY_Left);
  guint n_stops = self->buttons->len;
  guint place = 0;

  self->touched = FALSE;
  if ((step == 0 && key != GDK_KEY_Home) || self->layout == NULL || n_stops == 0 ||
      (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;

  for (guint node = 0; node < n_stops; node++)
    g_array_append_val (stops, node);
  g_array_sort_with_data (stops, compare_stops, self);
  while (step != 0 && g_array_index (stops, guint, place) != self->current)
    place++;

  self->current = g_array_index (stops, guint, (place + n_stops + (guint) step) % n_stops);
  /* On an old GTK, an announcement wipes the description of whatever has the focus. */
  describe_button (self, self->current);
  nim_graph_board_grab_focus (GTK_WIDGET (self));
  nim_graph_board_reveal (self, self->current);
  choose (self, NIM_NO_NODE, self->current);
  if (self->frame->diagram->is_task)
    g_signal_emit_by_name (self, "picked", self->current);
  return GDK_EVENT_STOP;
}

gboolean
nim_graph_board_grab_focus (GtkWidget *widget)
{
  NimGraphBoard *self = NIM_GRAPH_BOARD (widget);

  return self->buttons->len > 0 && gtk_widget_grab_focus (self->buttons->pdata[self->current]);
}

/* The nodes are one stop for the Tab key. */
gboolean
nim_graph_board_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_get_focus_child (widget) == NULL && nim_graph_board_grab_focus (widget);
}

static void
name_button (NimGraphBoard *self, guint node)
{
  const NimDiagram *diagram = self->frame->diagram;
  gboolean is_option = nim_graph_has_arrow (diagram->graph, diagram->here, node);
  g_autofree char *title = nim_graph_words_dup_title (diagram->graph, node);
  g_auto (NimList) phrases = { 0 };
  g_autofree char *spoken = NULL;

  nim_list_add (&phrases, title);
  if (diagram->cells[node].name != NULL)
    nim_list_add (&phrases, diagram->cells[node].name);
  if (!diagram->is_task && (node == diagram->here || is_option))
    /* Translators: read aloud after the name of a position. */
    nim_list_add (&phrases, is_option ? _ ("one move away") : _ ("you are here"));

  spoken = nim_spoken (nim_list_join (&phrases, NIM_LIST_COMMA));
  nim_accessible_set_name (self->buttons->pdata[node], spoken);
  nim_widget_set_css_class (self->buttons->pdata[node], "circular",
                            diagram->cells[node].meaning == NIM_CELL_LOSING);
  gtk_widget_set_cursor_from_name (self->buttons->pdata[node],
                                   is_option || diagram->is_task ? "pointer" : NULL);
}

static void
add_button (NimGraphBoard *self)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
  gtk_widget_set_parent (button, GTK_WIDGET (self));
  g_ptr_array_add (self->buttons, button);
}

void
nim_graph_board_update_buttons (NimGraphBoard *self, const NimDiagram *old)
{
  const NimDiagram *diagram = self->frame->diagram;
  guint n_nodes = diagram->graph->nodes->len;
  gboolean is_new = old == NULL || old->graph != diagram->graph;

  while (self->buttons->len < n_nodes)
    add_button (self);
  for (guint node = 0; node < n_nodes; node++) {
    name_button (self, node);
    if (is_new)
      describe_button (self, node);
  }

  if (is_new || old->here != diagram->here) {
    self->current =
        diagram->is_task && diagram->picked != NIM_NO_NODE ? diagram->picked : diagram->here;
    if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
      nim_graph_board_grab_focus (GTK_WIDGET (self));
  }
  g_ptr_array_set_size (self->buttons, (int) n_nodes);
}

void
nim_graph_board_init_input (NimGraphBoard *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);

  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  g_signal_connect (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), click);

  nim_widget_catch_keys (GTK_WIDGET (self), G_CALLBACK (on_key), self);
}
