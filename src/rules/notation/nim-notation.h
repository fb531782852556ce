/* Reads a position as people write it. nim_position_to_string() writes the canonical form. */

#pragma once

#include "game/nim-position.h"

#define NIM_MAX_INPUT ((gsize) 32 * 1024 * 1024)
#define NIM_MAX_NESTING 32U

/* Refuses a position of more than @max_rows. On failure @where, if given, is the place to mend. */
NimPosition *nim_notation_parse (const char *text, guint max_rows, NimSpan *where, GError **error);
