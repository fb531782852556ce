/* Shows a frame that has a diagram. Pointing at a node, or going to it with the arrow keys, lights
 * its moves. Like NimBoard, it belongs in a scrolled window on the felt.
 *
 * It emits "chosen", with the node or NIM_NO_NODE, when the person lights another; and "activated",
 * with the NimMove, when they click a node that is one move from where play stands. In a task it
 * emits "picked" instead, with the node that they click or go to. */

#pragma once

#include <gtk/gtk.h>

#include "frame/nim-frame.h"

#define NIM_TYPE_GRAPH_BOARD (nim_graph_board_get_type ())
G_DECLARE_FINAL_TYPE (NimGraphBoard, nim_graph_board, NIM, GRAPH_BOARD, GtkWidget)

void nim_graph_board_set_frame (NimGraphBoard *self, NimFrame *frame);
/* For a room: the picture never scrolls, and its text aims at @font pixels. */
void nim_graph_board_set_projected (NimGraphBoard *self, double font);

/* A click or, if @touch, a tap on @node. A first tap only lights it. */
void nim_graph_board_press (NimGraphBoard *self, guint node, gboolean touch);
