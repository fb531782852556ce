/* One go at a task, as a board state: what is on show, what may be answered, and what was said of
 * the last answer. Lessons, Practice, talks and the tests all play the same thing.
 *
 * It adds the read-only properties "question" and "done". */

#pragma once

#include "learn/nim-lesson.h"
#include "play/nim-board-state.h"

/* What is being asked, and how it can be answered. */
typedef struct {
  char *question;
  GPtrArray *choices;
  gboolean reads_on; /* Nothing is asked, and the one choice only goes on. */
  NimInputs inputs;
  guint fixed_rows; /* Those whose size may not be changed, as bits. */
} NimPrompt;

typedef enum {
  NIM_TONE_NEUTRAL,
  NIM_TONE_RIGHT,
  NIM_TONE_WRONG,
} NimTone;

/* How the attempt is going. */
typedef struct {
  NimAnswer answer; /* The last one. The next four are about it, or about the last hint. */
  NimTone tone;
  char *title;
  char *text;
  const NimMistake *mistake; /* May be NULL. */
  gboolean is_invitation;    /* Nothing has happened yet, and the words only say how to answer. */
  gboolean done;
  gboolean stopped;   /* It was ended before it was done. */
  gboolean was_shown; /* Help went as far as giving an answer. */
  gboolean guessed;   /* One of two choices was wrong, which gives the other away. */
  gboolean won_game;  /* It was done by playing a game to its end. */
  gboolean flawless;  /* No wrong answer, and no help. */
} NimFeedback;

#define NIM_TYPE_ATTEMPT (nim_attempt_get_type ())
G_DECLARE_FINAL_TYPE (NimAttempt, nim_attempt, NIM, ATTEMPT, NimBoardState)

/* These borrow what they are given. A page's attempt also shows the page's given grid. */
NimAttempt *nim_attempt_new (const NimTask *task);
NimAttempt *nim_attempt_new_for_page (const NimPage *page);
/* Hands over the task that the attempt was made with, to last as long as it does. */
void nim_attempt_keep_task (NimAttempt *self, NimTask *task);

const NimTask *nim_attempt_get_task (NimAttempt *self);
/* The position that is being asked about, and the grid beside the board. Either may be NULL. */
NimPosition *nim_attempt_get_position (NimAttempt *self);
const NimGrid *nim_attempt_get_grid (NimAttempt *self);
const NimPrompt *nim_attempt_get_prompt (NimAttempt *self);
const NimFeedback *nim_attempt_get_feedback (NimAttempt *self);

/* Nothing that a learner does waits for the computer: these first let it finish its move. They do
 * nothing if that ends the task. */
gboolean nim_attempt_can_answer (NimAttempt *self);
void nim_attempt_answer (NimAttempt *self, NimAnswer answer);
/* The person has selected the cell @what, or has written that number and not yet given it. */
void nim_attempt_consider (NimAttempt *self, guint what);
gboolean nim_attempt_can_help (NimAttempt *self);
void nim_attempt_help (NimAttempt *self);
/* Gives the next right answer, or goes on to the next step of a proof. */
gboolean nim_attempt_can_show_answer (NimAttempt *self);
void nim_attempt_show_answer (NimAttempt *self);

/* From now on the attempt is not flawless. */
void nim_attempt_note_help (NimAttempt *self);
/* Takes no more answers, and leaves the last feedback on show. */
void nim_attempt_stop (NimAttempt *self);

gboolean nim_attempt_has_hinted (NimAttempt *self);
/* Whether the hints are used up, so that the next help gives the answer. */
gboolean nim_attempt_will_show (NimAttempt *self);

/* Takes back the last move of a game or a trial, and its reply. */
gboolean nim_attempt_can_take_back (NimAttempt *self);
void nim_attempt_take_back (NimAttempt *self);

/* Each NimAnswer that can be given now, right or wrong. Of the illegal moves, only those that take
 * from the end of one row are listed. */
GArray *nim_attempt_list_answers (NimAttempt *self);
/* The mistakes that would lead to a wrong answer in a fresh attempt, and never to a right one. */
NimMistakes nim_attempt_find_exposed_mistakes (NimAttempt *self);
