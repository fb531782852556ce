/* The rows of matches that stand below a frame's boards: those that the boards hide, or else the
 * position's other games. They make a frame of their own with no sites, which is laid out, painted
 * and played like any other. */

#pragma once

#include "frame/nim-xray.h"

typedef struct {
  NimFrame *frame; /* NULL if there are no rows. */
  GArray *ties;    /* A NimTie for each of its rows. */
} NimSiteRows;

NimSiteRows nim_site_rows_find (const NimFrame *frame);
void nim_site_rows_clear (NimSiteRows *self);
/* Only their frame, which is @frame itself if that has no sites; or NULL. */
NimFrame *nim_site_rows_dup_frame (NimFrame *frame);

/* The row of the whole position that @row is, or NIM_NO_ROW if it only stands for something. */
guint nim_site_rows_get_real (const NimSiteRows *self, guint row);
/* @move as it is made in the whole @position; or NULL if a row of it is not real. */
NimMove *nim_site_rows_dup_real_move (const NimSiteRows *self, const NimMove *move,
                                      const NimPosition *position);
/* The move on a board that does what @move, which is legal, does to a hidden row; or NULL. */
NimMove *nim_site_rows_carry_back (const NimSiteRows *self, const NimMove *move,
                                   const NimPosition *position);
