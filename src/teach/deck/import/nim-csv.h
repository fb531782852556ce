/* Cuts the text of a spreadsheet into rows and cells, which may be quoted. */

#pragma once

#include <glib.h>

typedef struct {
  const char *next;
  char separator; /* A space stands for any run of spaces. */
  guint n_lines;

  /* The current row. */
  guint line;
  char *text;       /* As it stands in the file, but on one line. */
  GPtrArray *cells; /* Unquoted and trimmed, without the empty ones at the end. */
  guint n_places;   /* How many cells it has, with those. */
  gboolean has_quotes;
} NimCsv;

/* @text is valid UTF-8, and outlives @self. */
void nim_csv_init (NimCsv *self, const char *text, char separator);
/* Goes to the next row that holds anything. */
gboolean nim_csv_next (NimCsv *self);
/* A cell of the current row, which is "" past its end. */
const char *nim_csv_get (const NimCsv *self, guint column);
/* The first column of the current row that holds anything. */
guint nim_csv_find_first_cell (const NimCsv *self);
void nim_csv_clear (NimCsv *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NimCsv, nim_csv_clear)
