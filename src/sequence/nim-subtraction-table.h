/* The values of a finite subtraction game, computed as far as they are asked for or until their
 * period is proved. A table may be shared between threads. */

#pragma once

#include "core/nim-rule.h"

/* The most sizes that a table holds, whatever the budget: 64 MiB. */
#define NIM_SUBTRACTION_TABLE_LIMIT (1U << 25)

typedef struct NimSubtractionTable NimSubtractionTable;

/* @takes rise, start above 0, and number fewer than 2^16. They are copied. */
NimSubtractionTable *nim_subtraction_table_new (const guint32 *takes, guint n_takes);
void nim_subtraction_table_free (NimSubtractionTable *self);

gboolean nim_subtraction_table_get_value (NimSubtractionTable *self, guint64 size,
                                          NimBudget *budget, guint64 *value);
gboolean nim_subtraction_table_get_period (NimSubtractionTable *self, NimBudget *budget,
                                           NimPeriod *period);
/* The least take above @after that leaves the value @target, or 0. The value of @size must have
 * been found. */
guint32 nim_subtraction_table_find_take (NimSubtractionTable *self, guint64 size, guint64 target,
                                         guint64 after);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimSubtractionTable, nim_subtraction_table_free)
