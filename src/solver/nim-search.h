/* Decides a position by trying every line of play, from the rules' lists of moves alone. A search
 * remembers what it has decided, so related questions are cheap. */

#pragma once

#include "solver/nim-analysis.h"

typedef struct NimSearch NimSearch;

NimSearch *nim_search_new (void);
void nim_search_free (NimSearch *self);

/* Charges for the rules that must hunt for their moves. If that fails, the moves cannot be trusted
 * to be all. */
gboolean nim_search_pay_for_listing (const NimPosition *position, NimBudget *budget);

/* Memory is charged to @budget as well as time. */
NimOutcome nim_search_judge (NimSearch *self, const NimPosition *position, NimBudget *budget);

/* The value of @part in normal play, or NIM_NO_VALUE. */
guint64 nim_search_find_value (NimSearch *self, const NimPart *part, NimBudget *budget);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimSearch, nim_search_free)
