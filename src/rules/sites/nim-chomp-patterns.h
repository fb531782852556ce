/* The little that is known about Chomp without a search. */

#pragma once

#include "game/nim-move.h"

/* As add_patterns() in nim-site-rule.h. */
void nim_chomp_patterns_add (NimPosition *position, const NimPart *part, const NimMove *winning,
                             GPtrArray *steps);
