/* One row of a board. It is a widget of its own so that it can take the focus and be read aloud,
 * and so that a change redraws one row and not the window. It slides its matches from one frame to
 * the next. The board handles the input. */

#pragma once

#include <adwaita.h>

#include "draw/nim-row-shape.h"

/* While its parent has this style class, a focused row shows its ring. */
#define NIM_CLASS_PLAYED_BY_KEYS "played-by-keys"
/* On a board that a room sees, where a clicker's keys are no reason to show the focus. */
#define NIM_CLASS_PROJECTED "projected"

#define NIM_TYPE_ROW (nim_row_get_type ())
G_DECLARE_FINAL_TYPE (NimRow, nim_row, NIM, ROW, GtkWidget)

NimRow *nim_row_new (void);

/* The shape's layout and frame, and @choice, are borrowed until the next call. */
void nim_row_show (NimRow *self, const NimRowShape *shape, const NimMark *choice, gboolean animate);
/* Takes away what the row shows at this moment, in the layout's pixels. */
NimPicture *nim_row_steal_picture (NimRow *self);
/* Takes @picture, from which the row will move when it is next shown. */
void nim_row_start_from (NimRow *self, NimPicture *picture);
/* Names the row for a screen reader, with no more than the frame shows. */
void nim_row_name (NimRow *self, const NimFrame *frame, guint row, gboolean with_move);
