/* Paints a graph of positions, whole or in the two layers that a window redraws separately. The
 * pen's origin is the layout's. */

#pragma once

#include "draw/graph/nim-diagram-layout.h"
#include "frame/nim-diagram.h"

/* Every arrow, faintly, unless the graph is crowded. These change only with the graph and with
 * where play stands. */
void nim_diagram_paint_arrows (const NimPen *pen, const NimDiagramLayout *layout,
                               const NimDiagram *diagram);
/* The arrows that are lit, and the nodes with their labels. */
void nim_diagram_paint_nodes (const NimPen *pen, const NimDiagramLayout *layout,
                              const NimDiagram *diagram);

/* Lays @diagram out to fit @box, and paints all of it there. @font is the size of text to aim at.
 */
void nim_diagram_paint (const NimPen *pen, const NimDiagram *diagram, NimBox box, double font);
