/* One stop of a talk: a position of a deck, or something whose screens are made beforehand, such as
 * a page of a lesson. */

#pragma once

#include "learn/nim-lesson.h"
#include "teach/deck/nim-slide.h"
#include "teach/talk/nim-screen.h"

typedef struct {
  char *name;
  char *note;   /* Private, as is @answer. Both may be NULL. */
  char *answer; /* The solver gives that of a slide. */

  /* One of these is NULL. */
  NimSlide *slide;
  GPtrArray *screens;
} NimCue;

/* These give an array that owns its cues. Lines that could not be read have none. */
GPtrArray *nim_cues_from_slides (GPtrArray *slides);
/* A cue for each page, with a screen for each answer to its task. */
GPtrArray *nim_cues_from_lesson (const NimLesson *lesson);
GPtrArray *nim_cues_from_charts (GPtrArray *charts);
