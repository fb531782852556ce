/* One idea of an explanation or a hint: a title, a sentence or two, and the picture for them. */

#pragma once

#include "frame/nim-frame.h"

typedef struct {
  char *id;    /* Unique within its explanation, and stable: scripts, keys and talks go by it. */
  char *title; /* Plain text, as is @text. */
  char *text;
  NimFrame *frame;
  gboolean invites_try; /* Where there is a board, a move can be tried to see its answer. */
} NimStep;

/* Takes @title, @text and @frame. */
NimStep *nim_step_new (const char *id, char *title, char *text, NimFrame *frame);
void nim_step_free (NimStep *self);

/* Its text for beside a board, with the invitation to try a move if it has one. */
char *nim_step_dup_live_text (const NimStep *self);

/* An array that owns its steps. */
GPtrArray *nim_steps_new (void);
/* Like nim_step_new(); @steps owns the result. */
NimStep *nim_steps_add (GPtrArray *steps, const char *id, char *title, char *text, NimFrame *frame);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimStep, nim_step_free)
