#pragma once

#include "play/nim-computer.h"
#include "play/nim-play-state.h"

/* What the solver has to say about one position. */
typedef struct {
  NimPosition *position;
  NimOutcome outcome;
  GPtrArray *steps;
  GPtrArray *hints;
  NimStep *winning;
  NimFrame *table; /* NULL where there is none. */
} NimInsight;

struct _NimPlayState {
  GObject parent_instance;

  NimGame *game;
  NimComputer *computer;
  NimPosition *draft;
  char *refusal;
  guint refusal_timer;

  gboolean show_table;
  gboolean show_winning;
  guint hints_given;
  gboolean explaining;
  guint step;
  guint n_columns; /* The widest that the table has been in this game. */

  /* Each of these is NULL until its job is done. */
  NimInsight *insight;
  NimFrame *preview;
  NimStep *tried;
  NimReview *review;
  GCancellable *insight_job;
  GCancellable *move_job; /* For the preview or the tried move. */
  GCancellable *review_job;
};

/* The step of the explanation that is on show, or NULL. */
NimStep *nim_play_state_get_current_step (NimPlayState *self);
