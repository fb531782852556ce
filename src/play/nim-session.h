/* A person at the Play page, with no widgets: their game, the help that they have asked for, and
 * the scene that follows from both. All solving happens on other threads.
 *
 * It emits "changed" whenever the scene may have changed, and "game-changed" before that when
 * there is something new to save. */

#pragma once

#include "core/nim-step.h"
#include "play/nim-review.h"

typedef enum {
  NIM_SCENE_PLAYING,
  NIM_SCENE_LOST_START, /* The person is to begin, and would lose. */
  NIM_SCENE_OVER,
  NIM_SCENE_LOOKING_BACK, /* At an earlier move, with the game at rest. */
  NIM_SCENE_EXPLAINING,
  NIM_SCENE_EDITING,
} NimScene;

#define NIM_TYPE_SESSION (nim_session_get_type ())
G_DECLARE_FINAL_TYPE (NimSession, nim_session, NIM, SESSION, GObject)

NimSession *nim_session_new (NimGame *game);

NimGame *nim_session_get_game (NimSession *self);
void nim_session_set_game (NimSession *self, NimGame *game);
/* The game's position, or the one that is being edited. */
NimPosition *nim_session_get_position (NimSession *self);
/* NULL until a finished game has been reviewed. */
const NimReview *nim_session_get_review (NimSession *self);

NimScene nim_session_get_scene (NimSession *self);
/* The words and the picture to show now. */
NimStep *nim_session_describe (NimSession *self);
/* Whose turn it is, or who won; and how the game is won. */
char *nim_session_describe_turn (NimSession *self);
const char *nim_session_describe_goal (NimSession *self);
/* Why no move can be made on the board now, or NULL if one can. */
const char *nim_session_get_lock (NimSession *self);

/* Makes a move, or says why not; or only tries it, where the explanation invites that. */
void nim_session_play (NimSession *self, const NimMove *move);
/* The legal move under the pointer, which the table follows; or NULL. */
void nim_session_set_preview (NimSession *self, const NimMove *move);
gboolean nim_session_is_previewing (NimSession *self);
/* Shows why a choice was refused, for a few seconds or until the next thing happens. */
void nim_session_complain (NimSession *self, const char *reason);

void nim_session_set_show_table (NimSession *self, gboolean show);
gboolean nim_session_get_show_winning (NimSession *self);
void nim_session_set_show_winning (NimSession *self, gboolean show);
gboolean nim_session_can_hint (NimSession *self);
void nim_session_hint (NimSession *self);

void nim_session_set_explaining (NimSession *self, gboolean explaining);
/* Returns how many steps there are, or 0 while that is not known. */
guint nim_session_get_step (NimSession *self, guint *index);
/* A step back from a tried move returns to the step that invited it. */
gboolean nim_session_can_step (NimSession *self, int direction);
void nim_session_step (NimSession *self, int direction);

/* Makes @draft the position that is being edited. NULL stops editing, and changes no game. */
void nim_session_set_draft (NimSession *self, NimPosition *draft);
