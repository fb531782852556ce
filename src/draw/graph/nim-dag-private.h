/* A layout while it is worked out. Here the arrows always lead to the right. */

#pragma once

#include "draw/graph/nim-dag-layout.h"

typedef struct {
  guint n_nodes;
  const NimDagArrow *arrows;
  guint n_arrows;

  guint *layers; /* Of each node. */
  guint n_layers;
  guint *order;  /* The nodes, layer by layer, and in each from the top. */
  guint *starts; /* Where each layer starts in @order, and at last where they end. */

  NimPoint *middles;
  double side;
  double height;
} NimDag;

/* Gives the nodes their layers, and an order in which few arrows cross. It scribbles on @middles.
 */
void nim_dag_arrange (NimDag *self);
/* A curve for the arrow at @index, from middle to middle, once the nodes have their places. */
GArray *nim_dag_route (const NimDag *self, guint index);
/* The same between the tiles of @layout. */
GArray *nim_dag_route_between_tiles (const NimDagLayout *layout, NimDagArrow arrow);

NimDagLayout *nim_dag_layout_new_empty (guint n_nodes);
/* Takes @curve, which runs from middle to middle, and trims it to the nodes of @arrow. */
void nim_dag_layout_add_curve (NimDagLayout *self, GArray *curve, NimDagArrow arrow,
                               double rounding);
