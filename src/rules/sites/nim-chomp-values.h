/* The values of bars of Chomp. Finding one finds those of all the shapes inside it, so the last
 * such memo is kept, and serves for the rest of a game. It may be shared between threads. */

#pragma once

#include "game/nim-rule.h"

typedef struct NimChompValues NimChompValues;

NimChompValues *nim_chomp_values_new (void);
void nim_chomp_values_free (NimChompValues *self);

/* Returns FALSE if that is beyond @budget, and at once if that can be foreseen. */
gboolean nim_chomp_values_find (NimChompValues *self, const NimPart *bar, NimBudget *budget,
                                guint64 *value);
/* How many shapes fit inside @bar, itself and the empty one included. */
double nim_chomp_values_count_shapes (const NimPart *bar);
