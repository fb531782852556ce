/* Paints a grid, for the board, a lesson, the projector, Explore and paper alike. */

#pragma once

#include "draw/nim-grid-layout.h"

void nim_grid_paint (const NimPen *pen, const NimGrid *grid, const NimGridLayout *layout);

/* Lays @grid out in @box, with no text smaller than @font, and paints it there. */
void nim_grid_paint_in (const NimPen *pen, const NimGrid *grid, NimBox box, double font);
