/* <proof>: a result, and the steps that lead to it. The steps stay in view as they are reached, and
 * the learner supplies some of them, by a move or by choosing the reason. */

#pragma once

#include "learn/nim-attempt.h"
#include "learn/nim-notebook.h"

typedef enum {
  NIM_PROOF_STEP_TOLD,
  NIM_PROOF_STEP_MOVE,
  NIM_PROOF_STEP_REASON,
} NimProofStepKind;

/* A picture of the sum grid. Its sets of cells are bits. */
typedef struct {
  guint size; /* 0 if there is none. */
  guint64 given;
  guint64 marked;
} NimProofGrid;

typedef struct {
  NimProofStepKind kind;
  char *text;
  NimFrameSpec spec;
  NimProofGrid grid;

  /* Of a step that asks. Each of the words may be NULL. */
  char *question;
  char *hint;
  char *done;         /* What the right answer adds to the proof. */
  GPtrArray *options; /* NimTaskItem */
} NimProofStep;

typedef struct {
  NimTask task;
  const NimResult *result; /* This and the words may each be NULL. */
  char *name;
  char *statement;
  char *method;
  GPtrArray *steps;
  gboolean has_grids; /* Otherwise a grid that stands beside it is the page's own, and stays. */
} NimProofTask;

/* NULL if @task is of another kind. */
const NimProofTask *nim_task_as_proof (const NimTask *task);

/* Where an attempt at a proof stands. nim_attempt_consider() looks back at an earlier step. */
typedef struct {
  guint n_reached;
  guint n_settled; /* Those that have been told or answered. */
  guint on_show;
} NimProofPlace;

NimProofPlace nim_task_proof_get_place (NimAttempt *attempt);
/* Whether the feedback says only what the list of steps says already. */
gboolean nim_task_proof_is_reciting (NimAttempt *attempt);
