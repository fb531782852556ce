/* A game on its graph. It shows those steps of its "state", a NimBoardState, that have a diagram,
 * and plays moves there. Under a fan it has the buttons with which a person looks ahead on its
 * "walk", a NimGraphWalk. */

#pragma once

#include <gtk/gtk.h>

#define NIM_TYPE_GRAPH_VIEW (nim_graph_view_get_type ())
G_DECLARE_FINAL_TYPE (NimGraphView, nim_graph_view, NIM, GRAPH_VIEW, GtkBox)
