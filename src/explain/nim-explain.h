/* Turns an analysis into steps that a person can follow. @solver is the one that made it. */

#pragma once

#include "frame/nim-step.h"
#include "solver/nim-solver.h"

/* The whole explanation: one or more NimStep. */
GPtrArray *nim_explain_dup_steps (NimSolver *solver, const NimAnalysis *analysis);

/* Hints that give away more and more: whether there is a win, the column, the row, the move. */
GPtrArray *nim_explain_dup_hints (const NimAnalysis *analysis);

/* Every winning move, lit on the bare matches; or why there is none. */
NimStep *nim_explain_dup_winning_step (const NimAnalysis *analysis);

/* What follows from trying @move, which is legal, in @position: the table after it, and the
 * replies that win. */
NimStep *nim_explain_dup_reply_step (NimSolver *solver, NimPosition *position, const NimMove *move);

/* Adds to @frame the finished table of its position, or that of the position after @move if one is
 * given. Returns FALSE where there are no values to show. In a misère endgame, where the nim-sum no
 * longer decides the game, the frame's caption says what does. */
gboolean nim_explain_add_table (NimSolver *solver, NimFrame *frame, const NimMove *move);
/* The same, except that a game that its own theory decides gets that theory's illustration. */
gboolean nim_explain_illustrate (NimSolver *solver, NimFrame *frame, const NimMove *move);
