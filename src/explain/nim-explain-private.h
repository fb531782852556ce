/* The chapters of an explanation. Each appends its steps. */

#pragma once

#include "explain/nim-explain.h"
#include "solver/nim-options.h"

/* A step names up to this many options of a row. */
#define NIM_MAX_OPTIONS_NAMED 6

typedef struct {
  NimSolver *solver;
  const NimAnalysis *analysis;
  NimPosition *position; /* That of the analysis. */
  GPtrArray *steps;
} NimExplainer;

/* The value of each row that is not Nim. */
void nim_explain_values (NimExplainer *self);
/* The value of @part from options that are not single rows. Takes @frame, which holds it. */
void nim_explain_options (NimExplainer *self, const NimPart *part, NimFrame *frame);
/* The step that gives the value which @frame holds for @part. Takes @text and @frame. */
void nim_explain_add_value (NimExplainer *self, const NimPart *part, char *text, NimFrame *frame);
/* Everything, where the theory of one game decides. */
void nim_explain_theory (NimExplainer *self);
/* Everything, where only a search decides. */
void nim_explain_search (NimExplainer *self);
/* Bundles, digits, columns and the nim-sum. */
void nim_explain_columns (NimExplainer *self);
/* From the nim-sum to the winning moves, or to why there is none. */
void nim_explain_targets (NimExplainer *self);
/* The same for a single row, whose value has no others to be added to. */
void nim_explain_lone_value (NimExplainer *self);
/* Nim in which the last match loses. */
void nim_explain_misere (NimExplainer *self);

/* The value of a row of @size by itself, or NIM_NO_VALUE. In misère play it is 0 if the player to
 * move loses, and otherwise 1. */
guint64 nim_explain_evaluate (NimExplainer *self, NimRule *rule, guint64 size);
/* All zero unless a little work proves one. */
NimPeriod nim_explain_find_period (NimExplainer *self, const NimRule *rule);
/* A strip of the first @length sizes, then the @options of the row @part, and then that row itself.
 * @lights_options marks the options if they are all there. Without it, @options may be NULL.
 */
NimGrid *nim_explain_new_strip (NimExplainer *self, const NimPart *part, const NimOptions *options,
                                gboolean lights_options, guint length);
/* @size as a heading: in full, or if it is long, by its distance from @whole, as in "n−2". */
char *nim_explain_dup_size (guint64 size, guint64 whole);
/* The position with every column paired off. */
NimFrame *nim_explain_new_table_frame (const NimAnalysis *analysis);
/* Lights the winning moves on @frame, which it takes, and says what they are. */
NimStep *nim_explain_new_moves_step (const NimAnalysis *analysis, NimFrame *frame);
/* Appends that step, and more for the moves that one picture cannot tell apart. Takes @frame. */
void nim_explain_moves (NimExplainer *self, NimFrame *frame);
