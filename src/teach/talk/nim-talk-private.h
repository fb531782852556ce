#pragma once

#include "play/nim-computer.h"
#include "play/nim-play-state.h"
#include "teach/talk/nim-talk.h"

/* What the solver has to say about the position that is being asked about. */
typedef struct {
  NimPosition *position;
  NimReveal reveal;
  GPtrArray *steps;
  char *answer;
} NimScript;

struct _NimTalk {
  GObject parent_instance;

  GPtrArray *cues;
  guint cue;
  int step; /* 0 is the question. Until there is a script, it may be one of those below 0. */
  int owed; /* Steps forward, or back, that were asked for before there was one. */

  NimPlayState *state; /* The game on the board; NULL while a cue's own screens are on show. */
  gboolean strayed;
  NimScript *script;
  GCancellable *job;
  NimComputer *computer;

  guint lit_row;
  guint64 lit_columns;
  NimMove *preview;
  char *refusal;
  guint refusal_timer;
  gboolean blank;
  NimScreen *frozen;
};

static inline const NimCue *
nim_talk_peek_cue (NimTalk *self)
{
  return self->cues->pdata[self->cue];
}

/* The move of a saved game that the next step plays, or NULL. */
const NimMove *nim_talk_get_saved_move (NimTalk *self);
/* The screen on show, with nothing lit. */
NimScreen *nim_talk_dup_plain_screen (NimTalk *self);
