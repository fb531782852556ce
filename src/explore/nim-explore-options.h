/* The options of one row as Explore shows them, and how they give the row's value. */

#pragma once

#include "solver/nim-options.h"

/* Lists them by value and then from the longest down, without mirror images. If they are too many,
 * the list has examples: of the first and the last few values below the row's own, and of the moves
 * that take only a few matches. The value of @size must be known to the rule's sequence. */
NimOptions *nim_explore_options_new (NimRule *rule, guint64 size, GCancellable *cancellable);

/* The value of the row itself. */
guint64 nim_explore_options_get_value (const NimOptions *options);
/* The values of @options, their mex, and who wins. */
char *nim_explore_options_dup_sentence (const NimOptions *options);
