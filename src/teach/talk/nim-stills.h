/* The screens of a cue with nothing to play or to answer: words, a result with its proof a step at
 * a time, a rule's values, or a chart. */

#pragma once

#include "teach/talk/nim-cue.h"

/* One or more NimScreen, which may still overflow. It takes a few hundredths of a second at most.
 */
GPtrArray *nim_stills_list (const NimCue *cue);
