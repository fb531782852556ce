/* Paints a grid, for the board, a lesson, the projector, Explore and paper alike. */

#pragma once

#include "draw/nim-grid-layout.h"

void nim_grid_paint (const NimPen *pen, const NimGrid *grid, const NimGridLayout *layout);
