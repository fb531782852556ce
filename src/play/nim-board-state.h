/* What stands behind a board, with no widgets. A game on the Play page, a task in a lesson and a
 * talk are all board states, so they share one opponent, one way to refuse a move, one preview and
 * one analysis. Each subclass decides what is on show, and what a move means.
 *
 * Properties, all read-only:
 *   "step"     NimStep *, the words and the picture to show now. Every change notifies it;
 *   "preview"  NimMove *, the legal move that is chosen and not yet made; or NULL;
 *   "insight"  NimInsight *, once it has been asked for and worked out.
 *
 * It emits "game-changed" when there is another game, or a change in this one. */

#pragma once

#include "play/nim-game.h"
#include "play/nim-insight.h"

#define NIM_TYPE_BOARD_STATE (nim_board_state_get_type ())
G_DECLARE_DERIVABLE_TYPE (NimBoardState, nim_board_state, NIM, BOARD_STATE, GObject)

typedef void (*NimBoardStateFunc) (NimBoardState *self);

struct _NimBoardStateClass {
  GObjectClass parent_class;

  /* By default these three simply play the game. */
  NimStep *(*describe) (NimBoardState *self);
  const char *(*find_lock) (NimBoardState *self);
  void (*play) (NimBoardState *self, const NimMove *move);

  /* The rest may be NULL. */
  /* Returns FALSE to have the move refused in the usual way. */
  gboolean (*play_illegal) (NimBoardState *self, const NimMove *move, const char *reason);
  NimBoardStateFunc game_changed;
  NimBoardStateFunc computer_moved;
  /* Brings the subclass's own properties up to date. Returns FALSE to keep the computer waiting. */
  gboolean (*update) (NimBoardState *self);
};

/* NULL while nothing is being played. */
NimGame *nim_board_state_get_game (NimBoardState *self);
void nim_board_state_set_game (NimBoardState *self, NimGame *game);
/* Lasts until the state next changes. Its frame is NULL where there is no board to show. */
NimStep *nim_board_state_get_step (NimBoardState *self);
/* Why no move can be made now, or NULL. */
const char *nim_board_state_get_lock (NimBoardState *self);

/* A person's move in the position on show. An illegal move, or a locked board, refuses it. */
void nim_board_state_play (NimBoardState *self, const NimMove *move);
/* Why the last move was refused, for a few seconds; or NULL. */
const char *nim_board_state_get_refusal (NimBoardState *self);
void nim_board_state_refuse (NimBoardState *self, const char *reason);
const NimMove *nim_board_state_get_preview (NimBoardState *self);
void nim_board_state_set_preview (NimBoardState *self, const NimMove *move);

/* Has the computer make a person's next move. It takes its own turns without being asked. */
void nim_board_state_let_computer_move (NimBoardState *self);
/* Whether the computer is moving, or a move is being left on show for a moment. */
gboolean nim_board_state_is_busy (NimBoardState *self);
/* Finishes that at once. It thinks on this thread, so it is only for small positions. */
void nim_board_state_hurry (NimBoardState *self);

/* For subclasses. */

/* Call this after every change, or freeze notification around several. */
void nim_board_state_update (NimBoardState *self);
/* Drops the refusal and the preview. */
void nim_board_state_forget_choice (NimBoardState *self);
/* The insight into the game's position. If that is not known yet, starts on it and returns NULL. */
const NimInsight *nim_board_state_ask_insight (NimBoardState *self);
/* Calls @then after a moment, unless the game changes first. */
void nim_board_state_pause (NimBoardState *self, NimBoardStateFunc then);
/* The last move and whose turn it is, or who won, with an unmarked frame. */
NimStep *nim_board_state_describe_game (NimBoardState *self);
/* Marks the move that the computer is about to make, or else the last one that was made. */
void nim_board_state_mark_move (NimBoardState *self, NimFrame *frame);
