#include "solver/nim-graph-search.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "solver/nim-search.h"

/* In operations, for the rules that must hunt for their moves. */
#define BUDGET_FOR_WHOLE (NIM_DEFAULT_BUDGET / 4)
#define BUDGET_FOR_DRAWING (NIM_DEFAULT_BUDGET / 200)
#define MOST_DRAWN_MOVES 10000U
/* The moves that a fan looks at, shared among the parts; and in a part that must hunt for long. */
#define MOST_FAN_MOVES 360U
#define FEWEST_FAN_MOVES 3U

/* Equal parts have the same options, so only the first of them need be tried. */
static gboolean
repeats_a_part (const NimPosition *position, guint index)
{
  for (guint i = index; i-- > 0;) {
    if (nim_part_compare (&position->parts[i], &position->parts[index]) == 0)
      return TRUE;
  }

  return FALSE;
}

static NimGraph *
search (NimPosition *start, guint most_nodes, guint most_moves, NimBudget budget)
{
  g_autoptr (NimGraph) graph = nim_graph_new (start);
  guint n_moves = 0;

  for (guint node = 0; node < graph->nodes->len; node++) {
    g_auto (NimMoveIter) iter = { .position = nim_graph_get_node (graph, node)->position };

    if (!nim_search_pay_for_listing (iter.position, &budget))
      return NULL;
    while (nim_move_iter_next (&iter)) {
      if (repeats_a_part (iter.position, iter.move->part))
        nim_move_iter_skip_part (&iter);
      else if (nim_graph_add_move (graph, node, iter.move) >= most_nodes || ++n_moves > most_moves)
        return NULL;
    }
  }

  return g_steal_pointer (&graph);
}

NimGraph *
nim_graph_search_dup_whole (NimPosition *start, GError **error)
{
  NimGraph *graph =
      search (start, NIM_MAX_GRAPH_NODES, NIM_MAX_GRAPH_MOVES, (NimBudget){ BUDGET_FOR_WHOLE });

  if (graph == NULL)
    nim_fail (error, NIM_ERROR_LIMIT,
              /* Translators: the placeholders are the limits, two numbers. */
              _ ("This game is too large for a graph. The limits are %s positions and %s moves."),
              NIM_GROUPED (NIM_MAX_GRAPH_NODES), NIM_GROUPED (NIM_MAX_GRAPH_MOVES));
  return graph;
}

NimGraph *
nim_graph_search_dup_drawable (NimPosition *start)
{
  NimGraph *graph =
      search (start, NIM_MAX_DRAWN_NODES, MOST_DRAWN_MOVES, (NimBudget){ BUDGET_FOR_DRAWING });

  return graph != NULL ? graph : nim_graph_search_dup_fan (start, 0, NULL);
}

/* A fan of all the options that the first moves of each part lead to. */
static NimGraph *
list_options (NimPosition *start)
{
  NimGraph *all = nim_graph_new (start);
  g_auto (NimMoveIter) iter = { .position = start };
  gboolean hunts = !nim_search_pay_for_listing (start, &(NimBudget){ BUDGET_FOR_DRAWING });
  guint share = MAX (hunts ? 0 : MOST_FAN_MOVES / MAX (start->n_parts, 1), FEWEST_FAN_MOVES);
  guint part = 0;
  guint tried = 0;

  all->has_more = hunts;
  while (nim_move_iter_next (&iter)) {
    tried = iter.move->part == part ? tried + 1 : 1;
    part = iter.move->part;
    all->has_more |= tried > share;
    if (tried > share || repeats_a_part (start, part))
      nim_move_iter_skip_part (&iter);
    else
      nim_graph_add_move (all, 0, iter.move);
  }

  return all;
}

NimGraph *
nim_graph_search_dup_fan (NimPosition *start, guint page, const NimMove *wanted)
{
  g_autoptr (NimGraph) all = list_options (start);
  NimGraph *fan = nim_graph_new (start);
  guint n_pages = MAX ((all->n_arrows + NIM_OPTIONS_ON_A_PAGE - 1) / NIM_OPTIONS_ON_A_PAGE, 1);

  fan->is_fan = TRUE;
  fan->has_more = all->has_more;
  for (guint node = 1 + page % n_pages; node < all->nodes->len; node += n_pages)
    nim_graph_add_move (fan, 0, nim_graph_get_node (all, node)->move);
  if (wanted != NULL) {
    nim_graph_add_move (all, 0, wanted);
    nim_graph_add_move (fan, 0, wanted);
  }
  fan->n_options = all->n_arrows;

  return fan;
}

static NimVerdict
judge_by_options (const NimNode *node, const NimVerdict *verdicts)
{
  guint n_options = node->options->len;
  g_autofree gboolean *reached = g_malloc0_n (n_options + 1, sizeof (gboolean));
  gboolean misere = node->position->misere;
  gboolean wins = misere && n_options == 0;
  guint mex = 0;

  for (guint i = 0; i < n_options; i++) {
    NimVerdict option = verdicts[nim_node_get_option (node, i)];

    wins |= option.outcome == NIM_OUTCOME_LOSS;
    if (option.value < n_options)
      reached[option.value] = TRUE;
  }
  while (reached[mex])
    mex++;

  return (NimVerdict){ wins ? NIM_OUTCOME_WIN : NIM_OUTCOME_LOSS, misere ? NIM_NO_VALUE : mex };
}

/* Outcomes come first, so that a hopeless search for a value does not use up their budget. */
static void
judge_fan (const NimGraph *fan, NimSolver *solver, NimVerdict *verdicts)
{
  for (guint node = 0; node < fan->nodes->len; node++)
    verdicts[node].outcome =
        node > 0 && verdicts[0].outcome == NIM_OUTCOME_LOSS
            ? NIM_OUTCOME_WIN
            : nim_solver_judge (solver, nim_graph_get_node (fan, node)->position);

  for (guint node = 0; node < fan->nodes->len; node++) {
    const NimPosition *position = nim_graph_get_node (fan, node)->position;

    verdicts[node].value = position->misere || (node > 0 && verdicts[0].value == NIM_NO_VALUE)
                               ? NIM_NO_VALUE
                               : nim_solver_add_values (solver, position);
  }
}

NimVerdict *
nim_graph_search_dup_verdicts (const NimGraph *graph, NimSolver *solver)
{
  NimVerdict *verdicts = g_new0 (NimVerdict, graph->nodes->len);
  g_autoptr (GArray) order = nim_graph_dup_backwards (graph, 0);

  if (graph->is_fan)
    judge_fan (graph, solver, verdicts);
  for (guint i = 0; !graph->is_fan && i < order->len; i++) {
    guint node = g_array_index (order, guint, i);

    verdicts[node] = judge_by_options (nim_graph_get_node (graph, node), verdicts);
  }

  return verdicts;
}
