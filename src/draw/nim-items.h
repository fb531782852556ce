/* A run of a picture's items, taken as one drawing. */

#pragma once

#include "draw/nim-picture.h"

/* The box around all that @items paint. */
NimBox nim_items_measure (const NimItem *items, guint n_items);
/* The look of @n_items shapes or pieces, which is the same wherever on a page they stand. */
char *nim_items_dup_look (const NimItem *items, guint n_items);
