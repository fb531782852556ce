/* Cells in lines and columns, with their headings: a strip of values, a game's options, the grid
 * that a lesson asks to have filled in. A grid owns its strings. */

#pragma once

#include "frame/nim-cell.h"

#define NIM_NO_CELL G_MAXUINT
#define NIM_MAX_GRID_COLUMNS 96U
/* A picture writes a longer size by its distance from the row's own, as in "n−2". */
#define NIM_LONGEST_SIZE_IN_FULL 9999

typedef enum {
  NIM_GRID_STRIP,  /* One line, with a column for each of some sizes of a row. */
  NIM_GRID_SHEET,  /* A few lines of words and numbers. Columns that do not fit are left out. */
  NIM_GRID_SQUARE, /* Square cells, with the first line at the top. */
  NIM_GRID_PLANE,  /* The same, for two rows' sizes. It stands beside the rows. */
} NimGridKind;

typedef struct {
  NimGridKind kind;
  guint n_lines;
  guint n_columns;
  NimCell *cells; /* Line by line. */
  guint selected; /* The index of the cell that the words are about, or NIM_NO_CELL. */

  char **line_headings;
  char **column_headings;
  char *corner;  /* What the headings are, such as "matches". */
  char *caption; /* May be NULL. */

  gboolean of_outcomes; /* The cells say who wins, and hold no values. */

  /* Of a strip. */
  guint64 *sizes;      /* One for each column. They rise, perhaps with gaps. */
  NimPeriod period;    /* All zero when none is proved. */
  gboolean is_subject; /* It matters as much as the matches, and gets as much room. */

  /* Of a plane: the names of the rows whose sizes count its lines and its columns. */
  char *line_axis;
  char *column_axis;
} NimGrid;

/* The cells are blank, and each heading is its own index until it is set. */
NimGrid *nim_grid_new (NimGridKind kind, guint n_lines, guint n_columns, const char *corner);
/* Its sizes count up from 0 until they are set. */
NimGrid *nim_grid_new_strip (guint n_columns, const char *line_heading);
NimGrid *nim_grid_new_plane (guint side, const char *line_axis, const char *column_axis);
NimGrid *nim_grid_copy (const NimGrid *self);
void nim_grid_free (NimGrid *self);
/* Whether they show the same cells, marked in the same way, under the same words. */
gboolean nim_grid_equal (const NimGrid *a, const NimGrid *b);

NimCell *nim_grid_get_cell (const NimGrid *self, guint line, guint column);
void nim_grid_set_line_heading (NimGrid *self, guint line, const char *heading);
void nim_grid_set_column_heading (NimGrid *self, guint column, const char *heading);

/* Whether a strip passes over some sizes just before @column. */
gboolean nim_grid_has_gap_before (const NimGrid *self, guint column);
/* Where a sheet's columns of @widths do not fit in @room, some give way to a gap of @gap_width: as
 * many as this returns, from the second on. The last always stays. */
guint nim_grid_count_hidden (const NimGrid *self, const double *widths, double gap_width,
                             double room);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimGrid, nim_grid_free)
