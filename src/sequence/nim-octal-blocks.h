/* Works out hundreds of rows of an octal game at a time, by guessing that none of them is rare and
 * then checking. It pays when few rows are rare, and it is exact either way. */

#pragma once

#include "sequence/nim-sparse-space.h"

typedef struct NimOctalBlocks NimOctalBlocks;

/* Borrows @table and @space. @window is as in NimOctalOptions. */
NimOctalBlocks *nim_octal_blocks_new (NimOctalTable *table, const NimSparseSpace *space,
                                      guint window);
void nim_octal_blocks_free (NimOctalBlocks *self);

/* Adds up to NIM_BLOCK_ROWS rows to the table, and returns how many. If they are fewer, the next
 * row is one that a block cannot do: it is rare, or its value is the largest yet.
 *
 * The space must be up to date, and its last rare row further back than the largest take. */
guint nim_octal_blocks_grow (NimOctalBlocks *self);
