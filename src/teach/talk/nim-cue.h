/* One stop of a talk: a position of a deck, a page of a lesson, or a chart. A talk may mix them. */

#pragma once

#include "draw/nim-chart.h"
#include "learn/nim-lesson.h"
#include "teach/deck/nim-slide.h"

typedef struct {
  char *name;
  char *note; /* For the speaker alone; may be NULL. */

  /* A cue has one of these three. */
  NimSlide *slide;
  NimChart *chart;
  const NimPage *page;
  NimLesson *lesson; /* The page's. */

  gboolean on_graph; /* The slide's position is shown, played and explained on its graph. */
} NimCue;

/* These give an array that owns its cues. Lines that could not be read have none. */
GPtrArray *nim_cues_from_slides (GPtrArray *slides);
GPtrArray *nim_cues_from_lesson (const NimLesson *lesson);
GPtrArray *nim_cues_from_charts (GPtrArray *charts);
