/* What a move does in one row. @position is always the one in which the move is made. */

#pragma once

#include "game/nim-position.h"

/* In @row, the hand passes over @kept matches and takes the next @taken. A cut that takes none
 * picks a place, such as where to split the row, or which coin to turn. */
struct NimCut {
  guint row;
  guint64 kept;
  guint64 taken;
};

/* Takes @count from the end of a row of @size, which may be too short for that. */
NimCut nim_cut_from_end (guint row, guint64 size, guint64 count);
/* FALSE if either is NULL. */
gboolean nim_cut_equal (const NimCut *a, const NimCut *b);

/* These are about a cut that lies within its row. */
guint64 nim_cut_count_right (const NimCut *cut, const NimPosition *position);
gboolean nim_cut_splits (const NimCut *cut, const NimPosition *position);

/* The few words beside the matches of @cut, such as "takes 2". @phrase is the
 * listed, the present or the past one. */
char *nim_cut_dup_brief (const NimCut *cut, const NimPosition *position, NimPhrase phrase);
/* The words beside a cut that is yet to be made: "take 2, leaving 1". */
char *nim_cut_dup_label (const NimCut *cut, const NimPosition *position);
