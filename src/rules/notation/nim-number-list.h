/* Numbers that look like rows and may be something else: the number of an item in a list, a date,
 * binary, or a row of a table with its index or its answer. */

#pragma once

#include "rules/notation/nim-lexer.h"

/* At the start of a text, passes over the mark of an item in a list: "2.", "b)", "(iv)" or "*". */
void nim_number_list_skip_mark (NimLexer *lexer);

/* Looks ahead from the current number, and fails if the list that it starts has a second plausible
 * meaning. @end is where the next list to check may start. */
gboolean nim_number_list_check (NimLexer *lexer, gsize *end);
