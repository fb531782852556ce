/* Legal moves in words. Taking matches and splitting a row are worded here, and a rule that does
 * anything else has words of its own. @position is always the one in which the move is made. */

#pragma once

#include "game/nim-move.h"

/* Picks the format for @phrase. It is a macro so that the compiler checks each of them. */
#define NIM_CHOOSE_PHRASE(phrase, order, listed, present, past, gerund)                            \
  ((phrase) == NIM_PHRASE_ORDER     ? (order)                                                      \
   : (phrase) == NIM_PHRASE_LISTED  ? (listed)                                                     \
   : (phrase) == NIM_PHRASE_PRESENT ? (present)                                                    \
   : (phrase) == NIM_PHRASE_PAST    ? (past)                                                       \
                                    : (gerund))

char *nim_move_dup_words (const NimMove *self, const NimPosition *position, NimPhrase phrase);
/* Whether all that @self does is to shorten rows; and if so, something like "4 from row E". */
gboolean nim_move_only_takes (const NimMove *self, const NimPosition *position);
char *nim_move_dup_takes (const NimMove *self, const NimPosition *position);
