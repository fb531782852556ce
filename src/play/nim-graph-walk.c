#include "play/nim-graph-walk.h"

#include <glib/gi18n.h>

#include "explain/nim-explain-graph.h"
#include "frame/nim-graph-words.h"
#include "solver/nim-solver-async.h"

typedef struct {
  NimPosition *position;
  NimGraph *graph;
  guint page;
  GPtrArray *steps; /* NULL until they have been asked for and worked out. */
} Stop;

struct _NimGraphWalk {
  GObject parent_instance;

  GPtrArray *stops; /* The game's first, and the one on show last. */
  gboolean looking;
  GCancellable *explaining;
};

G_DEFINE_FINAL_TYPE (NimGraphWalk, nim_graph_walk, G_TYPE_OBJECT)

static GParamSpec *looking_property;
static guint moved_signal;
static guint explained_signal;

/* Takes @graph. */
static Stop *
new_stop (NimPosition *position, NimGraph *graph, guint page)
{
  return g_memdup2 (&(Stop){ nim_position_ref (position), graph, page }, sizeof (Stop));
}

/* It keeps the graph of @before, if that is whole and has the position. */
static Stop *
new_stop_after (const Stop *before, NimPosition *position)
{
  gboolean stays =
      !before->graph->is_fan && nim_graph_find (before->graph, position) != NIM_NO_NODE;

  return new_stop (position,
                   stays ? nim_graph_ref (before->graph) : nim_graph_search_dup_drawable (position),
                   0);
}

static void
free_stop (gpointer data)
{
  Stop *stop = data;

  nim_position_unref (stop->position);
  nim_graph_unref (stop->graph);
  g_clear_pointer (&stop->steps, g_ptr_array_unref);
  g_free (stop);
}

static Stop *
get_stop (NimGraphWalk *self)
{
  return self->stops->pdata[self->stops->len - 1];
}

/* Keeps the first @n_kept stops, and takes @stop, which may be NULL, to follow them. */
static void
go (NimGraphWalk *self, guint n_kept, Stop *stop)
{
  nim_cancel (&self->explaining);
  g_ptr_array_set_size (self->stops, (int) n_kept);
  if (stop != NULL)
    g_ptr_array_add (self->stops, stop);
}

NimGraphWalk *
nim_graph_walk_new (NimPosition *position)
{
  NimGraphWalk *self = g_object_new (NIM_TYPE_GRAPH_WALK, NULL);

  go (self, 0, new_stop (position, nim_graph_search_dup_drawable (position), 0));
  return self;
}

void
nim_graph_walk_follow (NimGraphWalk *self, NimPosition *position)
{
  go (self, 0, new_stop_after (self->stops->pdata[0], position));
  self->looking = FALSE;
  g_object_notify_by_pspec (G_OBJECT (self), looking_property);
}

gboolean
nim_graph_walk_is_looking (NimGraphWalk *self)
{
  return self->looking;
}

guint
nim_graph_walk_get_depth (NimGraphWalk *self)
{
  return self->stops->len - 1;
}

void
nim_graph_walk_go_down (NimGraphWalk *self, NimPosition *option)
{
  g_return_if_fail (self->looking);

  go (self, self->stops->len, new_stop_after (get_stop (self), option));
  g_signal_emit (self, moved_signal, 0);
}

void
nim_graph_walk_go_back (NimGraphWalk *self)
{
  g_return_if_fail (self->stops->len > 1);

  go (self, self->stops->len - 1, NULL);
  g_signal_emit (self, moved_signal, 0);
}

void
nim_graph_walk_turn_page (NimGraphWalk *self)
{
  Stop *stop = get_stop (self);

  g_return_if_fail (stop->graph->is_fan);

  go (self, self->stops->len - 1,
      new_stop (stop->position, nim_graph_search_dup_fan (stop->position, stop->page + 1, NULL),
                stop->page + 1));
  g_signal_emit (self, moved_signal, 0);
}

static void
explain (NimSolver *solver, gpointer data)
{
  Stop *stop = data;

  stop->steps = nim_explain_graph_dup_steps (solver, stop->graph, stop->position);
}

static void
on_explained (GObject *source, GAsyncResult *result, gpointer data)
{
  NimGraphWalk *self = data;
  Stop *stop = nim_solver_run_finish (result, NULL);

  if (stop == NULL)
    return;

  go (self, self->stops->len - 1, stop);
  g_signal_emit (self, explained_signal, 0);
}

GPtrArray *
nim_graph_walk_ask_steps (NimGraphWalk *self)
{
  Stop *stop = get_stop (self);

  if (stop->steps == NULL && self->explaining == NULL)
    nim_solver_run_async (explain,
                          new_stop (stop->position, nim_graph_ref (stop->graph), stop->page),
                          free_stop, nim_cancel_and_renew (&self->explaining), on_explained, self);
  return stop->steps;
}

