/* A place for one piece of the solver's work at a time, done on another thread. The newest request
 * wins: starting a job cancels the one before, whose result is never delivered. */

#pragma once

#include "solver/nim-solver.h"

typedef struct {
  GCancellable *cancellable; /* NULL while idle. */
} NimJob;

/* Runs on a worker thread, and touches nothing but @data. */
typedef void (*NimJobWork) (NimSolver *solver, gpointer data);
/* Runs in the caller's main context. */
typedef void (*NimJobDone) (gpointer owner, gpointer data);

/* @self must be cancelled before it or @owner is freed. */
void nim_job_start (NimJob *self, NimJobWork work, NimJobDone done, gpointer owner, gpointer data,
                    GDestroyNotify free_data);
void nim_job_cancel (NimJob *self);
gboolean nim_job_is_running (const NimJob *self);
