/* The graph of a game: positions as nodes, and moves as arrows. It holds no answers, so an audience
 * may be given it. Positions that differ only in order or in empty rows are one node. Whoever makes
 * a graph fills it in; once it is shared it does not change. */

#pragma once

#include "game/nim-move.h"

#define NIM_NO_NODE G_MAXUINT

typedef struct {
  NimPosition *position; /* The first that was found of those that the node stands for. */
  NimPosition *plainest; /* What they all come to, when they are sorted and tidied. */
  NimMove *move;         /* By which @position was found; NULL for the start. */
  GArray *options;       /* The nodes that its arrows lead to, each once, as guint. */
} NimNode;

typedef struct {
  GArray *nodes; /* NimNode. The first is the start. */
  guint n_arrows;
  GHashTable *indexes;

  /* A game that is too large to draw is shown as a fan: the start and some of its options, with no
   * arrows beyond those. */
  gboolean is_fan;
  guint n_options;   /* That were found of a fan's start, on all its pages. */
  gboolean has_more; /* There are others still. */
} NimGraph;

/* It has only its start. */
NimGraph *nim_graph_new (NimPosition *start);
NimGraph *nim_graph_ref (NimGraph *self);
void nim_graph_unref (NimGraph *self);

/* Adds the arrow for @move, which is legal in the position of @from, and the node that it leads
 * to, unless they are there. Returns that node. */
guint nim_graph_add_move (NimGraph *self, guint from, const NimMove *move);

static inline const NimNode *
nim_graph_get_node (const NimGraph *self, guint node)
{
  return &g_array_index (self->nodes, NimNode, node);
}

static inline guint
nim_node_get_option (const NimNode *self, guint index)
{
  return g_array_index (self->options, guint, index);
}

/* The node that stands for @position, or NIM_NO_NODE. */
guint nim_graph_find (const NimGraph *self, const NimPosition *position);
gboolean nim_graph_has_arrow (const NimGraph *self, guint from, guint to);
/* A move that leads from @position, which is in the graph, to the node @to; or NULL. */
NimMove *nim_graph_dup_move (const NimGraph *self, const NimPosition *position, guint to);

/* Whether nobody could follow its arrows if they were all drawn. A fan never is. */
gboolean nim_graph_is_crowded (const NimGraph *self);
/* For each node, how many arrows its longest path has. */
guint *nim_graph_dup_heights (const NimGraph *self);
/* The nodes that play from @start can reach, itself included, with the lowest first. So each comes
 * after all its options. */
GArray *nim_graph_dup_backwards (const NimGraph *self, guint start);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimGraph, nim_graph_unref)
