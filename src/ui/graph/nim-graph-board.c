/* Lays out, scrolls and paints the graph. Its input has a file of its own. */

#include <glib/gi18n.h>
#include <math.h>

#include "draw/graph/nim-diagram-paint.h"
#include "draw/nim-cairo.h"
#include "ui/graph/nim-graph-board-private.h"
#include "ui/nim-snapshot.h"
#include "ui/nim-widgets.h"

/* The smallest text, as a share of the window's. */
#define SMALLEST_TEXT 0.9
/* Around the graph, as a share of the board's shorter side. */
#define MARGIN 0.02
/* How far around a node is scrolled into sight with it, in sides of a node. */
#define IN_SIGHT 3.0

G_DEFINE_FINAL_TYPE_WITH_CODE (NimGraphBoard, nim_graph_board, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

static void
forget_layout (NimGraphBoard *self)
{
  g_clear_pointer (&self->layout, nim_diagram_layout_free);
  g_clear_pointer (&self->arrows, gsk_render_node_unref);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
nim_graph_board_set_frame (NimGraphBoard *self, NimFrame *frame)
{
  g_autoptr (NimFrame) before = self->frame;
  const NimDiagram *old = before != NULL ? before->diagram : NULL;
  const NimDiagram *diagram = frame->diagram;

  self->frame = nim_frame_ref (frame);
  if (old == NULL || old->graph != diagram->graph)
    forget_layout (self);
  else if (old->here != diagram->here)
    g_clear_pointer (&self->arrows, gsk_render_node_unref);

  /* The words are now about something else, so what the person lit gives way to that. */
  if (self->arrows == NULL || diagram->chosen != nim_graph_board_get_chosen (self))
    self->pointed = self->pinned = NIM_NO_NODE;
  self->must_reveal = nim_graph_board_get_chosen (self) == NIM_NO_NODE;

  nim_graph_board_update_buttons (self, old);
  /* Being allocated may scroll the board, which moves the scroll bars. GTK 4.8 loses track of that
   * unless all the ancestors are being allocated too. */
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
nim_graph_board_set_projected (NimGraphBoard *self, double font)
{
  self->projected_font = font;
}

static void
reveal (GtkAdjustment *adjustment, double middle, double reach)
{
  reach = MIN (reach, gtk_adjustment_get_page_size (adjustment) / 2);
  gtk_adjustment_clamp_page (adjustment, middle - reach, middle + reach);
}

static void
reveal_around (NimGraphBoard *self, guint node, double reach)
{
  NimPoint middle = self->layout->places->middles[node];

  reveal (self->adjustments[GTK_ORIENTATION_HORIZONTAL], middle.x, reach);
  reveal (self->adjustments[GTK_ORIENTATION_VERTICAL], middle.y, reach);
}

void
nim_graph_board_reveal (NimGraphBoard *self, guint node)
{
  reveal_around (self, node, self->layout->places->side * IN_SIGHT);
}

/* The node that the words are about. */
static guint
find_subject (const NimDiagram *diagram)
{
  for (guint node = 0; node < diagram->graph->nodes->len; node++) {
    if (diagram->cells[node].related && diagram->chosen == NIM_NO_NODE)
      return node;
  }

  return diagram->chosen != NIM_NO_NODE ? diagram->chosen : diagram->here;
}

/* Shows the nearest end of a thick arrow too. If both do not fit, only the position that the game
 * is in gives way, since the person knows that one. */
static void
reveal_subject (NimGraphBoard *self)
{
  const NimDiagram *diagram = self->frame->diagram;
  const NimDagLayout *places = self->layout->places;
  double reach = places->side * MAX (places->aspect, 1);
  guint subject = find_subject (diagram);
  guint nearest = NIM_NO_NODE;

  for (guint node = 0; node < places->n_nodes; node++) {
    if (diagram->cells[node].target &&
        (nearest == NIM_NO_NODE || places->layers[node] < places->layers[nearest]))
      nearest = node;
  }

  nim_graph_board_reveal (self, subject);
  if (nearest != NIM_NO_NODE)
    reveal_around (self, nearest, reach);
  if (subject != diagram->here)
    reveal_around (self, subject, reach);
}

static void
configure_adjustment (GtkAdjustment *adjustment, double content, double page)
{
  gtk_adjustment_configure (adjustment, MIN (gtk_adjustment_get_value (adjustment), content - page),
                            0, content, page / 10, page * 0.8, page);
}

static void
lay_out (NimGraphBoard *self, NimBox space)
{
  NimPen pen = nim_pen_for_widget (GTK_WIDGET (self), NULL);
  gboolean projected = self->projected_font > 0;
  double font = projected ? self->projected_font
                          : nim_theme_get_font_size (GTK_WIDGET (self)) * SMALLEST_TEXT;

  g_clear_pointer (&self->layout, nim_diagram_layout_free);
  g_clear_pointer (&self->arrows, gsk_render_node_unref);
  self->space = space;
  self->layout = nim_diagram_layout_new (self->frame->diagram->graph, &pen, space.width,
                                         space.height, font, projected);
  self->must_reveal = TRUE;
  configure_adjustment (self->adjustments[GTK_ORIENTATION_HORIZONTAL], self->layout->places->width,
                        space.width);
  configure_adjustment (self->adjustments[GTK_ORIENTATION_VERTICAL], self->layout->places->height,
                        space.height);
}

/* Where the layout's corner is in the widget. */
static NimPoint
get_origin (NimGraphBoard *self)
{
  return (NimPoint){
    self->space.x -
        round (gtk_adjustment_get_value (self->adjustments[GTK_ORIENTATION_HORIZONTAL])),
    self->space.y - round (gtk_adjustment_get_value (self->adjustments[GTK_ORIENTATION_VERTICAL]))
  };
}

static void
nim_graph_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NimGraphBoard *self = NIM_GRAPH_BOARD (widget);
  NimBox space = nim_box_inset ((NimBox){ 0, 0, MAX (width, 1), MAX (height, 1) },
                                round (MIN (width, height) * MARGIN));
  NimPoint origin;

  if (self->frame == NULL)
    return;

  if (self->layout == NULL || self->layout->palette != nim_widget_get_palette (widget) ||
      fabs (space.width - self->space.width) + fabs (space.height - self->space.height) > 0.5)
    lay_out (self, space);
  if (self->must_reveal)
    reveal_subject (self);
  self->must_reveal = FALSE;

  origin = get_origin (self);
  for (guint node = 0; node < self->buttons->len; node++) {
    NimBox box = nim_dag_layout_get_box (self->layout->places, node);

    nim_widget_place (self->buttons->pdata[node],
                      (NimBox){ round (origin.x + box.x), round (origin.y + box.y),
                                round (box.width), round (box.height) });
  }
}

/* The scrolled window asks this to decide on its scroll bars. */
static void
nim_graph_board_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkAdjustment *adjustment = NIM_GRAPH_BOARD (widget)->adjustments[orientation];
  double content = gtk_adjustment_get_upper (adjustment);

  *minimum = *natural =
      content > gtk_adjustment_get_page_size (adjustment) ? (int) ceil (content) : 0;
}

/* Dozens of curves are slow to draw, so they are kept as one image. */
static GskRenderNode *
record_arrows (NimGraphBoard *self)
{
  const NimDagLayout *places = self->layout->places;
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  NimBox box = { 0, 0, ceil (places->width), ceil (places->height) };
  g_autoptr (NimPicture) picture = nim_picture_new ();
  NimPen pen = nim_pen_for_widget (GTK_WIDGET (self), picture);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) box.width * scale,
                                                       (int) box.height * scale);
  cairo_t *cr;

  cairo_surface_set_device_scale (image, scale, scale);
  cr = cairo_create (image);
  nim_diagram_paint_arrows (&pen, self->layout, self->frame->diagram);
  nim_cairo_paint_picture (cr, picture);
  cairo_destroy (cr);
  cairo_surface_flush (image);

  return nim_render_node_new_take (image, box, GTK_WIDGET (self));
}

