/* Solves sums of games. It asks the theory of a game that stands alone, or adds exact values;
 * failing that it searches; failing that it says that it does not know, and why. It is synchronous,
 * and belongs to one thread.
 *
 * All the questions put to one solver share its budget and its memory. */

#pragma once

#include "frame/nim-theory.h"
#include "solver/nim-analysis.h"

#define NIM_MAX_LISTED_MOVES 1000U

typedef struct NimSolver NimSolver;

/* Once @cancellable, which may be NULL, is cancelled, whatever needs work is unknown. */
NimSolver *nim_solver_new (guint64 budget, GCancellable *cancellable);
void nim_solver_free (NimSolver *self);
NimBudget *nim_solver_get_budget (NimSolver *self);

/* Makes it decide every position by search, for lessons that must not assume the nim-sum. */
void nim_solver_forget_theory (NimSolver *self);
/* Where a game's own theory says who wins, an analysis then spends nothing on its value. */
void nim_solver_skip_spare_values (NimSolver *self);

NimOutcome nim_solver_judge (NimSolver *self, const NimPosition *position);
NimAnalysis *nim_solver_dup_analysis (NimSolver *self, NimPosition *position);
/* Whether @move wins. Lists of winning moves may be cut short, so grade a move with this. */
gboolean nim_solver_move_wins (NimSolver *self, const NimPosition *position, const NimMove *move);

/* The value of one part in normal play, or NIM_NO_VALUE. */
guint64 nim_solver_get_value (NimSolver *self, const NimPart *part);
/* The same for all the parts of @position together. */
guint64 nim_solver_add_values (NimSolver *self, const NimPosition *position);
/* The same for all that @move leaves of @part. */
guint64 nim_solver_get_value_after (NimSolver *self, const NimPart *part, const NimMove *move);
/* Shows @func the moves that leave the value @target in part @index, whose own value is known.
 * Returns FALSE if @func stopped it, or if there may be others. */
gboolean nim_solver_list_moves_to (NimSolver *self, const NimPosition *position, guint index,
                                   guint64 target, NimMoveFunc func, gpointer data);
/* As in NimAnalysis; or NULL where values are not known or do not decide the game. */
GArray *nim_solver_dup_values (NimSolver *self, const NimPosition *position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimSolver, nim_solver_free)
