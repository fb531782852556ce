/* How much work a computation may still do. It is counted in operations and not in seconds, so
 * that a fast machine and a slow one give the same answers. */

#pragma once

#include <gio/gio.h>

/* An operation is about one look-up in a table. This many take a second or two. */
#define NIM_DEFAULT_BUDGET G_GUINT64_CONSTANT (1000000000)

typedef struct {
  guint64 remaining;
  GCancellable *cancellable; /* Borrowed; may be NULL. */
} NimBudget;

/* Returns FALSE, and leaves nothing, when @cost is too much or the work was cancelled. */
gboolean nim_budget_spend (NimBudget *budget, guint64 cost);
