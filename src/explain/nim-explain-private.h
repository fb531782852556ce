/* The ways to explain a position, and the chapters that they share. */

#pragma once

#include "explain/nim-explain.h"
#include "solver/nim-options.h"

/* A step names up to this many options of a row. */
#define NIM_MAX_OPTIONS_NAMED 6

typedef struct NimApproach NimApproach;

typedef struct {
  NimSolver *solver;
  const NimAnalysis *analysis;
  NimPosition *position; /* That of the analysis. */
  GPtrArray *steps;      /* NULL while only a hint or a picture is wanted. */
  const NimApproach *approach;

  /* The last period that was looked for, since looking is dear. */
  const NimRule *period_rule;
  NimPeriod period;
} NimExplainer;

/* One way to explain who wins. The explanation, the hints and the reply to a move that is tried
 * all take the first approach that fits, so they share their words and pictures. */
struct NimApproach {
  /* It is asked only where the outcome is known and a move can be made. */
  gboolean (*fits) (NimExplainer *self);
  /* What to try to leave, in one sentence and one picture. This is also the first hint. */
  NimStep *(*new_aim) (NimExplainer *self);
  /* Appends the steps that follow the aim. */
  void (*explain) (NimExplainer *self);
  /* The second hint, for a position that can be won. Its picture is laid out like the aim's, but
   * may have more of a table. May be NULL. */
  NimStep *(*new_clue) (NimExplainer *self);
  /* Shows whether @frame, which is the position or one a move later, is a trap. May be NULL. */
  void (*illustrate) (NimExplainer *self, NimFrame *frame);
};

extern const NimApproach nim_approach_patterns;  /* One board of sites that hides no rows. */
extern const NimApproach nim_approach_disguise;  /* Any other position with such a board. */
extern const NimApproach nim_approach_whole_row; /* One row that can be taken at once. */
extern const NimApproach nim_approach_two_rows;  /* Two Nim rows. */
extern const NimApproach nim_approach_twins;     /* Only for hints, and with a twinning move. */
extern const NimApproach nim_approach_mirror;    /* One row that can be split into equal halves. */
extern const NimApproach nim_approach_groups;    /* One row, as in the game of 21. */
extern const NimApproach nim_approach_traps;     /* Any other single row that does not split. */
extern const NimApproach nim_approach_singles;   /* Single matches, and misère endgames. */
extern const NimApproach nim_approach_theory;    /* One game that has a theory of its own. */
extern const NimApproach nim_approach_value;     /* Any other single game. */
extern const NimApproach nim_approach_sum;       /* Several games, by their nim-sum. */
extern const NimApproach nim_approach_search;

/* Its approach is NULL where the game is over or the outcome is unknown. */
NimExplainer nim_explain_start (NimSolver *solver, const NimAnalysis *analysis);

/* For approaches. Each takes the strings, frames and steps that it is given. */

/* The first step. Its picture is @frame, or else the approach's illustration. */
NimStep *nim_explain_new_aim (NimExplainer *self, char *title, char *text, NimFrame *frame);
/* The position with the approach's illustration. */
NimFrame *nim_explain_new_picture (NimExplainer *self);
/* Appends @reason, with the sentence that says who wins. */
void nim_explain_add_verdict (NimExplainer *self, const char *id, NimStep *reason);
/* Lights the winning moves on @frame, and shows the trap that one of them leaves; or, in a trap,
 * offers to try a move. @restoring says why every move from a trap can be answered. */
