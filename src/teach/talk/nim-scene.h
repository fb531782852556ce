/* Every screen of a cue, as an audience sees them when only the clicker is used. It is for
 * handouts, so it needs no main loop and may be listed on any thread. No note gets into it. */

#pragma once

#include "teach/talk/nim-cue.h"
#include "teach/talk/nim-vote.h"

typedef struct {
  NimScreen *screen;
  gboolean is_answer; /* It gives away the answer to a question before it. */
  gboolean continues; /* It has only the words that overflowed from the scene before. */

  /* NimChoice, each with its verdict: a vote on the screen's question; or NULL. The screen itself
   * shows them only if they are a lesson's own options. */
  GPtrArray *vote;
} NimScene;

/* An array that owns one or more NimScene. @solver works out positions. */
GPtrArray *nim_scenes_list (const NimCue *cue, NimSolver *solver);
/* The same for a page that can scroll, where no words have to go on to another scene. */
GPtrArray *nim_scenes_list_whole (const NimCue *cue, NimSolver *solver);
/* Only the first screen, and what overflows from it. A position is not solved, and has no vote. */
GPtrArray *nim_scenes_list_opening (const NimCue *cue);
