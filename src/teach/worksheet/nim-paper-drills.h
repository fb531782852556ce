/* The exercises of Practice that worksheets ask, by topic. */

#pragma once

#include "learn/nim-exercises.h"

/* Beside those of Practice, these are topics too. */
#define NIM_TOPIC_MIXTURE "nim"
#define NIM_TOPIC_ALL "all"

/* The NimDrill of @topic that fit paper and @level: each topic's first, then its second, and so on.
 */
GArray *nim_paper_drills_list (const char *topic, guint level);

/* Whether @position leaves nothing to work out: it has an empty row or only single matches, or it
 * has no choice of move, or one move ends the game. */
gboolean nim_paper_drills_is_trivial (const NimPosition *position);
