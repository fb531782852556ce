#pragma once

#include "draw/nim-layout.h"

/* One try at a layout, which may be larger than its space. */
typedef struct {
  NimSpace space;
  NimSqueeze squeeze;
  guint64 hidden;
} NimFit;

NimLayout nim_layout_share_space (const NimFrame *frame, NimFit fit, const NimPen *pen);

/* Places a row's name, count and rule. */
void nim_layout_set_labels (NimLayout *self, const NimFrame *frame, const NimSpace *space,
                            const NimPen *pen, double lane_width);
/* The room to keep for labels after the longest row. */
double nim_layout_measure_notes (const NimLayout *self, const NimFrame *frame,
                                 const NimSpace *space, const NimPen *pen, double lane_width);

/* The columns to leave out of a table that has only @n_cells, which is at least 5. */
guint64 nim_choose_hidden_columns (const NimFrame *frame, guint n_cells);
