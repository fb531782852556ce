#pragma once

#include "play/nim-graph-walk.h"
#include "teach/talk/nim-debrief.h"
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
  GPtrArray *stills;  /* NULL if it has a page or a position. */
  int screen;    /* Of the stills or the game's position. 0 is the first; below 0, see the enum. */
  guint portion; /* Of a screen that overflows. */
  NimScreen *whole;  /* That screen, as it was last described. */
  int pending_steps; /* Forward, or back, that were asked for before the solver was ready. */
  gboolean strayed;

  GPtrArray *vote; /* NULL unless one is open. */
  GCancellable *finding_vote;
  guint picked;
  gboolean hides_options; /* The speaker has put a lesson's own choices away. */

  gboolean has_volunteer; /* The game is then against the computer. */
  NimDebrief *debrief;
  GCancellable *debriefing;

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

#define NIM_LAST_PORTION G_MAXUINT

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

static inline gboolean
nim_talk_has_moved (NimTalk *self)
{
  return nim_talk_get_game (self) != NULL && nim_game_get_played (nim_talk_get_game (self)) > 0;
}

/* In nim-talk.c. */

/* Whatever the speaker does starts with begin_change() or begin_jump(), and ends with end_change(),
 * so that nobody is shown a screen that is only passed on the way. A jump also drops the vote, and
 * any steps that are waiting for the solver. */
void nim_talk_begin_change (NimTalk *self);
void nim_talk_begin_jump (NimTalk *self);
void nim_talk_end_change (NimTalk *self);

/* In nim-talk-board.c. */

/* Drops the room's own game. */
void nim_talk_return_to_cue (NimTalk *self);
/* Takes back a move of the game, or failing that returns to what the cue has prepared. */
void nim_talk_take_back (NimTalk *self);
const char *nim_talk_find_lock (NimBoardState *state);
void nim_talk_play (NimBoardState *state, const NimMove *move);

/* In nim-talk-room.c. */

void nim_talk_close_vote (NimTalk *self);
/* Opens a vote on a lesson's own choices, if they are being offered. */
void nim_talk_offer_options (NimTalk *self);
void nim_talk_set_voting (NimTalk *self, gboolean voting);
void nim_talk_set_volunteer (NimTalk *self, gboolean plays);
/* Looks back over a volunteer's game if it has just ended. */
void nim_talk_follow_volunteer (NimTalk *self);

/* In nim-talk-screens.c. */

/* Returns how many portions the screen has. */
guint nim_talk_count_portions (NimTalk *self, guint *index);
/* The move of a saved game that the next step plays, or NULL. */
const NimMove *nim_talk_get_saved_move (NimTalk *self);
NimStep *nim_talk_describe (NimBoardState *state);
/* What the next step will say, for the speaker. */
NimStep *nim_talk_describe_next (NimTalk *self);
char *nim_talk_dup_answer (NimTalk *self);
