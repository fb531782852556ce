/* A recipe deals fresh positions. It is the notation, with blanks in square brackets:
 *
 *   [3..7]      a number from 3 to 7
 *   [H|T]       one of these texts, which may have blanks of their own
 *   [a=3..7]    either of those, remembered under a small letter
 *   [a]         whatever was remembered
 *
 * So "nim([a=2..5],[a],[1..9])" has two equal rows and a third. A recipe knows no game: where the
 * notation refuses what was filled in, as it does two coins on one square, it is filled in again.
 */

#pragma once

#include "solver/nim-solver.h"

/* @recipe with its blanks filled in; or NULL if they are written wrongly. */
char *nim_recipe_fill (const char *recipe, GRand *random);

/* A position with @outcome for the player who starts. It is not @previous, which may be NULL, nor
 * the same game with its rows in another order. @recipe must have such positions, and not too few.
 */
NimPosition *nim_recipe_deal (const char *recipe, NimOutcome outcome, const NimPosition *previous,
                              GRand *random);
