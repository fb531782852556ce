/* Shows a NimGrid. The selected cell is its one stop for the Tab key, and the arrow keys go through
 * the other open cells.
 *
 * It emits "selected" (guint) with a cell that the person picks. */

#pragma once

#include <adwaita.h>

#include "frame/nim-grid.h"

#define NIM_TYPE_GRID_VIEW (nim_grid_view_get_type ())
G_DECLARE_FINAL_TYPE (NimGridView, nim_grid_view, NIM, GRID_VIEW, GtkWidget)

/* Borrows @grid, which may be NULL. */
void nim_grid_view_set_grid (NimGridView *self, const NimGrid *grid);
/* Has its text grow with the room that it is given. */
void nim_grid_view_let_grow (NimGridView *self);
void nim_grid_view_update (NimGridView *self);
