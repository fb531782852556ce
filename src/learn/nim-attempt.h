/* One go at a task: what is on show, what may be answered, and what was said of the last answer.
 * It has no widgets, so the window and the tests play the same thing. */

#pragma once

#include "learn/nim-mistakes.h"
#include "play/nim-game.h"

typedef enum {
  NIM_TONE_NEUTRAL,
  NIM_TONE_RIGHT,
  NIM_TONE_WRONG,
} NimTone;

/* Read-only outside learn/. */
struct NimAttempt {
  const NimTask *task;

  NimFrame *frame; /* May be NULL, as may @grid. */
  GPtrArray *film; /* Frames to show one after another before @frame. */
  NimGrid *grid;
  char *question;
  GPtrArray *choices;
  guint idle_choices; /* Those that would do nothing now, as bits. */
  gboolean takes_moves;
  gboolean takes_number;
  guint resizable_rows;

  NimTone tone;
  char *title;
  char *text;
  const NimMistake *mistake; /* What the last answer looks like, or NULL. */
  gboolean done;
  gboolean flawless; /* No wrong answer, and no help. */
  gboolean showing;  /* The answer being judged is the task's own, so nobody is to be praised. */

  NimSolver *solver;
  NimPosition *position; /* What is being asked about. */
  NimGame *game;         /* Played from there, as the task or as a trial; or NULL. */
  GRand *random;
  GPtrArray *found;
  guint progress; /* The step of a proof, the matches tied, or the last number given. */
  guint hints_read;
  gboolean nudged; /* The kind's own hint has been given for this question. */
};

/* Borrows @task. */
NimAttempt *nim_attempt_new (const NimTask *task);
void nim_attempt_free (NimAttempt *self);

void nim_attempt_answer (NimAttempt *self, NimAnswer answer);
/* Each NimAnswer that can be given now, right or wrong. Of the illegal moves, only those that take
 * from the end of one row are listed. */
GArray *nim_attempt_list_answers (const NimAttempt *self);
/* The person has selected the cell @what, or has written that number and not yet given it. */
void nim_attempt_consider (NimAttempt *self, guint what);

gboolean nim_attempt_can_help (const NimAttempt *self);
/* Whether the hints are used up, so that the next help gives the answer. */
gboolean nim_attempt_will_show (const NimAttempt *self);
void nim_attempt_help (NimAttempt *self);
/* Gives the next right answer. */
void nim_attempt_show_answer (NimAttempt *self);

/* Takes back the last move of a game or a trial, and its reply. */
gboolean nim_attempt_can_take_back (const NimAttempt *self);
void nim_attempt_take_back (NimAttempt *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimAttempt, nim_attempt_free)
