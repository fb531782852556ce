/* How a game ended, in words, and the one thing to do next. */

#pragma once

#include "play/nim-review.h"
#include "play/nim-round.h"

typedef struct {
  NimFlame flame;
  char *title;  /* Who won. */
  char *reason; /* Why the game ended. */
  char *remark; /* What that earned, or where it went wrong; may be NULL. */

  const char *offer;         /* The main button's label. */
  const NimChallenge *climb; /* The challenge that it leads to, or NULL for the same game again. */
  gboolean started_wrongly;  /* The person lost by the choice of who starts, and by nothing else. */
  const char *lesson;        /* The id of a lesson for somebody who is stuck; or NULL. */
} NimEnding;

/* The game of @round is over. @review may be NULL. */
NimEnding *nim_ending_new (const NimRound *round, NimRecord *record, const NimReview *review);
void nim_ending_free (NimEnding *self);

/* The game that the main button starts. */
NimRound *nim_ending_new_next_round (const NimEnding *self, const NimRound *round);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimEnding, nim_ending_free)
