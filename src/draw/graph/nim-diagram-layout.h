/* Where the nodes of a graph of positions go, and whether they have room for little pictures. It
 * does not depend on what is lit or labelled, so nothing moves from step to step. */

#pragma once

#include "draw/graph/nim-dag-layout.h"
#include "frame/nim-graph.h"

typedef struct {
  NimGraph *graph;
  NimDagLayout *places; /* Its curves are in the order of the nodes, and then of their options. */
  GPtrArray *faces;     /* For each node, a NimPicture of its position, around the origin. */
  const NimPalette *palette; /* Of the faces. */
  gboolean is_crowded;       /* The nodes are tiles, and only lit arrows are drawn. */
  double unit;               /* Lines are as heavy as they would be around a square of this side. */
  double font;               /* Of the labels. */
  double label_height;
} NimDiagramLayout;

/* Text is about the size @font or larger, and the layout outgrows the space if it must. With
 * @must_fit it shrinks instead. */
NimDiagramLayout *nim_diagram_layout_new (NimGraph *graph, const NimPen *pen, double width,
                                          double height, double font, gboolean must_fit);
void nim_diagram_layout_free (NimDiagramLayout *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimDiagramLayout, nim_diagram_layout_free)
