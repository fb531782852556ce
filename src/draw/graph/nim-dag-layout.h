/* Sets out a directed graph that has no cycle, usually in layers. Every arrow leads on to a later
 * layer, and bends around the nodes in its way. It knows nothing of games. */

#pragma once

#include "draw/graph/nim-arrow.h"

typedef struct {
  guint from;
  guint to;
} NimDagArrow;

typedef struct {
  double width;
  double height;
  double smallest; /* The side of a node. The layout outgrows the space before nodes get smaller. */
  double largest;
  double rounding; /* The radius of a node's corners, as a share of its side; 0.5 for a circle. */
} NimDagSpace;

/* Both are shares of a node's height. */
typedef struct {
  double aspect;
  double gap;
} NimDagTile;

typedef struct {
  double width; /* At least the space's, as is the height. */
  double height;
  gboolean downwards; /* Otherwise the arrows lead to the right. Whichever gives larger nodes. */
  double side;        /* The height of a node. */
  double aspect;      /* Its width, as a share of that. Only a tile's may be more than 1. */
  guint n_nodes;
  guint n_layers;
  guint *layers;     /* Of each node. Those with no arrow out are in the last. */
  NimPoint *middles; /* Of each node. */
  GPtrArray *curves; /* For each arrow, from the edge of one node to that of the other. */

  /* Only tiles have these. They keep no curves, since few of their arrows are ever drawn. */
  guint n_columns;
  NimPoint gap;
  double rounding;
} NimDagLayout;

/* Nodes are numbered from 0, in any order. It takes some milliseconds for hundreds of arrows, so
 * keep the result while the size stays the same. */
NimDagLayout *nim_dag_layout_new (guint n_nodes, const NimDagArrow *arrows, guint n_arrows,
                                  const NimDagSpace *space);
/* Stands the nodes like the words on a page, in an @order in which every arrow leads forwards. Each
 * is then a layer of its own. The arrows overlap, so draw only those of a node or two. */
NimDagLayout *nim_dag_layout_new_tiled (guint n_nodes, const guint *order, NimDagTile tile,
                                        const NimDagSpace *space);
/* For a node 0 that has an arrow to each of the others. They stand around it, clockwise, and each
 * is a layer of its own. */
NimDagLayout *nim_dag_layout_new_fan (guint n_nodes, const NimDagSpace *space);
/* Folds @chain, a layout of @arrows, into a zigzag that always fits the space. That needs one node
 * in each layer, and arrows that skip just one node. */
gboolean nim_dag_layout_can_zigzag (const NimDagLayout *chain, const NimDagArrow *arrows);
NimDagLayout *nim_dag_layout_new_zigzag (const NimDagLayout *chain, const NimDagArrow *arrows,
                                         const NimDagSpace *space);
void nim_dag_layout_free (NimDagLayout *self);

NimBox nim_dag_layout_get_box (const NimDagLayout *self, guint node);
/* The curve of @arrow, which has the place @index among the arrows. */
GArray *nim_dag_layout_dup_curve (const NimDagLayout *self, NimDagArrow arrow, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimDagLayout, nim_dag_layout_free)
