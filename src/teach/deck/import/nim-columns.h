/* What the columns of a spreadsheet hold, by its header. help/C/deck-files.page lists the names. */

#pragma once

#include "teach/deck/import/nim-csv.h"

typedef enum {
  NIM_COLUMN_LEFT_OUT,
  NIM_COLUMN_ROW, /* The size of one row. */
  NIM_COLUMN_POSITION,
  NIM_COLUMN_RULE,
  NIM_COLUMN_MISERE,
  NIM_COLUMN_TITLE,
  NIM_COLUMN_NOTE,
} NimColumn;

typedef struct {
  NimColumn *kinds;
  GStrv names;
  guint *order; /* The columns in the order in which they are read. */
  guint length;
  gboolean is_unclear; /* Both rows and a position are named, or two positions. */
} NimColumns;

/* NULL unless the current row of @csv names where the positions are. */
NimColumns *nim_columns_new (const NimCsv *csv);
void nim_columns_free (NimColumns *self);

/* The position in the current row of @csv, in the notation. */
char *nim_columns_dup_position (const NimColumns *self, const NimCsv *csv, GError **error);
/* Whether the cell for one row is empty there, although a later row has a size. */
gboolean nim_columns_skip_a_row (const NimColumns *self, const NimCsv *csv);
/* A sentence that names the columns that are left out; or NULL if there are none. */
char *nim_columns_dup_remark (const NimColumns *self);
/* Whether @text is one of @words, whatever its letter case, accents and spacing. Each of @words has
 * a space on both sides. */
gboolean nim_columns_match (const char *text, const char *words);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimColumns, nim_columns_free)
