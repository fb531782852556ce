/* The grid of a ⊕ b, which is the third row that makes a and b a trap. It is found by search. */

#pragma once

#include "learn/nim-attempt-private.h"

#define NIM_LARGEST_SUM_GRID 8U

/* Its cells are named, and blank. */
NimGrid *nim_sum_grid_new (guint size);
/* Entries from one power of two up to the next share a colour, so the grid is seen to double. */
void nim_sum_grid_fill (NimCell *cell, guint64 entry);
