/* The values of games in which a move takes a number that is in a set, or that is not. */

#pragma once

#include "sequence/nim-sequence.h"

/* The least member of a set above @number. */
typedef guint64 (*NimNextMember) (guint64 number);

/* In these two the set is finite, rises and starts above 0. It is copied. */
NimSequence *nim_subtraction_sequence_new (const guint32 *takes, guint n_takes);
NimSequence *nim_all_but_sequence_new (const guint32 *forbidden, guint n_forbidden);

/* For an infinite set, whose values no theorem here proves to repeat. */
NimSequence *nim_subtraction_sequence_new_endless (NimNextMember next, guint default_limit);
