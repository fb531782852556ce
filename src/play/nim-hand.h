/* The matches that a person has chosen and not yet taken, with no widgets. The hand points at one
 * cut, and where a move may take from several rows it also holds a cut in each of those. */

#pragma once

#include "game/nim-move.h"

typedef struct {
  NimPosition *position;
  GArray *held; /* NimCut in one part, by row. */
  gboolean pointing;
  NimCut pointed; /* It stands in for a cut that is held in the same row. */
} NimHand;

NimHand *nim_hand_new (NimPosition *position);
void nim_hand_free (NimHand *self);

gboolean nim_hand_is_empty (const NimHand *self);
/* The cut in @row, or NULL. */
const NimCut *nim_hand_get_cut (const NimHand *self, guint row);
const NimCut *nim_hand_get_held (const NimHand *self, guint row);
/* All the cuts as one move, which may be illegal; or NULL if there is none. */
NimMove *nim_hand_dup_move (const NimHand *self);

/* NULL points at nothing. */
void nim_hand_point (NimHand *self, const NimCut *cut);
/* Whether a cut in @row waits for others, instead of being a whole move. */
gboolean nim_hand_can_hold (const NimHand *self, guint row);
/* Holds @cut if it can, and otherwise points at it. */
void nim_hand_choose (NimHand *self, const NimCut *cut);
void nim_hand_release (NimHand *self, guint row);
void nim_hand_clear (NimHand *self);

/* These find a cut, and change nothing. They prefer a legal one, but give an illegal one where that
 * is what the person means, so that it can be refused with its reason. */

/* For a pointer that is @across, from 0 to 1, of the way over match @index. */
NimCut nim_hand_aim (const NimHand *self, guint row, guint64 index, double across);
/* For an amount, as near as can be to the cut that is in the row. */
NimCut nim_hand_place (const NimHand *self, guint row, guint64 count);
/* For the next amount, stopping at the ends. A rule with only one amount slides instead. */
NimCut nim_hand_step (const NimHand *self, guint row, gboolean more);
/* For the same amount, at the next place along the row. */
NimCut nim_hand_slide (const NimHand *self, guint row, gboolean to_left);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimHand, nim_hand_free)
