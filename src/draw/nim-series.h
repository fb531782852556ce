/* The values of a one-row rule as far as they are known, arranged for drawing: which values occur
 * in any range of sizes is found in logarithmic time. A series is immutable. */

#pragma once

#include "game/nim-position.h"

#define NIM_SPREAD_BINS 512

/* The values that occur in a range of sizes. Value v is in bin v >> shift, and the shift is the
 * least that leaves room for the greatest value, so small values are kept exactly. */
typedef struct {
  guint64 bins[NIM_SPREAD_BINS / 64];
  guint32 greatest;
  guint8 shift;
  guint8 has_zero;
} NimSpread;

/* Every field is read-only. */
typedef struct {
  NimRule *rule;
  const guint32 *values; /* Of the sizes below @count. */
  guint64 count;
  NimPeriod period; /* All 0 unless one is proved. */
} NimSeries;

/* @values holds a guint32 for each size from 0. @earlier may be NULL; otherwise it is a series of
 * the same rule, whose work is not done again. */
NimSeries *nim_series_new (NimRule *rule, GBytes *values, NimPeriod period,
                           const NimSeries *earlier);
NimSeries *nim_series_ref (NimSeries *self);
void nim_series_unref (NimSeries *self);

/* The least size with no known value. A proved period reaches every size that a row may have. */
guint64 nim_series_get_end (const NimSeries *self);
/* @size must be below the end. */
guint64 nim_series_get_value (const NimSeries *self, guint64 size);
/* Of the sizes from @from up to, and not including, @to, which is at most the count. */
NimSpread nim_series_get_spread (const NimSeries *self, guint64 from, guint64 to);

/* The first bin from @bin on that holds a value, or NIM_SPREAD_BINS. */
guint nim_spread_find_bin (const NimSpread *self, guint bin);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimSeries, nim_series_unref)
