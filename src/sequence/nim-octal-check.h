/* The second half of a block: each guessed row must have a move, a witness, to every rare value
 * below its guess. nim-octal.c has the argument. */

#pragma once

#include "sequence/nim-sparse-space.h"

typedef struct NimOctalCheck NimOctalCheck;

/* Borrows @memo and @space. @window is as in NimOctalOptions. */
NimOctalCheck *nim_octal_check_new (NimOctalMemo *memo, const NimSparseSpace *space, guint window);
void nim_octal_check_free (NimOctalCheck *self);

/* Checks the block from row @first to the end of the memo. Returns the first row that fails, or
 * that end. The rows from there on are forgotten. */
guint nim_octal_check_block (NimOctalCheck *self, guint first);
