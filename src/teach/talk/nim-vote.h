/* What a room may vote for. A vote is an array that owns its choices, in the order of their
 * numbers. It knows the answer, so an audience is given only its labels. */

#pragma once

#include "frame/nim-step.h"
#include "learn/nim-task.h"
#include "solver/nim-solver.h"

typedef struct {
  char *label;
  gboolean is_right;
  NimStep *verdict; /* What the room is told and shown if it chooses this. */

  NimMove *move;    /* In a vote on a position; NULL for the choice that no move wins. */
  NimAnswer answer; /* In a vote on a lesson's question. */
} NimChoice;

GPtrArray *nim_vote_new (void);
/* Takes @label. @vote owns the result. */
NimChoice *nim_vote_add (GPtrArray *vote, char *label);
GStrv nim_vote_dup_labels (GPtrArray *vote);

/* Which move wins? It offers a winning move if there is one, the most tempting of those that lose,
 * and last that no move wins. Just one is right. A position always gets the same vote, and gets
 * NULL if it is over or if who wins is not known. */
GPtrArray *nim_vote_new_on_moves (NimSolver *solver, NimPosition *position);
