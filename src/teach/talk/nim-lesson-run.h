/* A page of a lesson as a room goes through it. It is the very attempt that a learner would get,
 * and it remembers each answer, so that the clicker can go back over them. */

#pragma once

#include "learn/nim-attempt.h"
#include "teach/talk/nim-cue.h"
#include "teach/talk/nim-vote.h"

/* Read-only. The first screen has the page's own words, and each turn adds one. */
typedef struct {
  const NimCue *cue;
  const NimPage *page;
  NimAttempt *attempt; /* Going back replaces it. */
  GArray *turns;       /* NimAnswer */
  guint n_screens;     /* If only the clicker is used from here on. */
  /* What the next click will say, or where the next clicks lead if they are handwork. It is NULL on
   * the last screen. */
  char *next;
} NimLessonRun;

/* Borrows @cue, which has a page. */
NimLessonRun *nim_lesson_run_new (const NimCue *cue);
void nim_lesson_run_free (NimLessonRun *self);

/* Goes to any screen, by giving the right answers or by taking turns back. */
void nim_lesson_run_go_to (NimLessonRun *self, guint screen);
/* Gives the room's own answer, which may be wrong. */
void nim_lesson_run_answer (NimLessonRun *self, NimAnswer answer);
gboolean nim_lesson_run_has_own_answer (const NimLessonRun *self);

/* Whether the room has been asked something, so that the next click gives an answer away. */
gboolean nim_lesson_run_is_asking (const NimLessonRun *self);
/* Whether the question comes with choices of its own. */
gboolean nim_lesson_run_has_options (const NimLessonRun *self);
/* Those; or else a few moves or numbers, of which one is right; or NULL if none can be offered.
 * The choices have no verdicts. */
GPtrArray *nim_lesson_run_dup_vote (const NimLessonRun *self);
/* What would be said and shown if the room gave @answer. */
NimStep *nim_lesson_run_try (const NimLessonRun *self, NimAnswer answer, gboolean *is_right);

/* What is on show, without any choices. */
NimScreen *nim_lesson_run_dup_screen (const NimLessonRun *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimLessonRun, nim_lesson_run_free)
