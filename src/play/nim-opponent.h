/* The computer as a player. */

#pragma once

#include "solver/nim-solver.h"

/* The order and the names are those of the setting. */
typedef enum {
  NIM_OPPONENT_NONE, /* Two people at one screen. */
  NIM_OPPONENT_EASY,
  NIM_OPPONENT_MEDIUM,
  NIM_OPPONENT_HARD,
  NIM_OPPONENT_PERFECT,
  NIM_OPPONENT_TUTOR, /* The lessons' own. It never errs either, and is not offered as a setting. */
} NimOpponent;

/* The name that is stored, and that the command line takes. */
const char *nim_opponent_to_string (NimOpponent opponent);
gboolean nim_opponent_parse (const char *text, NimOpponent *opponent);

/* A legal move in @position, which is not over; or NULL if its rules gave up the hunt for one. The
 * same state of @random gives the same move. @ran_out, which may be NULL, says whether it looked
 * for the best move, and had to guess because the budget was too small. */
NimMove *nim_opponent_choose (NimOpponent opponent, NimSolver *solver, NimPosition *position,
                              GRand *random, gboolean *ran_out);
