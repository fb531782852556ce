/* A copy of a sequence's first values, a guint32 for each size, which grows as the search goes on.
 * What is filled is never written again, so a chart can keep it, on any thread, with no lock. */

#pragma once

#include "sequence/nim-sequence.h"

typedef struct {
  guint64 count;
  GBytes *filled; /* The first @count values of @room. */
  GBytes *room;
} NimValueBuffer;

void nim_value_buffer_init (NimValueBuffer *self);
void nim_value_buffer_clear (NimValueBuffer *self);
/* Copies values until there are at least @count, which @sequence must know. */
void nim_value_buffer_fill (NimValueBuffer *self, NimSequence *sequence, guint64 count);
