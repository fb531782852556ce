/* A presentation in progress, as a board state: where it is among its cues, the moves that the room
 * has played, and what the audience and the speaker each see. Its step is the speaker's.
 *
 * Writable properties:
 *   "cue"     the index of the one on show;
 *   "blank"   whether the audience's screen is black;
 *   "frozen"  whether it keeps its picture while the speaker looks ahead;
 *   "voting"  whether numbered choices are offered. A lesson's own are, until this is turned off;
 *   "volunteer"  whether somebody is playing the position against the computer.
 * For the speaker alone, each a string that may be NULL: "answer", "note", "next-title" and
 * "next-text". While a volunteer stands at the console, these give nothing away either. */

#pragma once

#include "learn/nim-attempt.h"
#include "teach/talk/nim-cue.h"
#include "teach/talk/nim-screen.h"

#define NIM_TYPE_TALK (nim_talk_get_type ())
G_DECLARE_FINAL_TYPE (NimTalk, nim_talk, NIM, TALK, NimBoardState)

/* Takes @cues, of which there is at least one. */
NimTalk *nim_talk_new (GPtrArray *cues, guint first);

GPtrArray *nim_talk_get_cues (NimTalk *self);
guint nim_talk_get_cue (NimTalk *self);
/* Returns how many screens the cue has, or 0 while that is not known. One that overflows counts
 * once. */
guint nim_talk_count_screens (NimTalk *self, guint *index);
/* The attempt at the lesson's page that is on show, or NULL. */
NimAttempt *nim_talk_get_attempt (NimTalk *self);

void nim_talk_go_to (NimTalk *self, guint cue);
/* Goes through a saved game's moves, through the screens, and on to the neighbouring cue. A step
 * that is asked for before the solver has it is taken as soon as it does. A step never opens a vote
 * of the speaker's own, and never breaks off a volunteer's game. */
gboolean nim_talk_can_step (NimTalk *self, int direction);
void nim_talk_step (NimTalk *self, int direction);
/* Goes straight to the cue's winning moves, or to its last screen. */
void nim_talk_reveal (NimTalk *self);

/* The position on show, or NULL. Where a lesson asks for one's own numbers, it is those. */
NimPosition *nim_talk_get_position (NimTalk *self);
/* Gives a lesson those numbers. Any other position starts as a question. */
void nim_talk_set_position (NimTalk *self, NimPosition *position);
/* Makes @row one match longer or shorter, or says why not. */
void nim_talk_resize_row (NimTalk *self, guint row, gboolean longer);
/* Has the computer make the best move that it can. */
gboolean nim_talk_can_reply (NimTalk *self);
void nim_talk_reply (NimTalk *self);
/* Whether the room has left what was prepared. Undoing takes back one thing that it did. */
gboolean nim_talk_has_strayed (NimTalk *self);
void nim_talk_undo (NimTalk *self);

gboolean nim_talk_can_vote (NimTalk *self);
gboolean nim_talk_is_voting (NimTalk *self);
/* How many are on the screen now. */
guint nim_talk_count_choices (NimTalk *self);
/* The room has chosen the one with this @number, from 1. */
void nim_talk_pick (NimTalk *self, guint number);

gboolean nim_talk_can_call_volunteer (NimTalk *self);
gboolean nim_talk_has_volunteer (NimTalk *self);
/* Starts the volunteer's game again. The computer is NIM_PLAYER_TWO. */
void nim_talk_restart_volunteer (NimTalk *self, NimPlayer starter);

/* Lights a row, or none if it is NIM_NO_ROW, and the table's columns whose bits are given. On a
 * graph, @row is a node. */
void nim_talk_point (NimTalk *self, guint row, guint64 columns);
/* Points at the next column to the left or the right, or at none after the last. */
void nim_talk_point_along (NimTalk *self, gboolean left);
gboolean nim_talk_is_blank (NimTalk *self);
gboolean nim_talk_is_frozen (NimTalk *self);

/* The first is the speaker's. The second also marks the preview, and is NULL while blank. */
NimScreen *nim_talk_dup_screen (NimTalk *self);
NimScreen *nim_talk_dup_audience_screen (NimTalk *self);
