/* Checks the tables, strips, grids and hidden rows of a frame against brute force. In each
 * function,
 * @game is the frame's position. */

#pragma once

#include "frame/nim-frame.h"
#include "support/brute.h"

/* Everything that @frame shows is true. @start is the position that is being explained. */
void figures_check (const NimFrame *frame, const BruteGame *game, const NimPosition *start);
/* The hidden rows of each board add up to its value, and the other rows are as they were. */
void figures_check_xray (const NimFrame *frame, const BruteGame *game);
