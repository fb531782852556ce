/* Runs the solver on another thread. Cancelling stops it within a few milliseconds. */

#pragma once

#include "base/nim-cancel.h"
#include "solver/nim-solver.h"

/* Is given a solver of its own. It touches nothing but @work, which holds both the question and
 * the room for the answer. */
typedef void (*NimSolverFunc) (NimSolver *solver, gpointer work);

/* Takes @work. */
void nim_solver_run_async (NimSolverFunc func, gpointer work, GDestroyNotify free_work,
                           GCancellable *cancellable, GAsyncReadyCallback callback,
                           gpointer user_data);
/* Gives the work back to the caller. The only failure is to have been cancelled. */
gpointer nim_solver_run_finish (GAsyncResult *result, GError **error);
