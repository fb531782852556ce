/* A position in a few words, for a list of slides. */

#pragma once

#include "game/nim-position.h"

/* Such as "Rows of 2, 2 and 5", or "A row of 7 (take 1 or 2) + Nimble". */
char *nim_synopsis_dup (const NimPosition *position);
