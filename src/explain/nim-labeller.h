/* Labels the nodes of a graph, and makes a step of the picture so far. nim-explain-graph.c chooses
 * the order. */

#pragma once

#include "frame/nim-step.h"
#include "solver/nim-graph-search.h"

/* It borrows everything. */
typedef struct {
  GPtrArray *steps;
  NimPosition *position;
  NimGraph *graph;
  NimDiagram *diagram; /* As the last step left it. */
  NimVerdict *verdicts;
  gboolean with_values; /* Otherwise the labels only say who wins. */
  gboolean has_marked[NIM_OUTCOME_WIN + 1];
} NimLabeller;

gboolean nim_labeller_is_trap (const NimLabeller *self, guint node);
/* Writes what is known of @node on it, and lights it for the next step. */
void nim_labeller_label (NimLabeller *self, guint node);
/* Says what the letter of @outcome means, the first time that it is used; otherwise NULL. */
const char *nim_labeller_introduce_letter (NimLabeller *self, NimOutcome outcome);

/* Takes @title and @text. The next step starts with nothing lit. */
NimStep *nim_labeller_add_step (NimLabeller *self, const char *name, char *title, char *text);
/* The same, for a step of either pass that is told from the others by @node. */
NimStep *nim_labeller_add_node_step (NimLabeller *self, guint node, char *title, char *text);

/* These label a node whose options have their labels, and add the step that says why. */
void nim_labeller_explain_outcome (NimLabeller *self, guint index);
void nim_labeller_explain_value (NimLabeller *self, guint node, gboolean lists_options);
