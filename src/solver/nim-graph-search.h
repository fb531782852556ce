/* Finds the graph of a position, and who wins at each of its nodes. */

#pragma once

#include "frame/nim-graph.h"
#include "solver/nim-solver.h"

#define NIM_MAX_GRAPH_NODES 5000U
#define NIM_MAX_GRAPH_MOVES 100000U
/* A game with more positions is drawn as a fan, whose pages have this many options at most. */
#define NIM_MAX_DRAWN_NODES 64U
#define NIM_OPTIONS_ON_A_PAGE 18U

typedef struct {
  NimOutcome outcome;
  guint64 value; /* NIM_NO_VALUE in misère play, and where it is not known. */
} NimVerdict;

/* Every position that play can reach. Past the limits it fails with NIM_ERROR_LIMIT. */
NimGraph *nim_graph_search_dup_whole (NimPosition *start, GError **error);
/* The whole graph if it is small enough to draw, and otherwise the first page of a fan. This takes
 * a few milliseconds, whatever the position. */
NimGraph *nim_graph_search_dup_drawable (NimPosition *start);
/* Each page has options from all over the position, and after the last comes the first again. If
 * @wanted is not NULL, the page has the option that this legal move leads to. */
NimGraph *nim_graph_search_dup_fan (NimPosition *start, guint page, const NimMove *wanted);

/* A NimVerdict for each node. Those of a whole graph follow from its arrows alone, and @solver may
 * then be NULL. In a fan some may be unknown. */
NimVerdict *nim_graph_search_dup_verdicts (const NimGraph *graph, NimSolver *solver);
