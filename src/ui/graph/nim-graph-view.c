#include "ui/graph/nim-graph-view.h"

#include "play/nim-board-state.h"
#include "play/nim-graph-walk.h"
#include "ui/graph/nim-graph-board.h"
#include "ui/nim-widgets.h"

struct _NimGraphView {
  GtkBox parent_instance;

  NimGraphBoard *board;
  GtkWidget *tools;
  GtkWidget *back;
  GtkWidget *look;
  GtkWidget *others;

  NimBoardState *state;
  NimGraphWalk *walk;
  GBinding *looking;
};

G_DEFINE_FINAL_TYPE (NimGraphView, nim_graph_view, GTK_TYPE_BOX)

enum {
  PROP_STATE = 1,
  PROP_WALK,
};

static gboolean
nim_graph_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (NIM_GRAPH_VIEW (widget)->board));
}

static void
follow_state (NimGraphView *self)
{
  NimFrame *frame = self->state != NULL ? nim_board_state_get_step (self->state)->frame : NULL;
  const NimDiagram *diagram = frame != NULL ? frame->diagram : NULL;

  if (diagram != NULL)
    nim_graph_board_set_frame (self->board, frame);
  if (diagram == NULL || self->walk == NULL)
    return;

  gtk_widget_set_visible (self->tools,
                          diagram->graph->is_fan || nim_graph_walk_is_looking (self->walk));
  gtk_widget_set_sensitive (self->back, nim_graph_walk_get_depth (self->walk) > 0);
  /* An explanation keeps to the page that has a winning move. */
  gtk_widget_set_sensitive (self->others, diagram->graph->n_options > diagram->graph->n_arrows &&
                                              diagram->cells[0].state == NIM_CELL_BLANK);
}

static void
on_activated (NimGraphView *self, const NimMove *move)
{
  const NimFrame *frame = nim_board_state_get_step (self->state)->frame;
  g_autoptr (NimPosition) option = nim_move_dup_result (move, frame->position);

  if (nim_graph_walk_is_looking (self->walk))
    nim_graph_walk_go_down (self->walk, option);
  else
    nim_board_state_play (self->state, move);
}

static void
on_back (NimGraphView *self)
{
  if (nim_graph_walk_get_depth (self->walk) == 1)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  nim_graph_walk_go_back (self->walk);
}

static void
on_others (NimGraphView *self)
{
  nim_graph_walk_turn_page (self->walk);
}

static void
set_walk (NimGraphView *self, NimGraphWalk *walk)
{
  g_clear_pointer (&self->looking, g_binding_unbind);
  g_set_object (&self->walk, walk);
  if (walk != NULL)
    self->looking = g_object_bind_property (walk, "looking", self->look, "active",
                                            G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
}

static void
set_state (NimGraphView *self, NimBoardState *state)
{
  if (self->state != NULL)
    g_signal_handlers_disconnect_by_data (self->state, self);
  g_set_object (&self->state, state);
  if (state != NULL)
    g_signal_connect_swapped (state, "notify::step", G_CALLBACK (follow_state), self);
}

static void
nim_graph_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  NimGraphView *self = NIM_GRAPH_VIEW (object);

  if (id == PROP_STATE)
    set_state (self, g_value_get_object (value));
  else
    set_walk (self, g_value_get_object (value));
  follow_state (self);
}

static void
nim_graph_view_dispose (GObject *object)
{
  set_state (NIM_GRAPH_VIEW (object), NULL);
  set_walk (NIM_GRAPH_VIEW (object), NULL);

  G_OBJECT_CLASS (nim_graph_view_parent_class)->dispose (object);
}

static void
nim_graph_view_class_init (NimGraphViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = nim_graph_view_set_property;
  object_class->dispose = nim_graph_view_dispose;
  widget_class->grab_focus = nim_graph_view_grab_focus;
  widget_class->focus = nim_widget_focus_children;

  g_object_class_install_property (
      object_class, PROP_STATE,
      g_param_spec_object ("state", NULL, NULL, NIM_TYPE_BOARD_STATE, G_PARAM_WRITABLE));
  g_object_class_install_property (
      object_class, PROP_WALK,
      g_param_spec_object ("walk", NULL, NULL, NIM_TYPE_GRAPH_WALK, G_PARAM_WRITABLE));

  g_type_ensure (NIM_TYPE_GRAPH_BOARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/graph/nim-graph-view.ui");
  gtk_widget_class_bind_template_child (widget_class, NimGraphView, board);
  gtk_widget_class_bind_template_child (widget_class, NimGraphView, tools);
  gtk_widget_class_bind_template_child (widget_class, NimGraphView, back);
  gtk_widget_class_bind_template_child (widget_class, NimGraphView, look);
  gtk_widget_class_bind_template_child (widget_class, NimGraphView, others);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_back);
  gtk_widget_class_bind_template_callback (widget_class, on_others);
}

static void
nim_graph_view_init (NimGraphView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
