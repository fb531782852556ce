/* Positions like one of a deck, for the other students' sheets. */

#pragma once

#include "solver/nim-solver.h"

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
/* Whether two rows of matches are equal. */
gboolean nim_variation_has_twins (const NimPosition *position);
