/* A zigzag, for a short chain whose arrows skip at most one node. In a straight line those arrows
 * would cross, and the nodes would be smaller. */

#include "draw/graph/nim-dag-private.h"

/* As shares of a node's side: from one node to the next along the chain, and from side to side. */
#define TIGHTEST_STEP 0.8
#define LOOSEST_STEP 1.3
#define ACROSS 1.7
#define MARGIN 0.25

gboolean
nim_dag_layout_can_zigzag (const NimDagLayout *chain, const NimDagArrow *arrows)
{
  guint longest = 0;

  for (guint i = 0; i < chain->curves->len; i++)
    longest = MAX (longest, chain->layers[arrows[i].to] - chain->layers[arrows[i].from]);
  return chain->n_layers == chain->n_nodes && longest == 2;
}

NimDagLayout *
nim_dag_layout_new_zigzag (const NimDagLayout *chain, const NimDagArrow *arrows,
                           const NimDagSpace *space)
{
  NimDagLayout *self = nim_dag_layout_new_empty (chain->n_nodes);
  double n_steps = chain->n_nodes - 1;
  double length, breadth, step;

  self->width = space->width;
  self->height = space->height;
  self->downwards = space->height > space->width * 1.1;
  self->n_layers = chain->n_layers;
  length = self->downwards ? self->height : self->width;
  breadth = self->downwards ? self->width : self->height;
  self->side = MIN (length / (n_steps * TIGHTEST_STEP + 1 + 2 * MARGIN),
                    MIN (breadth / (ACROSS + 1 + 2 * MARGIN), space->largest));
  step = MIN ((length - self->side * (1 + 2 * MARGIN)) / n_steps, self->side * LOOSEST_STEP);

  for (guint node = 0; node < self->n_nodes; node++) {
    guint layer = chain->layers[node];
    double along = length / 2 + (layer - n_steps / 2) * step;
    double across = breadth / 2 + self->side * ACROSS * (layer % 2 - 0.5);

    self->layers[node] = layer;
    self->middles[node] =
        self->downwards ? (NimPoint){ across, along } : (NimPoint){ along, across };
  }

  for (guint i = 0; i < chain->curves->len; i++)
    nim_dag_layout_add_curve (
        self, nim_curve_new_straight (self->middles[arrows[i].from], self->middles[arrows[i].to]),
        arrows[i], space->rounding);

  return self;
}
