#include "explain/nim-explain-graph.h"

#include <glib/gi18n.h>

#include "explain/nim-labeller.h"

/* A small graph gets a step for each node. In a larger one only the first few have their own, and
 * the rest are labelled in a few batches of whole layers. */
#define MOST_TAKEN_SINGLY 14U
#define FIRST_TAKEN_SINGLY 4U
#define MOST_BATCHES 5U

const char *
nim_explain_graph_get_title (const NimGraph *graph)
{
  return graph->is_fan ? _ ("One move ahead") : _ ("Every position from here");
}

char *
nim_explain_graph_dup_caption (const NimGraph *graph)
{
  if (nim_graph_is_crowded (graph))
    return g_strdup (_ ("The arrows show the moves of one position at a time."));
  if (!graph->is_fan)
    return g_strdup (_ ("Each arrow is a move."));
  if (!graph->has_more && graph->n_arrows == graph->n_options)
    return g_strdup (_ ("This game is too big to draw whole, so here is where each move leads."));
  return g_strdup (_ ("This game is too big to draw whole, so here is where some moves lead."));
}

static const char *
define_value (void)
{
  return _ ("Now each position gets a number, called its value: the first of 0, 1, 2 … that none "
            "of its moves can reach. That rule is called the mex.");
}

static void
explain_ends (NimLabeller *self, gboolean several)
{
  gboolean misere = self->position->misere;
  const char *title = several ? _ ("Each ending is a trap") : _ ("The end is a trap");
  const char *reason = _ ("No move is left, so whoever has to move there loses.");

  if (self->with_values) {
    nim_labeller_add_step (
        self, "value-end",
        g_strdup (several ? _ ("Each ending has the value 0") : _ ("The end has the value 0")),
        g_strjoin (" ", define_value (), _ ("With no moves at all, it’s 0."), NULL));
    return;
  }

  if (misere) {
    title = _ ("If it’s your move at the end, you’ve won");
    reason = _ ("Your opponent made the last move, and in misère play that loses.");
  }
  nim_labeller_add_step (
      self, "outcome-end", g_strdup (title),
      g_strjoin (" ", reason,
                 nim_labeller_introduce_letter (self, misere ? NIM_OUTCOME_WIN : NIM_OUTCOME_LOSS),
                 NULL))
      ->kind = nim_position_is_over (self->position) ? NIM_STEP_WINNING_MOVES : NIM_STEP_PLAIN;
}

static void
explain_batch (NimLabeller *self, const guint *nodes, guint n_nodes)
{
  guint n_traps = 0;
  g_autofree char *count = NULL;

  for (guint i = 0; i < n_nodes; i++) {
    nim_labeller_label (self, nodes[i]);
    n_traps += nim_labeller_is_trap (self, nodes[i]) ? 1 : 0;
  }

  count = n_traps == 0 ? g_strdup (_ ("There’s no new trap this time."))
                       : g_strdup_printf (ngettext ("That makes %u new trap.",
                                                    "That makes %u new traps.", n_traps),
                                          n_traps);
  nim_labeller_add_node_step (
      self, nodes[0], g_strdup (_ ("Keep working backwards")),
      self->with_values
          ? g_strdup (_ ("Each of these gets the first number that its moves don’t reach."))
          : g_strjoin (" ",
                       _ ("If a position has a move to a trap, you can win from it. If it has "
                          "none, it’s a trap itself."),
                       count, NULL));
}

static void
label_backwards (NimLabeller *self, const GArray *order, const guint *heights)
{
  const guint *nodes = &g_array_index (order, guint, 0);
  guint last = order->len - 1;
  guint done = 0;
  guint singly, batch;

  for (; done <= last && heights[nodes[done]] == 0; done++)
    nim_labeller_label (self, nodes[done]);
  explain_ends (self, done > 1);

  singly = order->len <= MOST_TAKEN_SINGLY ? last : done + FIRST_TAKEN_SINGLY;
  batch = MAX ((last - MIN (singly, last)) / MOST_BATCHES + 1, 2);
  while (done <= last) {
    guint end = done < singly || done == last ? done + 1 : MIN (done + batch, last);

    while (done >= singly && end < last && heights[nodes[end]] == heights[nodes[end - 1]])
      end++;
    if (end > done + 1)
      explain_batch (self, &nodes[done], end - done);
    else if (self->with_values)
      nim_labeller_explain_value (self, nodes[done], TRUE);
    else
      nim_labeller_explain_outcome (self, nodes[done]);
    done = end;
  }
}

static void
open_cells (NimLabeller *self, const GArray *order)
{
  for (guint i = 0; i < order->len; i++)
    nim_diagram_open_cell (self->diagram, g_array_index (order, guint, i));
  self->diagram->chosen = NIM_NO_NODE;
}

static void
introduce (NimLabeller *self, const GArray *order)
{
  g_autofree char *caption = nim_explain_graph_dup_caption (self->graph);

  open_cells (self, order);
  nim_diagram_rest (self->diagram);
  nim_labeller_add_step (
      self, "graph", g_strdup (nim_explain_graph_get_title (self->graph)),
      g_strjoin (" ", caption,
                 _ ("A position is called a trap if whoever has to move from it loses."),
                 self->graph->is_fan ? NULL
                                     : _ ("We’ll find the traps by working backwards from "
                                          "the end."),
                 NULL));
}

