/* Positions like one of a deck, for the other students' sheets. */

#pragma once

#include "solver/nim-solver.h"
#include "teach/deck/nim-slide.h"

/* It borrows everything. */
typedef struct {
  const NimPosition *model;
  NimOutcome outcome;
  guint stray; /* From 0 up, how much further than usual the sizes may be from the model's. */
  gboolean keeps_twins; /* Rows that were equal stay equal. */
  GRand *random;
  NimSolver *solver;
} NimVariation;

/* Makes one try at a position with the model's rules and the given outcome. May return NULL. */
NimPosition *nim_variation_try (const NimVariation *self);

/* Whether the words of @slide could be said of another position too. A paragraph may state
 * anything, and so may a question that has a number, a row's letter or a second sentence. */
gboolean nim_variation_suits (const NimSlide *slide);
