/* A figure that stands beside the matches of a frame, as data. Whoever makes it fills it in; once
 * it is in a frame it does not change. */

#pragma once

#include <glib.h>

typedef enum {
  NIM_FIGURE_SHEET, /* A few lines of words and numbers, in columns. */
  NIM_FIGURE_GRID,  /* A square for each pair of sizes of two rows. */
} NimFigureKind;

/* The sizes of the first row and of the second. */
typedef struct {
  guint x;
  guint y;
} NimSquare;

typedef struct {
  NimFigureKind kind;
  char *caption; /* May be NULL. */

  /* A sheet's first column names its lines, and its first line heads its columns. */
  guint n_lines;
  GPtrArray *texts; /* Column by column. */
  GArray *lit;      /* A gboolean for each column: whether the words are about it. */

  guint first_row; /* Of the two. */
  guint side;      /* Sizes run from 0 to one less than this. */
  GArray *lost;    /* NimSquare */
  GArray *targets; /* NimSquare that one move reaches from the current one. */
  gboolean has_current;
  NimSquare current;
} NimFigure;

/* @names ends in NULL, and has one for each line. */
NimFigure *nim_figure_new_sheet (const char *const *names);
NimFigure *nim_figure_new_grid (guint first_row, guint side);
NimFigure *nim_figure_ref (NimFigure *self);
void nim_figure_unref (NimFigure *self);

/* Copies one of @texts for each line. */
void nim_figure_add_column (NimFigure *self, const char *const *texts, gboolean lit);
const char *nim_figure_get_text (const NimFigure *self, guint column, guint line);
/* Where columns of @widths do not fit in @room, some give way to a gap of @gap_width: as many as
 * this returns, from column NIM_FIRST_HIDDEN_COLUMN on. The last always stays. */
guint nim_figure_count_hidden (const NimFigure *self, const double *widths, double gap_width,
                               double room);
#define NIM_FIRST_HIDDEN_COLUMN 2U

/* Whether @squares, which are a grid's, hold the one at @x and @y. */
gboolean nim_squares_contain (const GArray *squares, guint x, guint y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimFigure, nim_figure_unref)
