#include "solver/nim-solver-async.h"

typedef struct {
  NimSolverFunc func;
  gpointer work;
  GDestroyNotify free_work;
} Request;

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, cancellable);
  const Request *request = data;

  request->func (solver, request->work);
  g_task_return_pointer (task, request->work, request->free_work);
}

void
nim_solver_run_async (NimSolverFunc func, gpointer work, GDestroyNotify free_work,
                      GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Request request = { func, work, free_work };

  g_task_set_source_tag (task, nim_solver_run_async);
  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), g_free);
  g_task_run_in_thread (task, run_in_thread);
}

gpointer
nim_solver_run_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, nim_solver_run_async), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}
