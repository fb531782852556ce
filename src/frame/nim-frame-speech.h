/* What a picture shows, in words for somebody who cannot see it. */

#pragma once

#include "frame/nim-frame.h"

/* Such as "Row A, 3 matches", with its rule, its value and its marks. The move that is being
 * made, or has just been, is told only @with_move. */
char *nim_frame_speak_row (const NimFrame *frame, guint row, gboolean with_move);
/* These give a sentence for each row, site, node or cell. */
char *nim_frame_speak (const NimFrame *frame);
char *nim_grid_speak (const NimGrid *grid);
