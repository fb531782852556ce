/* The values of a one-row rule by size, computed as far as they are asked for or until their period
 * is proved. A sequence belongs to its rule (NimRule.sequence).
 *
 * Any thread may call anything. Work is done in slices of a few milliseconds, each of which is
 * charged to the budget and published at once, so another thread can draw the values as they come.
 * Reading values never computes, and never waits for a slice. Work that was stopped is kept, and
 * any budget above 0 makes progress. */

#pragma once

#include "sequence/nim-proof.h"

/* What nim_sequence_count_known() gives once a formula or a proved period covers every size. */
#define NIM_SEQUENCE_ALL G_MAXUINT64

void nim_sequence_free (NimSequence *self);

/* The sizes below this have known values. It never falls. */
guint64 nim_sequence_count_known (NimSequence *self);
/* The memory that its values take. */
gsize nim_sequence_count_bytes (NimSequence *self);
/* Copies the known values among the @count from size @first on, and returns how many they are. */
gsize nim_sequence_copy (NimSequence *self, guint64 first, gsize count, guint64 *values);
/* The value of @size, which must be known. */
guint64 nim_sequence_look_up (NimSequence *self, guint64 size);

/* How far to look for a period unless told otherwise: 2^20 sizes, or fewer for a slow rule. To
 * find that out, the first call may work for a few hundredths of a second. */
guint64 nim_sequence_get_default_limit (NimSequence *self);
/* The most sizes that are ever worked out one by one, whatever the budget. */
guint64 nim_sequence_get_capacity (NimSequence *self);
/* Returns FALSE if the rule broke down at the first unknown size, as by dividing by zero. */
gboolean nim_sequence_check (NimSequence *self, GError **error);

/* Makes the sizes below @count known. Returns FALSE if the budget was spent or cancelled first,
 * the capacity was reached, or the rule broke down. */
gboolean nim_sequence_extend (NimSequence *self, guint64 count, NimBudget *budget);
/* The same for one size, of up to 10^18. */
gboolean nim_sequence_get_value (NimSequence *self, guint64 size, NimBudget *budget,
                                 guint64 *value);
/* Returns whether a formula, or the values of the sizes below @limit, prove a period. @proof is
 * filled in either way. If the search was stopped early, proof->checked is below @limit. */
gboolean nim_sequence_find_period (NimSequence *self, guint64 limit, NimBudget *budget,
                                   NimProof *proof);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimSequence, nim_sequence_free)
