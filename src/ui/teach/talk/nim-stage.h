/* Shows a NimScreen so that it can be read from the back of a room: it fills whatever space it is
 * given, and its text is a share of its height. */

#pragma once

#include "teach/talk/nim-screen.h"
#include "ui/board/nim-board.h"
#include "ui/graph/nim-graph-board.h"

#define NIM_TYPE_STAGE (nim_stage_get_type ())
G_DECLARE_FINAL_TYPE (NimStage, nim_stage, NIM, STAGE, GtkWidget)

/* NULL makes it black. */
void nim_stage_show (NimStage *self, NimScreen *screen);
/* Black on white, whatever the style, for a projector that washes colours out. */
void nim_stage_set_high_contrast (NimStage *self, gboolean high_contrast);
/* The number of the choice at a point; or 0. */
guint nim_stage_find_choice (NimStage *self, double x, double y);
NimBoard *nim_stage_get_board (NimStage *self);
/* It is visible just while it takes the place of the board. */
NimGraphBoard *nim_stage_get_graph (NimStage *self);