/* With the person's choice lit, and the move that would lead there. */
static NimDiagram
get_lit_diagram (NimGraphBoard *self)
{
  NimDiagram diagram = *self->frame->diagram;
  guint chosen = nim_graph_board_get_chosen (self);

  if (chosen != NIM_NO_NODE)
    nim_diagram_choose (&diagram, chosen);
  return diagram;
}

static void
nim_graph_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NimGraphBoard *self = NIM_GRAPH_BOARD (widget);
  g_autoptr (NimPicture) picture = nim_picture_new ();
  NimPen pen = nim_pen_for_widget (widget, picture);
  NimDiagram diagram;
  NimPoint origin;

  if (self->layout == NULL)
    return;

  if (self->arrows == NULL)
    self->arrows = record_arrows (self);
  diagram = get_lit_diagram (self);
  nim_diagram_paint_nodes (&pen, self->layout, &diagram);

  origin = get_origin (self);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) origin.x, (float) origin.y));
  gtk_snapshot_append_node (snapshot, self->arrows);
  nim_snapshot_picture (snapshot, widget, picture);
  gtk_snapshot_restore (snapshot);
  GTK_WIDGET_CLASS (nim_graph_board_parent_class)->snapshot (widget, snapshot);
}

/* Outside a scrolled window it has adjustments of its own. */
static void
set_adjustment (NimGraphBoard *self, guint orientation, GtkAdjustment *adjustment)
{
  if (self->adjustments[orientation] != NULL)
    g_signal_handlers_disconnect_by_data (self->adjustments[orientation], self);
  g_clear_object (&self->adjustments[orientation]);

  self->adjustments[orientation] =
      g_object_ref_sink (adjustment != NULL ? adjustment : gtk_adjustment_new (0, 0, 0, 0, 0, 0));
  g_signal_connect_object (self->adjustments[orientation], "value-changed",
                           G_CALLBACK (gtk_widget_queue_allocate), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->adjustments[orientation], "value-changed",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

static void
nim_graph_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, NIM_GRAPH_BOARD (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
nim_graph_board_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    set_adjustment (NIM_GRAPH_BOARD (object), id - PROP_HADJUSTMENT, g_value_get_object (value));
}

static void
nim_graph_board_dispose (GObject *object)
{
  g_ptr_array_set_size (NIM_GRAPH_BOARD (object)->buttons, 0);

  G_OBJECT_CLASS (nim_graph_board_parent_class)->dispose (object);
}

static void
nim_graph_board_finalize (GObject *object)
{
  NimGraphBoard *self = NIM_GRAPH_BOARD (object);

  g_ptr_array_unref (self->buttons);
  g_clear_pointer (&self->frame, nim_frame_unref);
  g_clear_pointer (&self->layout, nim_diagram_layout_free);
  g_clear_pointer (&self->arrows, gsk_render_node_unref);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_VERTICAL]);

  G_OBJECT_CLASS (nim_graph_board_parent_class)->finalize (object);
}

