/* Who was winning at each point of a finished game, and the move that lost it. */

#pragma once

#include "play/nim-game.h"

#define NIM_NO_MOVE G_MAXUINT

typedef struct {
  GPtrArray *positions;
  NimOutcome *outcomes; /* Of each position, once nim_review_run() has found them. */
} NimReview;

/* Copies what it needs of @game, so that it can be run on another thread. */
NimReview *nim_review_new (NimGame *game);
void nim_review_run (NimSolver *solver, gpointer review);
NimReview *nim_review_ref (NimReview *self);
void nim_review_unref (NimReview *self);

/* Whether @game still has the very moves that were reviewed. */
gboolean nim_review_is_of (const NimReview *self, NimGame *game);

/* For the player who is to move after @played moves. */
NimOutcome nim_review_get_outcome (const NimReview *self, guint played);
/* Who in @game wins from there with perfect play. Returns FALSE if that is not known. */
gboolean nim_review_find_leader (const NimReview *self, NimGame *game, guint played,
                                 NimPlayer *leader);
/* Whether the move made then turned a win into a loss. */
gboolean nim_review_is_blunder (const NimReview *self, guint played);
/* The last such move, which is the loser's; or NIM_NO_MOVE if the loser never had a known win. */
guint nim_review_find_losing_move (const NimReview *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimReview, nim_review_unref)
