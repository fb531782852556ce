/* The first half of a block: each row is given the least common value that is no option of it.
 * That is its value unless the row is rare. nim-octal.c has the argument. */

#pragma once

#include "sequence/nim-sparse-space.h"

typedef struct NimOctalGuess NimOctalGuess;

/* Borrows @memo and @space. @window is as in NimOctalOptions. */
NimOctalGuess *nim_octal_guess_new (NimOctalMemo *memo, const NimSparseSpace *space, guint window);
void nim_octal_guess_free (NimOctalGuess *self);

/* Appends NIM_BLOCK_ROWS guesses to the memo, but stops before one that would be the largest value
 * yet. The space must be up to date, and its last rare row further back than the largest take. */
void nim_octal_guess_append (NimOctalGuess *self);
/* Takes back the guesses from row @end on. */
void nim_octal_guess_retract (NimOctalGuess *self, guint end);
