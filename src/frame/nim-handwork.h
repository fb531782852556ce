/* Bundles in a person's hands: which are tied, which have been paired, and which is picked up. A
 * frame that has this can be tapped in every row and column.
 *
 * A bundle is named by its row and its size. Sizes are powers of two, so a number is also a set of
 * them. */

#pragma once

#include "frame/nim-frame.h"

#define NIM_MAX_HANDLED_ROWS 5U
#define NIM_MAX_HANDLED_COLUMNS 4U

/* What a tap does. */
typedef enum {
  NIM_HANDWORK_TYING,    /* Ties loose matches into a bundle, or unties it. */
  NIM_HANDWORK_PAIRING,  /* Picks a bundle up, or gives it to the one that is picked up. */
  NIM_HANDWORK_UNTYING,  /* As in tying, but loose matches stay where their bundle stood. */
  NIM_HANDWORK_FLIPPING, /* Flips a digit, and so resizes the row. */
} NimHandworkKind;

struct NimHandwork {
  NimHandworkKind kind;
  guint fixed_rows; /* Those that no tap changes, as bits. */
  /* For each row, sets of bundles. */
  guint64 tied[NIM_MAX_HANDLED_ROWS];
  guint64 picked[NIM_MAX_HANDLED_ROWS]; /* At most one in all. */
  guint64 lit[NIM_MAX_HANDLED_ROWS];    /* Those that the words are about. */
  guint64 wrong[NIM_MAX_HANDLED_ROWS];
  /* The bundles that the rows a and b have paired with each other, at [a][b] and at [b][a]. */
  guint64 pairs[NIM_MAX_HANDLED_ROWS][NIM_MAX_HANDLED_ROWS];
};

/* The bundles of @row that have been given a partner. */
guint64 nim_handwork_get_paired (const NimHandwork *self, guint row);

/* The rest are for a frame that has handwork. */

guint64 nim_handwork_count_loose (const NimFrame *frame, guint row);
/* Whether the place for @size in @row is there to be tapped, and so is drawn even if empty. */
gboolean nim_handwork_offers (const NimFrame *frame, guint row, guint64 size);
/* What a screen reader calls the place of the bundle of @size in @row. */
char *nim_handwork_dup_name (const NimFrame *frame, guint row, guint64 size);