void nim_explain_ending (NimExplainer *self, NimFrame *frame, const char *restoring);
/* The verdict and that ending, for a position that a search has decided. */
void nim_explain_search_ending (NimExplainer *self);
/* The winning move that the words follow, or NULL if there is none. */
const NimMove *nim_explain_choose_move (const NimAnalysis *analysis);
/* Lights the winning moves on @frame, and says what they are. */
NimStep *nim_explain_new_moves_step (const NimAnalysis *analysis, NimFrame *frame);
/* Appends that step, and more for the moves that one picture cannot tell apart. */
void nim_explain_moves (NimExplainer *self, NimFrame *frame);
/* Whether @move leaves its row in two equal pieces. */
gboolean nim_explain_is_halving (const NimMove *move, const NimPosition *position);
/* In Nim that has two equal rows, the move that gives every other row a twin too; or NULL. */
NimMove *nim_explain_dup_twinning_move (const NimPosition *position);

/* Values. */

/* The value of each row that is not Nim and has a move. */
void nim_explain_values (NimExplainer *self);
/* Whether the value of @part comes from its options, and not from its theory. */
gboolean nim_explain_needs_mex (NimExplainer *self, const NimPart *part);
/* The value of @part from options that are not single rows. Takes @frame, which holds it. */
void nim_explain_options (NimExplainer *self, const NimPart *part, NimFrame *frame);
/* The step that gives the value which @frame holds for @part. Takes @text and @frame. */
void nim_explain_add_value (NimExplainer *self, const NimPart *part, char *text, NimFrame *frame);
/* The position with the values of the Nim rows, and of its first @n_parts parts. */
NimFrame *nim_explain_new_values_frame (NimExplainer *self, guint n_parts);
/* Adds to @frame its own position's values, if they are known. */
void nim_explain_show_values (NimExplainer *self, NimFrame *frame);

/* The nim-sum. */

/* Bundles, digits, columns and the nim-sum. */
void nim_explain_columns (NimExplainer *self);
/* The same sum as a textbook writes it. */
void nim_explain_textbook (NimExplainer *self);
/* From the nim-sum to the winning moves, or to why there is none. */
void nim_explain_targets (NimExplainer *self);
/* The position with every column paired off. */
NimFrame *nim_explain_new_table_frame (const NimAnalysis *analysis);
/* Adds that table to @frame, for its own position, if the values are known. */
void nim_explain_show_sum (NimExplainer *self, NimFrame *frame);

/* Misère play. */

/* Why the values can be used. */
void nim_explain_misere_opening (NimExplainer *self);
/* How the plan changes near the end, for a position that is not there yet. */
NimStep *nim_explain_new_endgame_step (NimExplainer *self);
/* Whether at most one value is above 1, in misère play that goes by values. */
gboolean nim_explain_is_endgame (const NimAnalysis *analysis);
/* Whether every part that has a move is a Nim row. */
gboolean nim_explain_has_only_nim (const NimPosition *position);
/* Numbers the rows that have the value 1, or in plain Nim a single match. */
void nim_explain_count_singles (NimFrame *frame);

/* Strips. */

/* The value of a row of @size by itself, in normal play, or NIM_NO_VALUE. */
guint64 nim_explain_evaluate (NimExplainer *self, NimRule *rule, guint64 size);
/* Who wins a row of @size by itself. */
NimOutcome nim_explain_judge (NimExplainer *self, NimRule *rule, guint64 size);
/* All zero unless a little work proves one. */
NimPeriod nim_explain_find_period (NimExplainer *self, const NimRule *rule);
/* Such as "Proved to repeat every 3". */
char *nim_explain_dup_period_caption (NimPeriod period);
/* Why a period of @rule, once it is proved, goes on for ever. */
const char *nim_explain_why_it_repeats (NimRule *rule);
/* A strip of values or else @of_outcomes: the first sizes, then the @options of the row @part, if
 * any are given, and then that row itself. */
NimGrid *nim_explain_new_strip (NimExplainer *self, const NimPart *part, const NimOptions *options,
                                gboolean of_outcomes);
/* Draws an arrow to each of @options. */
void nim_explain_light_options (NimGrid *strip, const NimOptions *options);
/* @size as a heading: in full, or if it is long, by its distance from @whole, as in "n−2". */
char *nim_explain_dup_size (guint64 size, guint64 whole);
