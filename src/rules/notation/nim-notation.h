/* Reads a position as people write it. nim_position_to_string() writes the canonical form. */

#pragma once

#include "game/nim-position.h"

#define NIM_MAX_INPUT ((gsize) 32 * 1024 * 1024)
#define NIM_MAX_NESTING 32U

/* How a text is to be read, and what was found in reading it. */
typedef struct {
  guint max_rows;
  /* The text comes from a stored file of version 1. There "treblecross" counts matches and not
   * cells, and a condition may be any formula. */
  gboolean is_version_1;

  NimSpan where;       /* After a failure, the place to mend. */
  guint extra_matches; /* How many more some rows have than the sizes that were written. */
} NimReading;

NimPosition *nim_notation_read (const char *text, NimReading *reading, GError **error);
/* Why the position differs from what was written, as a sentence for its reader; or NULL. */
const char *nim_reading_get_remark (const NimReading *self);

/* Text that means today what @text meant in a stored file of version 1. */
char *nim_notation_upgrade (const char *text);

/* The same as nim_notation_read(), for a caller with no remark to show. Refuses a position of more
 * than @max_rows. On failure @where, if given, is the place to mend. */
NimPosition *nim_notation_parse (const char *text, guint max_rows, NimSpan *where, GError **error);
