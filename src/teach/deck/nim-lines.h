/* Splits the text of a deck into lines, and takes off what a spreadsheet puts around them. The
 * notation itself passes over quotes and separators, so only titles, notes and "@" lines need that.
 */

#pragma once

#include <glib.h>

typedef struct {
  const char *next;
  guint n_read;
  gboolean padded; /* Every line has as many cells as the others. */
  gboolean
      verbatim; /* The reader may set this, once it knows that no spreadsheet saved the text. */

  /* The current line. */
  guint number;
  char mark;        /* '#', '>' or '@'; or 0. */
  char *text;       /* Trimmed, and without the mark. It has several lines if its cell had. */
  gboolean dressed; /* It had quotes or empty cells. */
} NimLines;

/* @text must be valid UTF-8, and outlive @self. */
void nim_lines_init (NimLines *self, const char *text);
/* Goes to the next line that is not blank. */
gboolean nim_lines_next (NimLines *self);
void nim_lines_clear (NimLines *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NimLines, nim_lines_clear)
