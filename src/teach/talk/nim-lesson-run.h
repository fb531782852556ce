/* A page of a lesson as a room goes through it. It is the very attempt that a learner would get,
 * and it remembers each answer, so that the clicker can go back over them. */

#pragma once

#include "learn/nim-attempt.h"

/* Read-only. The first screen has the page's own words, and each turn adds one. */
typedef struct {
  const NimPage *page;
  NimAttempt *attempt; /* Going back replaces it. */
  GArray *turns;       /* NimAnswer */
  guint n_screens;     /* If only the clicker is used from here on. */
  NimStep *next;       /* What the next click will say, or NULL on the last screen. */
} NimLessonRun;

NimLessonRun *nim_lesson_run_new (const NimPage *page);
void nim_lesson_run_free (NimLessonRun *self);

/* Goes to any screen, by giving the right answers or by taking turns back. */
void nim_lesson_run_go_to (NimLessonRun *self, guint screen);
/* Gives the room's own answer, which may be wrong. */
void nim_lesson_run_answer (NimLessonRun *self, NimAnswer answer);
gboolean nim_lesson_run_has_own_answer (const NimLessonRun *self);

/* The page's title, with the words and the picture that are on show. */
NimStep *nim_lesson_run_describe (const NimLessonRun *self);
/* With its choices; NULL if nothing is being asked. */
char *nim_lesson_run_dup_question (const NimLessonRun *self);
