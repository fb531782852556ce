/* An emblem is a small picture of what makes a game of matches different from the others. It is
 * written as lines of signs:
 *
 *   |   a match                          !   a match that is being taken
 *   .   the trace of one that has gone   :   a cut between two matches
 *   /   a step up to the next terrace
 *
 * A space is as wide as a match. Any other sign is written as it is, and a line that has only such
 * signs is a low one, for labels. */

#pragma once

#include "draw/nim-pen.h"

/* Centres @emblem in @box, as large as fits. */
void nim_emblem_paint (const NimPen *pen, const char *emblem, NimBox box);
