/* A graph has no lettered rows, so its winning moves are told by the nodes that they lead to. */

#pragma once

#include "teach/worksheet/nim-shorthand.h"

/* Appends a line for each. */
void nim_destinations_append (GString *text, const NimAnalysis *analysis);
/* For the answer grid, as nim_shorthand_dup_moves() is. */
char *nim_destinations_dup_short (const NimAnalysis *analysis, const char *separator,
                                  NimSigns *signs);
