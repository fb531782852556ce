#include "solver/nim-job.h"

typedef struct {
  NimJob *job;
  NimJobWork work;
  NimJobDone done;
  gpointer owner;
  gpointer data;
  GDestroyNotify free_data;
} Request;

static void
free_request (gpointer data)
{
  Request *request = data;

  request->free_data (request->data);
  g_free (request);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, cancellable);
  Request *request = data;

  request->work (solver, request->data);
  g_task_return_boolean (task, TRUE);
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  Request *request = data;

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  g_clear_object (&request->job->cancellable);
  request->done (request->owner, request->data);
}

void
nim_job_start (NimJob *self, NimJobWork work, NimJobDone done, gpointer owner, gpointer data,
               GDestroyNotify free_data)
{
  Request *request = g_new (Request, 1);
  g_autoptr (GTask) task = NULL;

  *request = (Request){ self, work, done, owner, data, free_data };
  nim_job_cancel (self);
  self->cancellable = g_cancellable_new ();

  task = g_task_new (NULL, self->cancellable, on_finished, request);
  g_task_set_task_data (task, request, free_request);
  g_task_run_in_thread (task, run_in_thread);
}

void
nim_job_cancel (NimJob *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

gboolean
nim_job_is_running (const NimJob *self)
{
  return self->cancellable != NULL;
}
