/* The graph that a game is shown on. A whole graph stays as it is while play moves through it. In a
 * game too large for one, a person can look ahead: walk down from fan to fan, and back, without
 * making a move.
 *
 * It emits "moved" when the person has walked or turned a page, and "explained" when the steps that
 * were asked for are ready. Its property "looking" says whether they are looking ahead; turning
 * that off goes back to the game. */

#pragma once

#include "frame/nim-step.h"

#define NIM_TYPE_GRAPH_WALK (nim_graph_walk_get_type ())
G_DECLARE_FINAL_TYPE (NimGraphWalk, nim_graph_walk, NIM, GRAPH_WALK, GObject)

NimGraphWalk *nim_graph_walk_new (NimPosition *position);
/* Goes to where the game now stands. It emits no signal. */
void nim_graph_walk_follow (NimGraphWalk *self, NimPosition *position);

gboolean nim_graph_walk_is_looking (NimGraphWalk *self);
/* How many moves ahead of the game the position on show is. */
guint nim_graph_walk_get_depth (NimGraphWalk *self);
/* @option is one move from the position on show. */
void nim_graph_walk_go_down (NimGraphWalk *self, NimPosition *option);
void nim_graph_walk_go_back (NimGraphWalk *self);
/* Shows other options of a fan. */
void nim_graph_walk_turn_page (NimGraphWalk *self);

/* The explanation of the position on show. If that is not known yet, starts on it and returns NULL.
 */
GPtrArray *nim_graph_walk_ask_steps (NimGraphWalk *self);

/* Puts the graph, with no labels, in the frame of @step, which is about the game. A move that the
 * frame shows is lit. While the person looks ahead, the step is made to be about that instead. */
void nim_graph_walk_illustrate (NimGraphWalk *self, NimStep *step);
/* Marks the traps that @moves lead to, in a step that has been illustrated. */
void nim_graph_walk_light_winning (NimStep *step, GPtrArray *moves);
/* Gives @step the words that say what the graph is, and how to play on it. */
void nim_graph_walk_introduce (NimGraphWalk *self, NimStep *step);
/* The graph has no letters for its rows, so this has @step name where a move led, and not the move.
 */
void nim_graph_walk_tell_arrival (NimGraphWalk *self, NimStep *step);
