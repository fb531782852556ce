/* A handout on paper. Whatever would give an answer away waits at the back.
 */

#pragma once

#include "teach/export/handout/nim-handout.h"
#include "teach/export/nim-booklet.h"

NimBooklet *nim_handout_pages_new (const NimHandout *handout, NimPaperSize size);
