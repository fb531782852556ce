/* Turns an analysis into steps that a person can follow. @solver is the one that made it.
 *
 * The words speak to the player who is to move, and introduce each term before they use it. */

#pragma once

#include "frame/nim-step.h"
#include "solver/nim-solver.h"

/* The whole explanation: one or more NimStep. It says what to aim for, and then works that out in
 * the plainest way that fits. A step in which moves can be tried comes last. */
GPtrArray *nim_explain_dup_steps (NimSolver *solver, const NimAnalysis *analysis);
/* The same, but by values even where a plainer trick would do, for a question about them. */
GPtrArray *nim_explain_dup_value_steps (NimSolver *solver, const NimAnalysis *analysis);

/* Hints that give away more and more: the aim, a clue, the row, the move. All have one layout. */
GPtrArray *nim_explain_dup_hints (NimSolver *solver, const NimAnalysis *analysis);

/* Every winning move, lit on the bare matches; or why there is none. */
NimStep *nim_explain_dup_winning_step (const NimAnalysis *analysis);

/* What follows from trying @move, which is legal, in @position: the explanation's picture after
 * it, and the replies that win. */
NimStep *nim_explain_dup_reply_step (NimSolver *solver, NimPosition *position, const NimMove *move);

/* Adds to @frame the finished table of its position, or that of the position after @move if one is
 * given. Returns FALSE where there are no values to show. In a misère endgame, where the nim-sum no
 * longer decides the game, the frame's caption says what does. */
gboolean nim_explain_add_table (NimSolver *solver, NimFrame *frame, const NimMove *move);
/* The same, except that a game that its own theory decides gets that theory's illustration. */
gboolean nim_explain_illustrate (NimSolver *solver, NimFrame *frame, const NimMove *move);
/* Whether @position is one row with a rule of its own, which only gets shorter. It has nothing to
 * add up, so a strip of its sizes says more than a table of digits. */
gboolean nim_explain_has_strip (const NimPosition *position);
/* What to keep beside the board through a game: that strip, or else the illustration. May be NULL.
 */
NimFrame *nim_explain_new_live_table (NimSolver *solver, const NimAnalysis *analysis);
/* What such a @table says, for somebody who has not met its terms; or, more
 * briefly, what it says @after_move. */
char *nim_explain_dup_table_words (const NimFrame *table, gboolean after_move);
