/* What a lesson puts on the board: the attributes position, beside, show, focus, and either move
 * or winning-move, which is checked. */

#pragma once

#include "learn/nim-xml.h"
#include "solver/nim-solver.h"

/* Lessons are solved as they are played, so their positions are small. */
#define NIM_MAX_LESSON_ROWS 8U
#define NIM_MAX_LESSON_MATCHES 63U

typedef enum {
  NIM_SHOW_MATCHES,
  NIM_SHOW_BUNDLES,
  NIM_SHOW_PAIRS,  /* Bundles, paired off. */
  NIM_SHOW_BINARY, /* Bundles, with their digits. */
  NIM_SHOW_VALUES,
  NIM_SHOW_DIGITS,       /* Loose matches, with their digits. */
  NIM_SHOW_SUM,          /* The same, with the nim-sum. */
  NIM_SHOW_ILLUSTRATION, /* What a game's own theory reads the outcome from. */
  NIM_SHOW_GRAPH,        /* Every position from here on, each marked as a trap or a win. */
  NIM_SHOW_VALUE_GRAPH,  /* The same, with their values. */
  NIM_SHOW_STRIP,        /* The values of the first row's sizes, with an arc for each move. */
  NIM_SHOW_HIDDEN,       /* The rows that coins or tokens hide. */
  NIM_SHOW_BOXES,        /* Loose matches, with a box round each bundle. */
} NimShow;

typedef struct {
  NimPosition *position; /* May be NULL. */
  guint split;
  NimShow show;
  NimMove *move; /* To light; may be NULL. */
  gboolean move_wins;
  guint focus; /* Rows to tint, as bits. */
} NimFrameSpec;

gboolean nim_frame_spec_read (NimFrameSpec *self, NimXml *element, GError **error);
void nim_frame_spec_clear (NimFrameSpec *self);

NimFrame *nim_frame_spec_to_frame (const NimFrameSpec *self);
/* Adds to @frame what @show asks for. */
void nim_frame_spec_show (NimFrame *frame, NimShow show);
