/* How a key gets to an answer: the explanation without its routine steps, and with one picture. */

#pragma once

#include "solver/nim-solver.h"

/* What the working leads up to. */
typedef enum {
  NIM_WORKING_MOVES, /* Who wins, and how. */
  NIM_WORKING_VALUE,
  NIM_WORKING_PERIOD,
} NimWorkingGoal;

/* @picture is set to a new frame. */
char *nim_working_dup_text (NimSolver *solver, const NimAnalysis *analysis, NimWorkingGoal goal,
                            NimFrame **picture);
