/* An X-ray of a game with sites: the rows of matches that it hides, each tied to its piece, and the
 * values that are written on its sites. Whoever makes one fills it in; once its frame is shared,
 * it does not change. */

#pragma once

#include "frame/nim-frame.h"

typedef enum {
  NIM_TIE_ROW,   /* It is a row of matches in the real position too. */
  NIM_TIE_PIECE, /* It stands for the piece on @site. */
  NIM_TIE_GAP,   /* It stands for the empty squares between @other and @site. */
  NIM_TIE_BOARD, /* It stands for the whole board. */
} NimTieKind;

/* What one row of the hidden frame stands for in the real position. */
typedef struct {
  NimTieKind kind;
  guint part;
  guint row;
  guint site;
  guint other; /* The site to the left of a gap; NIM_NO_SITE at the edge of the board. */
} NimTie;

typedef struct {
  guint part;
  guint site;
  guint64 value;
  gboolean in_focus; /* The words are about it. */
} NimSiteValue;

struct NimXray {
  /* The same game with no sites, and with the table, bundles and marks of its rows. It is drawn
   * below the boards, in place of the real position's rows. NULL while only values are shown. */
  NimFrame *hidden;
  GArray *ties;   /* A NimTie for each row of @hidden. */
  GArray *values; /* NimSiteValue */
};

/* Gives @frame a new X-ray, which the frame owns. Shares @hidden and @ties, which may both be NULL.
 */
NimXray *nim_xray_attach (NimFrame *frame, NimFrame *hidden, GArray *ties);
/* Gives @frame the X-ray of @other, which has one and shows the same position. */
void nim_xray_share (NimFrame *frame, const NimFrame *other);

/* The frame whose rows and table are on show: the hidden one, or else @frame itself. */
const NimFrame *nim_xray_get_rows (const NimFrame *frame);
/* What stands for @row of those on a board, such as "coin 5"; or NULL for a real row. */
char *nim_xray_dup_name (const NimFrame *frame, guint row);