static void
nim_graph_board_class_init (NimGraphBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = nim_graph_board_get_property;
  object_class->set_property = nim_graph_board_set_property;
  object_class->dispose = nim_graph_board_dispose;
  object_class->finalize = nim_graph_board_finalize;
  widget_class->measure = nim_graph_board_measure;
  widget_class->size_allocate = nim_graph_board_size_allocate;
  widget_class->snapshot = nim_graph_board_snapshot;
  widget_class->focus = nim_graph_board_focus;
  widget_class->grab_focus = nim_graph_board_grab_focus;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  g_signal_new ("chosen", NIM_TYPE_GRAPH_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_UINT);
  g_signal_new ("picked", NIM_TYPE_GRAPH_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_UINT);
  g_signal_new ("activated", NIM_TYPE_GRAPH_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_css_name (widget_class, "graph");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
nim_graph_board_init (NimGraphBoard *self)
{
  self->buttons = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  self->pointed = self->pinned = NIM_NO_NODE;
  set_adjustment (self, GTK_ORIENTATION_HORIZONTAL, NULL);
  set_adjustment (self, GTK_ORIENTATION_VERTICAL, NULL);

  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  nim_accessible_set_name (self, _ ("Graph of Positions"));
  nim_theme_watch (GTK_WIDGET (self), G_CALLBACK (forget_layout));
  nim_graph_board_init_input (self);
}
