/* All that the solver has to say about one position, ready to be shown. */

#pragma once

#include "frame/nim-step.h"
#include "solver/nim-solver.h"

typedef struct {
  NimPosition *position;
  NimOutcome outcome;
  GPtrArray *winning_moves; /* NimMove */
  GPtrArray *steps;
  GPtrArray *hints;
  NimStep *winning;
  NimFrame *table;        /* NULL where there is none. */
  GPtrArray *table_steps; /* For somebody who has that on show, and so wants the values. */
} NimInsight;

/* Holds only the position until it has been run, which may be done on another thread. */
NimInsight *nim_insight_new (NimPosition *position);
void nim_insight_run (NimSolver *solver, gpointer insight);
void nim_insight_free (NimInsight *self);
