/* Labels a graph of positions backwards from the end: first with who wins, and then in normal play
 * with values. Each step's frame has a diagram. */

#pragma once

#include "frame/nim-step.h"
#include "solver/nim-graph-search.h"

/* @position is in @graph, and is the start if that is a fan. Only a fan needs @solver. */
GPtrArray *nim_explain_graph_dup_steps (NimSolver *solver, NimGraph *graph, NimPosition *position);
/* One of those steps, which says who wins and lights the winning moves; or why it is not known. */
NimStep *nim_explain_graph_find_verdict (GPtrArray *steps);
/* What @graph shows, as a title; and how to read it, as a sentence or two that give nothing away.
 */
const char *nim_explain_graph_get_title (const NimGraph *graph);
char *nim_explain_graph_dup_caption (const NimGraph *graph);
