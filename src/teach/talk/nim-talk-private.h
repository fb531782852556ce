#pragma once

#include "play/nim-graph-walk.h"
#include "teach/talk/nim-lesson-run.h"
#include "teach/talk/nim-talk.h"

/* While the board state has a game, the screens are those of the game's position. That is so on a
 * slide, and wherever the room has left a lesson's page for a position of its own. */
struct _NimTalk {
  NimBoardState parent_instance;

  GPtrArray *cues;
  guint cue;
  NimLessonRun *run;  /* NULL unless the cue is a page. */
  NimGraphWalk *walk; /* NULL unless the cue is on its graph. */
  int screen; /* Of the game's position. 0 is the question; for those below 0, see the enum. */
  int pending_steps; /* Forward, or back, that were asked for before the solver was ready. */
  gboolean strayed;

  guint lit_row;
  guint64 lit_columns;
  gboolean blank;
  NimScreen *frozen;
};

/* Screens that can be asked for before the solver has said where they are. */
enum {
  NIM_SCREEN_LAST = -1,
  NIM_SCREEN_WINNING_MOVES = -2,
};

static inline const NimCue *
nim_talk_peek_cue (NimTalk *self)
{
  return self->cues->pdata[self->cue];
}

static inline NimGame *
nim_talk_get_game (NimTalk *self)
{
  return nim_board_state_get_game (NIM_BOARD_STATE (self));
}

static inline NimFrame *
nim_talk_get_frame (NimTalk *self)
{
  return nim_board_state_get_step (NIM_BOARD_STATE (self))->frame;
}

/* In nim-talk-screens.c. */

/* The move of a saved game that the next step plays, or NULL. */
const NimMove *nim_talk_get_saved_move (NimTalk *self);
NimStep *nim_talk_describe (NimBoardState *state);
/* What the next step will say, for the speaker. */
NimStep *nim_talk_describe_next (NimTalk *self);
char *nim_talk_dup_answer (NimTalk *self);
