/* Where the matches of one row stand, counted from the top left corner of its line.
 *
 * They stand loose, on one line or wrapped; or packed, with only the last few loose, when the row
 * is too long to draw; or in bundles. However long the row, only a few hundred are ever placed. */

#pragma once

#include "draw/nim-layout.h"

typedef struct {
  const NimLayout *layout;
  const NimFrame *frame;
  const NimPart *part; /* The game that the row belongs to. */
  guint row;
  guint64 size;
  guint64 packed; /* How many of the first matches are in the pack; 0 if there is none. */
  guint slots;    /* Places for loose matches and for the traces of taken ones. */
  guint first_slot;
  guint lines;
  double indent;
  double five_gap;
} NimRowShape;

typedef enum {
  NIM_HIT_NOTHING,
  NIM_HIT_MATCH,
  NIM_HIT_PACK,
} NimHit;

/* Borrows @layout and @frame. */
NimRowShape nim_row_shape_get (const NimLayout *layout, const NimFrame *frame, guint row);

/* The id of a match of @row. It has the same one for as long as it stays on its line. */
NimPieceId nim_row_shape_identify (const NimPosition *position, guint row, guint64 index);

/* Whether the matches that are taken from the row leave gaps in its line. */
gboolean nim_row_shape_keeps_gaps (const NimRowShape *self);
/* Whether the row's matches stand in trays. */
gboolean nim_row_shape_is_in_trays (const NimRowShape *self);
/* Draws the matches. Those of @lifted, if given, are raised, and if it takes none the row opens
 * there. */
void nim_row_shape_stand_matches (const NimRowShape *self, const NimPen *pen, const NimCut *lifted);

/* The cell of a loose match, or of the trace of one. */
NimBox nim_row_shape_get_cell (const NimRowShape *self, guint64 index);
NimBox nim_row_shape_get_pack (const NimRowShape *self);
NimBox nim_row_shape_get_tray (const NimRowShape *self, guint column);
/* The box around what @cut takes on @line. Its width is 0 if it takes nothing there. */
NimBox nim_row_shape_get_cut (const NimRowShape *self, const NimCut *cut, guint line);
/* The same, on the first line on which it takes something. */
NimBox nim_row_shape_get_first_cut (const NimRowShape *self, const NimCut *cut);
/* A box of no width where @cut is: after its kept matches, or that far through the pack. */
NimBox nim_row_shape_get_gap (const NimRowShape *self, const NimCut *cut);
/* The row's own share of its line, and the box around its name. */
NimBox nim_row_shape_get_area (const NimRowShape *self);
NimBox nim_row_shape_get_name (const NimRowShape *self);
/* Where the last line of its matches and traces ends. */
double nim_row_shape_get_end (const NimRowShape *self);

NimHit nim_row_shape_hit (const NimRowShape *self, double x, double y, guint64 *index);
