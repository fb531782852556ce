/* Where the matches of one row stand, counted from the row's top left corner.
 *
 * They stand loose, on one line or wrapped; or packed, with only the last few loose, when the row
 * is too long to draw; or in bundles. However long the row, only a few hundred are ever placed. */

#pragma once

#include "draw/nim-layout.h"

typedef struct {
  const NimLayout *layout;
  const NimFrame *frame;
  guint row;
  guint64 size;
  guint64 packed; /* How many of the first matches are in the pack; 0 if there is none. */
  guint slots;    /* Places for loose matches and for the traces of taken ones. */
  guint first_slot;
  guint lines;
  double indent;
  gboolean in_one_picture; /* With the other rows, so words that span several are left for later. */
} NimRowShape;

typedef struct {
  guint64 index; /* In the row, so that a match can be followed from one frame to the next. */
  double x;      /* Its middle. */
  double y;
  double height;
  double opacity;
  gboolean stand_in; /* It stands for the row's value, and is not one of its matches. */
} NimSpot;

typedef enum {
  NIM_HIT_NOTHING,
  NIM_HIT_MATCH,
  NIM_HIT_PACK,
} NimHit;

/* Borrows @layout and @frame. */
NimRowShape nim_row_shape_get (const NimLayout *layout, const NimFrame *frame, guint row);

/* Whether the row's matches stand in trays. */
gboolean nim_row_shape_is_in_trays (const NimRowShape *self);
/* A NimSpot for each match that is drawn, by rising index. Those of @lifted, if given, are raised,
 * and if it takes none the row opens there. */
GArray *nim_row_shape_place (const NimRowShape *self, const NimCut *lifted);

/* The cell of a loose match, or of the trace of one. */
NimBox nim_row_shape_get_cell (const NimRowShape *self, guint64 index);
NimBox nim_row_shape_get_pack (const NimRowShape *self);
NimBox nim_row_shape_get_tray (const NimRowShape *self, guint column);
/* The box around what @cut takes on @line. Its width is 0 if it takes nothing there. */
NimBox nim_row_shape_get_cut (const NimRowShape *self, const NimCut *cut, guint line);
/* A box of no width where @cut is: after its kept matches, or that far through the pack. */
NimBox nim_row_shape_get_gap (const NimRowShape *self, const NimCut *cut);
/* Where the row's label may start. */
double nim_row_shape_get_end (const NimRowShape *self);

NimHit nim_row_shape_hit (const NimRowShape *self, double x, double y, guint64 *index);
