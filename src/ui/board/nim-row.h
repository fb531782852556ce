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
/* Gives @count matches from @first on to the row @to, which may be @self or a new one, as its
 * matches from @new_first on. They stay where they are until that row is next shown. */
void nim_row_pass_matches (NimRow *self, guint64 first, guint64 count, NimRow *to,
                           guint64 new_first);
/* Names the row for a screen reader, with no more than the frame shows. */
void nim_row_name (NimRow *self, const NimFrame *frame, guint row);
