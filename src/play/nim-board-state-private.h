/* What the two files of NimBoardState share, and keep from its subclasses. */

#pragma once

#include "play/nim-board-state.h"

typedef struct {
  NimGame *game;
  NimStep *step; /* NULL until somebody asks for it. */
  char *refusal;
  guint refusal_timer;
  NimMove *preview;
  NimInsight *insight;
  GCancellable *analysing;

  NimBoardStateFunc after_pause;
  guint pause_timer;
  GCancellable *thinking;
  NimMove *reply; /* The move that the computer is showing. */
  gboolean stuck; /* It could find none. */
  gboolean reply_is_guess;
  gboolean guessed; /* The move that led to this position was such a reply. */
} NimBoardStatePrivate;

NimBoardStatePrivate *nim_board_state_get_private (NimBoardState *self);

/* In nim-board-state-computer.c. */

/* Starts the computer's turn, if that has come and has not been started. */
void nim_board_state_wake_computer (NimBoardState *self);
/* Calls off whatever it is doing, and any pause. */
void nim_board_state_stop_computer (NimBoardState *self);
