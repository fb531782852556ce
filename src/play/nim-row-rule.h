/* Reads a rule that is played on one row, and so has a value for each size. */

#pragma once

#include "core/nim-rule.h"

/* The rule may be written with or without rows. On failure @where is the place to mend. */
NimRule *nim_row_rule_parse (const char *text, NimSpan *where, GError **error);
