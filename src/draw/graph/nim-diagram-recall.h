/* The steps of an explanation show one graph again and again, so its layout is remembered. */

#pragma once

#include "draw/graph/nim-diagram-layout.h"

/* A layout that fits @box. It is borrowed until the next call with the same typesetter. */
const NimDiagramLayout *nim_diagram_recall_layout (NimGraph *graph, const NimPen *pen, NimBox box,
                                                   double font);
