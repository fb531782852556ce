#pragma once

#include "draw/nim-layout.h"

/* The least pitch of matches, as a share of the size of the tags under them. */
#define NIM_TAG_PITCH 0.7

/* One try at a layout, which may be larger than its space. */
typedef struct {
  NimSpace space;
  NimSqueeze squeeze;
  guint64 hidden;
  gboolean keeps_gaps;
} NimFit;

NimLayout nim_layout_share_space (const NimFrame *frame, NimFit fit, const NimPen *pen);

static inline gboolean
nim_layout_is_cramped (const NimLayout *self)
{
  return self->squeeze >= NIM_SQUEEZE_AIR;
}

/* In nim-layout-places.c. The height of the rules that are written over @row and the rows above. */
double nim_layout_measure_captions (const NimLayout *self, guint row);

/* In nim-layout-matches.c. Each sizes its things for @width, and returns the width that they take.
 * Trays that do not fit take none. */
double nim_layout_set_matches (NimLayout *self, const NimFrame *frame, const NimPen *pen,
                               double width);
double nim_layout_set_trays (NimLayout *self, const NimFrame *frame, double width);
double nim_layout_set_terraces (NimLayout *self, double width);

/* In nim-layout-words.c. */
gboolean nim_layout_writes_rules (const NimFrame *frame, const NimSpace *space);
/* Places a row's name, count and rule. */
void nim_layout_set_labels (NimLayout *self, const NimFrame *frame, const NimSpace *space,
                            const NimPen *pen, double lane_width);
/* The room to keep for labels after the longest row. */
double nim_layout_measure_notes (const NimLayout *self, const NimFrame *frame,
                                 const NimSpace *space, const NimPen *pen, double lane_width);

/* In nim-layout-fit.c. The columns to leave out of a table that has only @n_cells, which is at
 * least 5. */
guint64 nim_choose_hidden_columns (const NimFrame *frame, guint n_cells);
