/* How a cell looks, wherever it stands. */

#pragma once

#include "draw/nim-pen.h"
#include "frame/nim-cell.h"

/* Paints @cell with @text in @box, which includes its share of the gaps between cells. @text_size
 * is 0 to write nothing. */
void nim_cell_paint (const NimPen *pen, const NimCell *cell, const char *text, NimBox box,
                     double text_size);
/* Marks the cell in @box as the selected one. */
void nim_cell_paint_ring (const NimPen *pen, NimBox box);

/* The colour that fills @cell, which is filled. */
NimColor nim_cell_get_color (const NimCell *cell, const NimPalette *palette);
/* The sign of a trap, filling @box. It is round and solid, so that it shows without colour too.
 * Write on it in the palette's on_losing. */
void nim_cell_paint_losing (const NimPen *pen, NimBox box);
