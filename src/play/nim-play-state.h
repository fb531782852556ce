/* A person at the Play page, with no widgets: their game, the help that they have asked for, and
 * the scene that follows from both. All solving happens on other threads.
 *
 * It emits "changed" whenever the scene may have changed, and "game-changed" before that when
 * there is something new to save. */

#pragma once

#include "frame/nim-step.h"
#include "play/nim-review.h"

typedef enum {
  NIM_PLAY_MODE_PLAYING,
  NIM_PLAY_MODE_LOST_START, /* The person is to begin, and would lose. */
  NIM_PLAY_MODE_OVER,
  NIM_PLAY_MODE_LOOKING_BACK, /* At an earlier move, with the game at rest. */
  NIM_PLAY_MODE_EXPLAINING,
  NIM_PLAY_MODE_EDITING,
} NimPlayMode;

#define NIM_TYPE_PLAY_STATE (nim_play_state_get_type ())
G_DECLARE_FINAL_TYPE (NimPlayState, nim_play_state, NIM, PLAY_STATE, GObject)

NimPlayState *nim_play_state_new (NimGame *game);

NimGame *nim_play_state_get_game (NimPlayState *self);
void nim_play_state_set_game (NimPlayState *self, NimGame *game);
/* The game's position, or the one that is being edited. */
NimPosition *nim_play_state_get_position (NimPlayState *self);
/* NULL until a finished game has been reviewed. */
const NimReview *nim_play_state_get_review (NimPlayState *self);

NimPlayMode nim_play_state_get_mode (NimPlayState *self);
/* The words and the picture to show now. */
NimStep *nim_play_state_describe (NimPlayState *self);
/* Whose turn it is, or who won; and how the game is won. */
char *nim_play_state_describe_turn (NimPlayState *self);
const char *nim_play_state_describe_goal (NimPlayState *self);
/* Why no move can be made on the board now, or NULL if one can. */
const char *nim_play_state_get_lock (NimPlayState *self);

/* Makes a move, or says why not; or only tries it, where the explanation invites that. */
void nim_play_state_play (NimPlayState *self, const NimMove *move);
/* The legal move under the pointer, which the table follows; or NULL. */
void nim_play_state_set_preview (NimPlayState *self, const NimMove *move);
gboolean nim_play_state_is_previewing (NimPlayState *self);
/* Shows why a choice was refused, for a few seconds or until the next thing happens. */
void nim_play_state_refuse (NimPlayState *self, const char *reason);

void nim_play_state_set_show_table (NimPlayState *self, gboolean show);
gboolean nim_play_state_get_show_winning (NimPlayState *self);
void nim_play_state_set_show_winning (NimPlayState *self, gboolean show);
gboolean nim_play_state_can_hint (NimPlayState *self);
void nim_play_state_hint (NimPlayState *self);

void nim_play_state_set_explaining (NimPlayState *self, gboolean explaining);
/* Returns how many steps there are, or 0 while that is not known. */
guint nim_play_state_get_step (NimPlayState *self, guint *index);
/* A step back from a tried move returns to the step that invited it. */
gboolean nim_play_state_can_step (NimPlayState *self, int direction);
void nim_play_state_step (NimPlayState *self, int direction);

/* Makes @draft the position that is being edited. NULL stops editing, and changes no game. */
void nim_play_state_set_draft (NimPlayState *self, NimPosition *draft);