static void
explain_whole (NimLabeller *self, const GArray *order)
{
  g_autofree guint *heights = nim_graph_dup_heights (self->graph);

  label_backwards (self, order, heights);
  if (self->position->misere)
    return;

  self->with_values = TRUE;
  open_cells (self, order);
  label_backwards (self, order, heights);
  nim_labeller_add_step (
      self, "zeros", g_strdup (_ ("The traps are the positions of value 0")),
      g_strdup (_ ("Every other position has a move to a 0, and a 0 never has one. So to win, "
                   "always move to a 0.")));
}

/* Returns whether they are all known. */
static gboolean
label_options (NimLabeller *self)
{
  gboolean known = TRUE;

  for (guint node = 1; node < self->graph->nodes->len; node++) {
    nim_labeller_label (self, node);
    known &= self->diagram->cells[node].state == NIM_CELL_FILLED;
  }

  return known;
}

static void
explain_fan (NimLabeller *self, const NimAnalysis *analysis)
{
  const NimGraph *fan = self->graph;
  gboolean known;

  label_options (self);
  if (self->verdicts[0].outcome == NIM_OUTCOME_UNKNOWN || fan->n_arrows == 0) {
    nim_labeller_add_step (self, "unknown", g_strdup (_ ("Nimbery can’t tell who wins")),
                           g_strdup (analysis->unknown_reason))
        ->kind = NIM_STEP_WINNING_MOVES;
    return;
  }

  self->has_marked[NIM_OUTCOME_LOSS] = self->has_marked[NIM_OUTCOME_WIN] = TRUE;
  nim_labeller_add_step (
      self, "options", g_strdup (_ ("Where the moves lead")),
      /* Translators: T and W must be the letters that have the context "outcome". */
      g_strdup (_ (
          "Nimbery has worked these out. A trap is round and marked T, and a win is marked W.")));
  nim_labeller_explain_outcome (self, 0);
  if (self->verdicts[0].value == NIM_NO_VALUE)
    return;

  self->with_values = TRUE;
  nim_diagram_open_cell (self->diagram, 0);
  known = label_options (self);
  nim_labeller_add_step (self, "option-values", g_strdup (_ ("The values that the moves reach")),
                         g_strdup (define_value ()));

  nim_labeller_explain_value (self, 0, known && !fan->has_more && fan->n_arrows == fan->n_options);
}

/* A fan that does not show a winning move gives way to one that does. */
static NimGraph *
dup_with_winner (NimGraph *fan, const NimAnalysis *analysis)
{
  for (guint i = 0; i < analysis->winning_moves->len; i++) {
    g_autoptr (NimPosition) result =
        nim_move_dup_result (analysis->winning_moves->pdata[i], analysis->position);

    if (nim_graph_find (fan, result) != NIM_NO_NODE)
      return nim_graph_ref (fan);
  }

  return analysis->winning_moves->len == 0
             ? nim_graph_ref (fan)
             : nim_graph_search_dup_fan (analysis->position, 0, analysis->winning_moves->pdata[0]);
}

/* The options of a fan are judged on what is left of the budget, but the analysis still holds. */
static void
add_analysis (NimLabeller *self, const NimAnalysis *analysis)
{
  self->verdicts[0].outcome = analysis->outcome;
  for (guint i = 0; i < analysis->winning_moves->len; i++) {
    g_autoptr (NimPosition) result =
        nim_move_dup_result (analysis->winning_moves->pdata[i], analysis->position);
    guint node = nim_graph_find (self->graph, result);

    if (node != NIM_NO_NODE)
      self->verdicts[node].outcome = NIM_OUTCOME_LOSS;
  }
}

GPtrArray *
nim_explain_graph_dup_steps (NimSolver *solver, NimGraph *graph, NimPosition *position)
{
  g_autoptr (NimAnalysis) analysis =
      graph->is_fan ? nim_solver_dup_analysis (solver, position) : NULL;
  g_autoptr (NimGraph) shown =
      analysis != NULL ? dup_with_winner (graph, analysis) : nim_graph_ref (graph);
  g_autoptr (NimDiagram) diagram = nim_diagram_new (shown, nim_graph_find (shown, position));
  g_autofree NimVerdict *verdicts = nim_graph_search_dup_verdicts (shown, solver);
  g_autoptr (GArray) order = nim_graph_dup_backwards (shown, diagram->here);
  NimLabeller self = { nim_steps_new (), position, shown, diagram, verdicts };

  introduce (&self, order);
  if (analysis != NULL) {
    add_analysis (&self, analysis);
    explain_fan (&self, analysis);
  } else {
    explain_whole (&self, order);
  }

  return self.steps;
}

NimStep *
nim_explain_graph_find_verdict (GPtrArray *steps)
{
  guint index = 0;

  nim_steps_find (steps, NIM_STEP_WINNING_MOVES, &index);
  return steps->pdata[index];
}
