/* A presentation in progress, with no widgets: where it is among its cues, the moves that the room
 * has played, and what the audience and the speaker each see. Solving happens on another thread.
 *
 * It emits "changed" whenever any of that may have changed. */

#pragma once

#include "teach/talk/nim-cue.h"

#define NIM_NO_ROW G_MAXUINT

#define NIM_TYPE_TALK (nim_talk_get_type ())
G_DECLARE_FINAL_TYPE (NimTalk, nim_talk, NIM, TALK, GObject)

/* Takes @cues, of which there is at least one. */
NimTalk *nim_talk_new (GPtrArray *cues, guint first);

GPtrArray *nim_talk_get_cues (NimTalk *self);
guint nim_talk_get_cue (NimTalk *self);
/* Returns how many screens the cue has, or 0 while that is not known. */
guint nim_talk_get_step (NimTalk *self, guint *index);

void nim_talk_go_to (NimTalk *self, guint cue);
/* Goes through a saved game's moves, through the steps, and on to the neighbouring cue. A step that
 * is asked for before the solver has it is taken as soon as it does. */
gboolean nim_talk_can_step (NimTalk *self, int direction);
void nim_talk_step (NimTalk *self, int direction);
/* Goes straight to the cue's winning moves, or to its last screen. */
void nim_talk_reveal (NimTalk *self);

/* The position on show, or NULL. Whatever leaves the prepared one starts as a question again. */
NimPosition *nim_talk_get_position (NimTalk *self);
/* Why no move can be made now, or NULL if one can. */
const char *nim_talk_get_lock (NimTalk *self);
/* Makes a move, or says why not. */
void nim_talk_play (NimTalk *self, const NimMove *move);
gboolean nim_talk_can_reply (NimTalk *self);
/* Has the computer make the best move that it can. */
void nim_talk_reply (NimTalk *self);
void nim_talk_set_position (NimTalk *self, NimPosition *position);
gboolean nim_talk_has_strayed (NimTalk *self);
/* Takes back one move, or failing that returns to the prepared position. */
void nim_talk_undo (NimTalk *self);
/* Says why a choice was refused, for a few seconds. */
void nim_talk_refuse (NimTalk *self, const char *reason);

/* Lights a row, or none if it is NIM_NO_ROW, and the table's columns whose bits are given. */
void nim_talk_point (NimTalk *self, guint row, guint64 columns);
/* Points at the next column to the left or the right, or at none after the last. */
void nim_talk_point_along (NimTalk *self, gboolean left);
/* Shows the audience a move that is about to be made, or none if it is NULL. */
void nim_talk_set_preview (NimTalk *self, const NimMove *move);
void nim_talk_set_blank (NimTalk *self, gboolean blank);
gboolean nim_talk_is_blank (NimTalk *self);
void nim_talk_set_frozen (NimTalk *self, gboolean frozen);
gboolean nim_talk_is_frozen (NimTalk *self);

/* NULL while the screen is blank. */
NimScreen *nim_talk_dup_audience_screen (NimTalk *self);

/* For the speaker alone. The next screen is NULL at the end, and while it is not known. */
NimScreen *nim_talk_dup_screen (NimTalk *self);
NimScreen *nim_talk_dup_next_screen (NimTalk *self);
/* NULL if the cue asks nothing. */
const char *nim_talk_get_answer (NimTalk *self);
