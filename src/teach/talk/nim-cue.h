/* One stop of a talk: an entry of a deck, a page of a lesson, or a chart. A talk may mix them. */

#pragma once

#include "learn/nim-lesson.h"
#include "teach/deck/nim-slide.h"
#include "teach/talk/nim-screen.h"

typedef struct {
  char *name;
  char *note;      /* For the speaker alone. This and the next three may be NULL. */
  char *text;      /* The author's own words for the room. */
  char *question;  /* In place of the usual one. */
  NimSlide *slide; /* The entry that it comes from. */

  /* A cue with neither a position nor a page has only stills: see nim-stills.h. */
  NimPosition *position; /* The slide's. */
  gboolean on_graph;     /* It is shown, played and explained on its graph. */
  const NimPage *page;
  NimLesson *lesson; /* The page's. */
  NimChart *chart;
} NimCue;

/* These give an array that owns its cues. Lines that could not be read have none, and a whole
 * lesson has one for each page and one for what it found. */
GPtrArray *nim_cues_from_slides (GPtrArray *slides);
GPtrArray *nim_cues_from_slide (NimSlide *slide);
GPtrArray *nim_cues_from_lesson (const NimLesson *lesson);
GPtrArray *nim_cues_from_charts (GPtrArray *charts);

/* The rest are for a position, which may be one that the room has gone on to. */

/* What a move is, as sentences to stand above its picture. */
char *nim_cue_dup_rule (const NimCue *self, const NimPosition *position);
/* Before any move. @is_prepared says that it is the cue's own. */
NimScreen *nim_cue_new_question (const NimCue *self, NimFrame *frame, gboolean is_prepared);
/* Says which cue it belongs to, and how the game is won. Takes @step. */
NimScreen *nim_cue_new_screen (const NimCue *self, NimStep *step);
