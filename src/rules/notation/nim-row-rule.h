/* The rule of a row, as a person names it or changes it. */

#pragma once

#include "rules/notation/nim-notation.h"

/* Reads a rule that is played on one row, and so has a value for each size. It may be written with
 * or without rows. */
NimRule *nim_row_rule_parse (const char *text, NimReading *reading, GError **error);

/* @position with @rule for the game that holds @row. No row is lost. If the rows of @rule form one
 * game, they join an equal game just before them where that may grow, and are otherwise made up
 * from the rule's example; any that are too many become Nim rows. */
NimPosition *nim_row_rule_apply (NimRule *rule, const NimPosition *position, guint row);
