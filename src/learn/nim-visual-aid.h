/* A graph or a strip, which a lesson can put in place of a position's matches, or beside them. */

#pragma once

#include "frame/nim-frame.h"
#include "learn/nim-xml.h"
#include "solver/nim-solver.h"

/* These fail, and give the limit, unless @position is small and simple enough. */
gboolean nim_visual_aid_check_graph (NimPosition *position, const NimXml *element, GError **error);
gboolean nim_visual_aid_check_strip (const NimPosition *position, const NimXml *element,
                                     GError **error);

/* Gives @frame the graph of its position, with no labels. */
void nim_visual_aid_add_graph (NimFrame *frame);
/* Writes on @node whether it is a trap, or if @with_value its value. */
void nim_visual_aid_label_node (NimDiagram *diagram, guint node, gboolean with_value);
/* Gives @frame a strip of the values of its first row's sizes, with that row's moves lit. */
void nim_visual_aid_add_strip (NimFrame *frame, NimSolver *solver);