/* The node that the move which @frame marks as @kind leads to, or NIM_NO_NODE. */
static guint
find_marked_move (const NimFrame *frame, NimMarkKind kind)
{
  g_autofree NimMove *move = g_malloc0 (NIM_MOVE_SIZE (frame->marks->len));
  g_autoptr (NimPosition) result = NULL;

  for (guint i = 0; i < frame->marks->len; i++) {
    if (g_array_index (frame->marks, NimMark, i).kind == kind)
      move->cuts[move->n_cuts++] = g_array_index (frame->marks, NimMark, i).cut;
  }
  if (move->n_cuts == 0)
    return NIM_NO_NODE;

  move->part = nim_position_find_part (frame->position, move->cuts[0].row);
  if (!nim_move_check (move, frame->position, NULL))
    return NIM_NO_NODE;
  result = nim_move_dup_result (move, frame->position);
  return nim_graph_find (frame->diagram->graph, result);
}

static void
light_move (NimFrame *frame)
{
  NimDiagram *diagram = frame->diagram;
  guint wrong = find_marked_move (frame, NIM_MARK_WRONG);

  diagram->is_wrong = wrong != NIM_NO_NODE;
  diagram->to = diagram->is_wrong ? wrong : find_marked_move (frame, NIM_MARK_CHOSEN);
  if (diagram->to != NIM_NO_NODE) {
    diagram->from = diagram->here;
    diagram->chosen = NIM_NO_NODE;
  } else if (frame->before != NULL) {
    diagram->from = nim_graph_find (diagram->graph, frame->before);
    diagram->to = diagram->here;
  }
}

/* Takes @text. */
static void
set_words (NimStep *step, const char *title, char *text)
{
  g_free (step->title);
  g_free (step->text);
  step->title = g_strdup (title);
  step->text = text;
}

void
nim_graph_walk_illustrate (NimGraphWalk *self, NimStep *step)
{
  Stop *stop = get_stop (self);

  if (self->looking) {
    nim_frame_unref (step->frame);
    step->frame = nim_frame_new (stop->position);
    set_words (step, _ ("Looking ahead"),
               g_strdup (_ ("Follow a lit arrow to see where the moves lead from there. The game "
                            "itself stays where it is.")));
  }

  step->frame->diagram =
      nim_diagram_new (stop->graph, nim_graph_find (stop->graph, stop->position));
  light_move (step->frame);
}

void
nim_graph_walk_light_winning (NimStep *step, GPtrArray *moves)
{
  NimDiagram *diagram = step->frame->diagram;
  gboolean lit = FALSE;

  diagram->chosen = diagram->here;
  for (guint i = 0; i < moves->len; i++) {
    g_autoptr (NimPosition) result = nim_move_dup_result (moves->pdata[i], step->frame->position);
    guint node = nim_graph_find (diagram->graph, result);

    if (node != NIM_NO_NODE) {
      nim_diagram_set_outcome (diagram, node, TRUE);
      diagram->cells[node].target = TRUE;
      lit = TRUE;
    }
  }

  /* The usual words name rows by their letters, which a graph does not show. */
  if (lit) {
    g_free (step->text);
    step->text = g_strdup (
        diagram->is_wrong
            ? _ ("The way to win was to follow an arrow to a round position, which is a trap.")
            : _ ("Follow a thick arrow to a round position. That’s a trap: whoever "
                 "has to move from it loses."));
  }
}

void
nim_graph_walk_introduce (NimGraphWalk *self, NimStep *step)
{
  const NimGraph *graph = get_stop (self)->graph;
  g_autofree char *caption = nim_explain_graph_dup_caption (graph);

  set_words (
      step, nim_explain_graph_get_title (graph),
      g_strjoin (" ", caption, _ ("To move, pick a position that a lit arrow leads to."), NULL));
}

void
nim_graph_walk_tell_arrival (NimGraphWalk *self, NimStep *step)
{
  const Stop *stop = get_stop (self);
  g_autofree char *title =
      nim_graph_words_dup_title (stop->graph, nim_graph_find (stop->graph, stop->position));

  set_words (step, title, g_strjoin (" ", _ ("That’s what the last move left."), step->text, NULL));
}

static void
nim_graph_walk_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, NIM_GRAPH_WALK (object)->looking);
}

static void
nim_graph_walk_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  NimGraphWalk *self = NIM_GRAPH_WALK (object);

  if (self->looking == g_value_get_boolean (value))
    return;

  self->looking = g_value_get_boolean (value);
  go (self, 1, NULL);
  g_object_notify_by_pspec (object, spec);
  g_signal_emit (self, moved_signal, 0);
}

static void
nim_graph_walk_finalize (GObject *object)
{
  NimGraphWalk *self = NIM_GRAPH_WALK (object);

  nim_cancel (&self->explaining);
  g_ptr_array_unref (self->stops);

  G_OBJECT_CLASS (nim_graph_walk_parent_class)->finalize (object);
}

static void
nim_graph_walk_class_init (NimGraphWalkClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = nim_graph_walk_get_property;
  object_class->set_property = nim_graph_walk_set_property;
  object_class->finalize = nim_graph_walk_finalize;

  looking_property = g_param_spec_boolean ("looking", NULL, NULL, FALSE,
                                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY);
  g_object_class_install_property (object_class, 1, looking_property);

  moved_signal = g_signal_new ("moved", NIM_TYPE_GRAPH_WALK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  explained_signal = g_signal_new ("explained", NIM_TYPE_GRAPH_WALK, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
nim_graph_walk_init (NimGraphWalk *self)
{
  self->stops = g_ptr_array_new_with_free_func (free_stop);
}
