/* The board state of the Play page: a person's game, and the help that they have asked for.
 *
 * Properties:
 *   "name", "rule"  what is being played, in words;
 *   "review"        NimReview *, or NULL until a finished game has been reviewed;
 *   "walk"          the NimGraphWalk while the game is shown on its graph, and otherwise NULL;
 *   "show-table", "show-winning", "show-graph", all writable. The table and the graph take turns.
 *
 * It emits "round-changed" whenever there is something new to store. */

#pragma once

#include "play/nim-board-state.h"
#include "play/nim-ending.h"

typedef enum {
  NIM_PLAY_MODE_PLAYING,
  NIM_PLAY_MODE_CHOOSING, /* Who starts. A move says that the person does. */
  NIM_PLAY_MODE_OVER,
  NIM_PLAY_MODE_LOOKING_BACK, /* At an earlier move, with the game at rest. */
  NIM_PLAY_MODE_EXPLAINING,
  NIM_PLAY_MODE_EDITING,
} NimPlayMode;

#define NIM_TYPE_PLAY_STATE (nim_play_state_get_type ())
G_DECLARE_FINAL_TYPE (NimPlayState, nim_play_state, NIM, PLAY_STATE, NimBoardState)

/* A new state has the first of the presets, between two people, and an empty record. */
void nim_play_state_start (NimPlayState *self, NimRound *round);
/* Goes on with a stored game, or with the one after it if it was over. Returns FALSE if it was one
 * in which nobody could ever move. */
gboolean nim_play_state_resume (NimPlayState *self, NimRound *round);
NimRound *nim_play_state_get_round (NimPlayState *self);
NimRecord *nim_play_state_get_record (NimPlayState *self);
NimGame *nim_play_state_get_game (NimPlayState *self);
/* The game's position, or the one that is being edited. */
NimPosition *nim_play_state_get_position (NimPlayState *self);
NimPlayMode nim_play_state_get_mode (NimPlayState *self);

/* Whether the person may still let the computer start. */
gboolean nim_play_state_can_pass_start (NimPlayState *self);
/* A game that is decided stays as it was played, and the next one begins. */
void nim_play_state_set_opponent (NimPlayState *self, NimOpponent opponent);
/* Only once the game is finished. */
NimEnding *nim_play_state_dup_ending (NimPlayState *self);

/* Takes back an edit while editing, and otherwise a move. */
gboolean nim_play_state_can_undo (NimPlayState *self);
void nim_play_state_undo (NimPlayState *self);

const NimReview *nim_play_state_get_review (NimPlayState *self);
/* The move that lost the game, unless it was the computer's; or NIM_NO_MOVE. */
guint nim_play_state_find_regret (NimPlayState *self);
/* Goes back to the move at which the game turned, or to its first. */
void nim_play_state_open_review (NimPlayState *self);
/* Drops the moves after the one on show. At the start of a game that was lost by the choice of who
 * starts, it offers that choice again. */
void nim_play_state_play_on (NimPlayState *self);
/* Goes back to just before the regretted move, to play on from there. */
void nim_play_state_retry (NimPlayState *self);

gboolean nim_play_state_can_hint (NimPlayState *self);
void nim_play_state_hint (NimPlayState *self);
/* Whether a hint is on show. */
gboolean nim_play_state_is_hinting (NimPlayState *self);

void nim_play_state_set_explaining (NimPlayState *self, gboolean explaining);
/* Returns how many steps the explanation has, or 0 while that is not known. */
guint nim_play_state_count_steps (NimPlayState *self, guint *index);
/* A step back from a tried move returns to the step that invited it. */
gboolean nim_play_state_can_step (NimPlayState *self, int direction);
void nim_play_state_step (NimPlayState *self, int direction);

/* Editing changes no game. Each draft can be undone, unless the next one only amends it. */
void nim_play_state_start_editing (NimPlayState *self);
void nim_play_state_edit (NimPlayState *self, NimPosition *draft);
void nim_play_state_amend (NimPlayState *self, NimPosition *draft);
void nim_play_state_stop_editing (NimPlayState *self);
