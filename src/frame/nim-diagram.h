/* A figure that stands beside the matches of a frame, as data. Whoever makes it fills it in; once
 * it is in a frame it does not change. */

#pragma once

#include <glib.h>

typedef enum {
  NIM_DIAGRAM_SHEET, /* A few lines of words and numbers, in columns. */
  NIM_DIAGRAM_GRID,  /* A square for each pair of sizes of two rows. */
} NimDiagramKind;

/* The sizes of the first row and of the second. */
typedef struct {
  guint x;
  guint y;
} NimSquare;

typedef struct {
  NimDiagramKind kind;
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
} NimDiagram;

/* @names ends in NULL, and has one for each line. */
NimDiagram *nim_diagram_new_sheet (const char *const *names);
NimDiagram *nim_diagram_new_grid (guint first_row, guint side);
NimDiagram *nim_diagram_ref (NimDiagram *self);
void nim_diagram_unref (NimDiagram *self);

/* Copies one of @texts for each line. */
void nim_diagram_add_column (NimDiagram *self, const char *const *texts, gboolean lit);
const char *nim_diagram_get_text (const NimDiagram *self, guint column, guint line);
/* Where columns of @widths do not fit in @room, some give way to a gap of @gap_width: as many as
 * this returns, from column NIM_FIRST_HIDDEN_COLUMN on. The last always stays. */
guint nim_diagram_count_hidden (const NimDiagram *self, const double *widths, double gap_width,
                                double room);
#define NIM_FIRST_HIDDEN_COLUMN 2U

/* Whether @squares, which are a grid's, hold the one at @x and @y. */
gboolean nim_squares_contain (const GArray *squares, guint x, guint y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimDiagram, nim_diagram_unref)
