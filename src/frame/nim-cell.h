/* One cell of a grid or a chart, as data. It says what the cell means and never how it looks, so a
 * trap is the same round spot in an explanation, in a lesson and in Explore. */

#pragma once

#include "game/nim-rule.h"

/* Hues are numbered from 0 to one less than this. */
#define NIM_N_HUES 987

typedef enum {
  NIM_CELL_BLANK, /* It holds nothing, and nothing is asked of it. */
  NIM_CELL_OPEN,  /* It waits for an answer. */
  NIM_CELL_FILLED,
} NimCellState;

typedef enum {
  NIM_CELL_NEUTRAL,
  NIM_CELL_LOSING,  /* A trap. */
  NIM_CELL_VALUE,   /* A value other than 0. */
  NIM_CELL_NOTABLE, /* It belongs to the pattern that the words are about. */
} NimCellMeaning;

typedef struct {
  NimCellState state;
  NimCellMeaning meaning;
  guint hue;        /* Of a value. Cells that share one are alike. */
  gboolean related; /* It bears on the selected cell, usually by being one move away. */
  gboolean target;  /* A winning move leads there from the selected cell. */
  char *text;       /* May be NULL, as may @name. */
  char *name;       /* What it stands for, to be read aloud. */
  const char *word; /* What to read aloud in place of a letter; may be NULL. */
} NimCell;

/* A cell for the @value of a row of @size, without its text. Where @period, which may be NULL, has
 * a saltus, sizes a period apart share a hue although their values rise. */
NimCell nim_cell_for_value (guint64 value, guint64 size, const NimPeriod *period);

/* These fill a cell that has no text yet. */
void nim_cell_fill (NimCell *self, const char *text, NimCellMeaning meaning);
void nim_cell_fill_value (NimCell *self, guint64 value);
/* With T for a trap, or W for a win. */
void nim_cell_fill_outcome (NimCell *self, gboolean losing);

/* What the cell holds, to be read aloud; may be NULL. */
const char *nim_cell_get_spoken (const NimCell *self);
