/* One line of a deck, whether it comes from the deck's own text or from a row of a spreadsheet. */

#pragma once

#include <glib.h>

typedef struct {
  guint number;
  char mark;       /* '#', '>' or '@'; or 0 for a position. */
  char *text;      /* Trimmed, and without the mark. It has several lines if its cell had. */
  GError *problem; /* Why a row of a spreadsheet gives no position. @text is then the whole row. */
} NimLine;

/* Called for each line that is not blank, which it borrows. FALSE ends the reading with @error. */
typedef gboolean (*NimLineFunc) (const NimLine *line, gpointer user_data, GError **error);

/* Takes the mark and the spaces off @text, which is valid UTF-8. FALSE if it holds nothing but
 * empty cells. */
gboolean nim_line_init (NimLine *self, guint number, const char *text);
void nim_line_clear (NimLine *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NimLine, nim_line_clear)

gboolean nim_line_for_each (const char *text, NimLineFunc func, gpointer user_data, GError **error);

/* The length of the line end at @text, whichever system wrote it; or 0 if there is none. */
gsize nim_line_measure_end (const char *text);
const char *nim_line_skip_spaces (const char *text);
/* The length of @text up to its first space, of whatever kind. */
gsize nim_line_measure_word (const char *text);
/* @text trimmed, and with a space for each end of a line. */
char *nim_line_dup_single (const char *text);

/* Whether @text is words about the positions, such as "Homework 2", and not a position with a slip
 * in it, such as "misre 1 3 5". */
gboolean nim_line_is_heading (const char *text);
/* A sentence that tells the user of a heading. */
char *nim_line_dup_heading_remark (guint number, const char *text);
