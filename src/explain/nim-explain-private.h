/* The chapters of an explanation. Each appends its steps. */

#pragma once

#include "explain/nim-explain.h"
#include "solver/nim-options.h"

/* Frames carry a mark for every row only in positions that a board can show. */
#define NIM_MAX_MARKED_ROWS NIM_MAX_ROWS_ON_BOARD

typedef struct {
  NimSolver *solver;
  const NimAnalysis *analysis;
  GPtrArray *steps;
} NimExplainer;

/* The value of each row that is not Nim. */
void nim_explain_values (NimExplainer *self);
/* The value of part @index from options that are not single rows. Takes @frame, which holds it. */
void nim_explain_options (NimExplainer *self, guint index, NimFrame *frame);
/* Everything, where the theory of one game decides. */
void nim_explain_theory (NimExplainer *self);
/* Who wins at each size of the row, in a misère position where only one row has a move. */
void nim_explain_sizes (NimExplainer *self);
/* Bundles, digits, columns and the nim-sum. */
void nim_explain_columns (NimExplainer *self);
/* From the nim-sum to the winning moves, or to why there is none. */
void nim_explain_targets (NimExplainer *self);
/* The same for a single row, whose value has no others to be added to. */
void nim_explain_lone_value (NimExplainer *self);
/* Nim in which the last match loses. */
void nim_explain_misere (NimExplainer *self);

/* @size as a heading: in full, or if it is long, by its distance from @whole, as in "n−2". */
char *nim_explain_dup_size (guint64 size, guint64 whole);
/* The position with every column paired off. */
NimFrame *nim_explain_new_table_frame (const NimAnalysis *analysis);
/* Lights the winning moves on @frame, which it takes, and says what they are. */
NimStep *nim_explain_new_moves_step (const NimAnalysis *analysis, NimFrame *frame);
/* Appends that step, and more for the moves that one picture cannot tell apart. Takes @frame. */
void nim_explain_moves (NimExplainer *self, NimFrame *frame);
