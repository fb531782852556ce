/* A lesson's grid, for a room. */

#pragma once

#include "draw/nim-pen.h"
#include "learn/nim-attempt.h"

/* Paints it as large as fits, in the middle of @width by @height. */
void nim_grid_paint (const NimPen *pen, const NimGrid *grid, double width, double height);
