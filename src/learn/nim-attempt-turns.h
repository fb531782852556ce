/* What nim-attempt.c shares with nim-attempt-turns.c, and keeps from the kinds of task. */

#pragma once

#include "learn/nim-attempt-private.h"

typedef struct {
  NimPrompt prompt;
  NimFeedback feedback;
  NimTask *own_task; /* May be NULL. */
  guint hints_read;
  gboolean nudged; /* The kind's own hint has been given for this question. */
} NimAttemptPrivate;

NimAttemptPrivate *nim_attempt_get_private (NimAttempt *self);

/* How a move on the board becomes an answer. */
void nim_attempt_play (NimBoardState *state, const NimMove *move);
gboolean nim_attempt_play_illegal (NimBoardState *state, const NimMove *move, const char *reason);
