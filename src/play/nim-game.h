/* A game in progress: where it started, the moves so far, and who plays. It keeps the moves that
 * were undone until another is played. It never thinks; whoever shows it asks the opponent.
 *
 * It emits "changed" after every change. */

#pragma once

#include "play/nim-opponent.h"

/* Against the computer, the person is NIM_PLAYER_ONE. */
typedef enum {
  NIM_PLAYER_ONE,
  NIM_PLAYER_TWO,
} NimPlayer;

#define NIM_TYPE_GAME (nim_game_get_type ())
G_DECLARE_FINAL_TYPE (NimGame, nim_game, NIM, GAME, GObject)

NimGame *nim_game_new (NimPosition *start, NimOpponent opponent, NimPlayer starter);

NimOpponent nim_game_get_opponent (NimGame *self);
void nim_game_set_opponent (NimGame *self, NimOpponent opponent);
/* Only while no move is recorded. */
void nim_game_set_starter (NimGame *self, NimPlayer starter);

/* How many moves are recorded, and how many of those are on the board. */
guint nim_game_get_length (NimGame *self);
guint nim_game_get_played (NimGame *self);
/* The position after @played moves, and the move and the player that follow it. */
NimPosition *nim_game_get_position_at (NimGame *self, guint played);
const NimMove *nim_game_get_move_at (NimGame *self, guint played);
NimPlayer nim_game_get_player_at (NimGame *self, guint played);
gboolean nim_game_is_computer (NimGame *self, NimPlayer player);

NimPosition *nim_game_get_position (NimGame *self);
/* The length of row to leave room for, so that the matches keep their size through a game. */
guint64 nim_game_get_room (NimGame *self);
gboolean nim_game_is_over (NimGame *self);
gboolean nim_game_is_computers_turn (NimGame *self);
/* Whether the recorded moves reach the end, wherever the board stands; and who won then. */
gboolean nim_game_is_finished (NimGame *self);
NimPlayer nim_game_get_winner (NimGame *self);

gboolean nim_game_play (NimGame *self, const NimMove *move, GError **error);
void nim_game_go_to (NimGame *self, guint played);
/* Forgets the moves that were undone. */
void nim_game_truncate (NimGame *self);

/* These pass over the computer's moves, from one turn of a person to the next. */
gboolean nim_game_can_undo (NimGame *self);
gboolean nim_game_can_redo (NimGame *self);
void nim_game_undo (NimGame *self);
void nim_game_redo (NimGame *self);
