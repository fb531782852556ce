/* Decides a position by trying every line of play, from the rules' lists of moves alone. A search
 * remembers what it has decided, so related questions are cheap. */

#pragma once

#include "solver/nim-analysis.h"

typedef struct NimSearch NimSearch;

NimSearch *nim_search_new (void);
void nim_search_free (NimSearch *self);

/* Memory is charged to @budget as well as time. */
NimOutcome nim_search_judge (NimSearch *self, const NimPosition *position, NimBudget *budget);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimSearch, nim_search_free)
