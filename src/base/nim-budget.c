#include "base/nim-budget.h"

gboolean
nim_budget_spend (NimBudget *budget, guint64 cost)
{
  if (cost > budget->remaining || g_cancellable_is_cancelled (budget->cancellable)) {
    budget->remaining = 0;
    return FALSE;
  }

  budget->remaining -= cost;
  return TRUE;
}
