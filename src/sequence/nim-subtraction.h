/* The values of games in which a move takes a number from a set. */

#pragma once

#include "sequence/nim-sequence.h"

/* @takes rise and start above 0. They are copied. */
NimSequence *nim_subtraction_sequence_new (const guint32 *takes, guint n_takes);
