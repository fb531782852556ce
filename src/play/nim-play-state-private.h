#pragma once

#include "play/nim-graph-walk.h"
#include "play/nim-play-state.h"

struct _NimPlayState {
  NimBoardState parent_instance;

  NimRound *round;
  NimRecord *record;
  NimPlayMode mode;
  GPtrArray *drafts; /* Each state of the rows since editing began. */
  gboolean show_table;
  NimFrame *last_table; /* Of this round, or NULL. */
  gboolean show_winning;
  NimGraphWalk *walk; /* NULL unless the game is shown on its graph. */
  guint hints_given;
  gboolean explaining;
  guint step;
  guint n_columns; /* The widest that the table has been in this game. */

  /* Each of these is NULL until the solver has it. */
  NimFrame *table_after; /* The table as it would be after the previewed move. */
  NimStep *tried;
  NimReview *review;
  GCancellable *previewing;
  GCancellable *trying;
  GCancellable *reviewing;
};

static inline const NimInsight *
nim_play_state_ask_insight (NimPlayState *self)
{
  return nim_board_state_ask_insight (NIM_BOARD_STATE (self));
}

/* Whether the review is at the start of a game that was lost by the choice of who starts. */
gboolean nim_play_state_is_at_wrong_start (NimPlayState *self);

/* In nim-play-state-help.c. */
/* The step of the explanation that is on show, or NULL. */
const NimStep *nim_play_state_get_current_step (NimPlayState *self);
void nim_play_state_play (NimBoardState *state, const NimMove *move);
void nim_play_state_follow_preview (NimPlayState *self);
void nim_play_state_forget_answers (NimPlayState *self);
void nim_play_state_show_afresh (NimPlayState *self);

/* In nim-play-state-table.c. */
/* With @with_words, the step's text goes on to say what the table shows. */
void nim_play_state_add_table (NimPlayState *self, NimStep *step, gboolean with_words);
/* Makes the table of @frame the one after the previewed move, if that has been worked out. */
void nim_play_state_preview_table (NimPlayState *self, NimFrame *frame);

/* In nim-play-state-view.c. */
NimStep *nim_play_state_describe (NimBoardState *state);
const char *nim_play_state_get_name (NimPlayState *self);
char *nim_play_state_dup_rule (NimPlayState *self);
