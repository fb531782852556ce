/* Sentences about a game, with its players called "you" and "the computer", or by their numbers. */

#pragma once

#include "play/nim-review.h"

/* How to move on the board, in the first game that needs more than a click at a row's end. */
const char *nim_wording_instruct (const NimPosition *position);
/* "The last match wins". */
const char *nim_wording_get_goal (const NimPosition *position);
/* "Kayles". */
const char *nim_wording_get_name (const NimPosition *position);
/* What a move is and how the game is won, as sentences. */
char *nim_wording_dup_rule (const NimPosition *position);
/* What a move is in each of its games, as sentences. */
char *nim_wording_dup_moves (const NimPosition *position);

/* "You", "Computer" or "Player 1". */
char *nim_wording_dup_player (NimGame *game, NimPlayer player);
/* "Your move", or who won once the game is over. */
char *nim_wording_dup_turn (NimGame *game);
/* "You took 2 from row A", for the move that followed @played moves. */
char *nim_wording_dup_move (NimGame *game, guint played);
/* "You won", for a finished game. */
char *nim_wording_dup_winner (NimGame *game);
/* Why a finished game ended, as sentences. */
char *nim_wording_dup_ending (NimGame *game);

/* "You are winning", before the move that followed @played moves. */
char *nim_wording_dup_lead (NimGame *game, const NimReview *review, guint played);
/* What the move that followed @played moves did to the game, as a sentence. */
const char *nim_wording_get_verdict (const NimReview *review, guint played);
