/* A graph of positions as a frame shows it: where play stands, what is lit, and what is written on
 * each node. A diagram owns its cells' strings. */

#pragma once

#include "frame/nim-cell.h"
#include "frame/nim-graph.h"

typedef struct {
  NimGraph *graph;
  guint here;   /* The frame's position. Nodes that play cannot reach from it are faded. */
  guint chosen; /* The node whose moves are lit, or NIM_NO_NODE. */

  /* The move that was made last, or is about to be; @from is NIM_NO_NODE if there is none. */
  guint from;
  guint to;
  gboolean is_wrong;

  /* A person is labelling the nodes, so play stands nowhere. They have picked @picked, which may be
   * NIM_NO_NODE. */
  gboolean is_task;
  guint picked;

  /* One for each node. A blank cell has no label, and an open one has a question mark. The words
   * are about those that are related, and a winning move leads from @chosen to each target. */
  NimCell *cells;
} NimDiagram;

/* With no labels, and with the moves from @here lit. */
NimDiagram *nim_diagram_new (NimGraph *graph, guint here);
NimDiagram *nim_diagram_copy (const NimDiagram *self);
void nim_diagram_free (NimDiagram *self);

/* Lights the moves of @node, and the move that leads there from @here if there is one. */
void nim_diagram_choose (NimDiagram *self, guint node);
/* Lights no moves, unless that would leave a crowded graph with no arrow at all. */
void nim_diagram_rest (NimDiagram *self);
/* Empties the cell of @node, and opens it. */
void nim_diagram_open_cell (NimDiagram *self, guint node);
/* These label @node, for the eye and for a screen reader. */
void nim_diagram_set_outcome (NimDiagram *self, guint node, gboolean losing);
void nim_diagram_set_value (NimDiagram *self, guint node, guint64 value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimDiagram, nim_diagram_free)
