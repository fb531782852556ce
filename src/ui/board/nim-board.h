/* Shows a frame, and turns the pointer, touch and keys into moves. It belongs in a scrolled window,
 * and keeps the table's heading and totals in view while its rows scroll. It has no background of
 * its own, so some widget around it needs the style class "felt".
 *
 * With a NimBoardState as its "state", it shows that state's frame and plays its moves there. With
 * none, it only shows the frames that it is given.
 *
 * While editing, it emits "edited" with the NimPosition that a change on a board of sites leads to.
 */

#pragma once

#include <adwaita.h>

#include "play/nim-board-state.h"

#define NIM_TYPE_BOARD (nim_board_get_type ())
G_DECLARE_FINAL_TYPE (NimBoard, nim_board, NIM, BOARD, GtkWidget)

void nim_board_set_state (NimBoard *self, NimBoardState *state);
void nim_board_set_frame (NimBoard *self, NimFrame *frame);

/* Puts a widget at the end of each of the first rows: those of @widgets in order, or none if it is
 * NULL. While @editing, they stand in for the rows' rules and labels. */
void nim_board_set_accessories (NimBoard *self, GPtrArray *widgets, gboolean editing);

/* For a page that names the rule itself, unless there are several. */
void nim_board_set_rule_is_known (NimBoard *self, gboolean known);

/* For a room: the picture never scrolls, and no text is under @smallest pixels if it can fit so. */
void nim_board_set_projected (NimBoard *self, double smallest);
/* The row at a point, or G_MAXUINT; and in @column the table's column there, as a bit, or 0. */
guint nim_board_locate (NimBoard *self, double x, double y, guint64 *column);

/* The row that the keys act on. */
guint nim_board_get_current_row (NimBoard *self);

/* These let go of whatever is chosen, or only of what the pointer is over. */
void nim_board_cancel_choice (NimBoard *self);
void nim_board_stop_hovering (NimBoard *self);

/* For a page that goes through steps, where → and Space go on and ← goes back. The board keeps
 * those keys only after a number has been typed, which no clicker can do. Returns whether the page
 * should take @key, and sets @direction to 1, to -1, or to 0 for a key that must do nothing. */
gboolean nim_board_yields_key (NimBoard *self, guint key, GdkModifierType state, int *direction);

void nim_board_reveal_row (NimBoard *self, guint row);
/* Focuses the first row that has a move. */
void nim_board_focus_first_move (NimBoard *self);

/* A click or, if @touch, a tap at a point of the board. A first tap only chooses, and so does a
 * click where a move may take from several rows. */
void nim_board_press (NimBoard *self, double x, double y, gboolean touch);
