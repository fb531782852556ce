/* How a volunteer's game against the computer ended, and the move that decided it. */

#pragma once

#include "frame/nim-step.h"
#include "play/nim-review.h"

typedef struct {
  NimReview *review;
  NimMove *missed; /* One that would have won in place of the move that lost; or NULL. */
} NimDebrief;

/* @game is over. It must then be run, which may be done on another thread. */
NimDebrief *nim_debrief_new (NimGame *game);
void nim_debrief_run (NimSolver *solver, gpointer debrief);
void nim_debrief_free (NimDebrief *self);

/* Who won @game, over the position in which that was decided. */
NimStep *nim_debrief_describe (const NimDebrief *self, NimGame *game);
