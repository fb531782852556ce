#include "draw/nim-series.h"

/* Level k holds the spread of each whole block of BLOCK << k sizes. */
#define BLOCK G_GUINT64_CONSTANT (128)
#define N_LEVELS 16

typedef struct {
  NimSeries series;
  GBytes *bytes;
  NimSpread *levels[N_LEVELS];
} Indexed;

guint
nim_spread_find_bin (const NimSpread *self, guint bin)
{
  for (; bin < NIM_SPREAD_BINS; bin = (bin / 64 + 1) * 64) {
    guint64 rest = self->bins[bin / 64] >> bin % 64;

    if (rest != 0)
      return bin + (guint) __builtin_ctzll (rest);
  }

  return NIM_SPREAD_BINS;
}

static void
fill_bin (NimSpread *self, guint bin)
{
  self->bins[bin / 64] |= G_GUINT64_CONSTANT (1) << bin % 64;
}

static NimSpread
merge (NimSpread a, NimSpread b)
{
  NimSpread *coarse = a.greatest >= b.greatest ? &a : &b;
  const NimSpread *fine = coarse == &a ? &b : &a;

  if (coarse->shift == fine->shift) {
    for (gsize i = 0; i < G_N_ELEMENTS (a.bins); i++)
      coarse->bins[i] |= fine->bins[i];
  } else {
    for (guint bin = nim_spread_find_bin (fine, 0); bin < NIM_SPREAD_BINS;
         bin = nim_spread_find_bin (fine, bin + 1))
      fill_bin (coarse, bin >> (coarse->shift - fine->shift));
  }
  coarse->has_zero |= fine->has_zero;

  return *coarse;
}

static NimSpread
scan (const guint32 *values, guint64 from, guint64 to)
{
  NimSpread spread = { 0 };

  for (guint64 n = from; n < to; n++) {
    spread.greatest = MAX (spread.greatest, values[n]);
    spread.has_zero |= values[n] == 0;
  }
  while (spread.greatest >> spread.shift >= NIM_SPREAD_BINS)
    spread.shift++;
  for (guint64 n = from; n < to; n++)
    fill_bin (&spread, values[n] >> spread.shift);

  return spread;
}

static void
build_level (Indexed *self, guint level, const Indexed *earlier)
{
  gsize length = self->series.count / (BLOCK << level);
  gsize done = earlier != NULL ? MIN (earlier->series.count / (BLOCK << level), length) : 0;
  NimSpread *blocks = self->levels[level] = g_new (NimSpread, length);

  if (done > 0)
    memcpy (blocks, earlier->levels[level], done * sizeof *blocks);
  for (gsize i = done; i < length; i++)
    blocks[i] = level == 0
                    ? scan (self->series.values, i * BLOCK, (i + 1) * BLOCK)
                    : merge (self->levels[level - 1][2 * i], self->levels[level - 1][2 * i + 1]);
}

NimSeries *
nim_series_new (NimRule *rule, GBytes *values, NimPeriod period, const NimSeries *earlier)
{
  Indexed *self = g_atomic_rc_box_new0 (Indexed);

  self->bytes = g_bytes_ref (values);
  self->series = (NimSeries){ nim_rule_ref (rule), g_bytes_get_data (values, NULL),
                              g_bytes_get_size (values) / sizeof (guint32), period };
  for (guint level = 0; level < N_LEVELS; level++)
    build_level (self, level, (const Indexed *) earlier);

  return &self->series;
}

NimSeries *
nim_series_ref (NimSeries *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_series (gpointer data)
{
  Indexed *self = data;

  for (guint level = 0; level < N_LEVELS; level++)
    g_free (self->levels[level]);
  g_bytes_unref (self->bytes);
  nim_rule_unref (self->series.rule);
}

void
nim_series_unref (NimSeries *self)
{
  g_atomic_rc_box_release_full (self, clear_series);
}

guint64
nim_series_get_end (const NimSeries *self)
{
  return self->period.period > 0 ? NIM_MAX_MATCHES + 1 : self->count;
}

guint64
nim_series_get_value (const NimSeries *self, guint64 size)
{
  NimBudget budget = { NIM_DEFAULT_BUDGET };
  NimPart part = { .rule = self->rule, .rows = &size, .n_rows = 1 };
  guint64 value = 0;

  if (size < self->count)
    return self->values[size];

  /* A period may be longer than any table, but the rule that proved it answers at once. */
  if (!self->rule->klass->value (&part, &budget, &value))
    g_return_val_if_reached (0);
  return value;
}

NimSpread
nim_series_get_spread (const NimSeries *self, guint64 from, guint64 to)
{
  const Indexed *indexed = (const Indexed *) self;
  guint64 low = (from + BLOCK - 1) / BLOCK;
  guint64 high = to / BLOCK;
  NimSpread spread;

  g_return_val_if_fail (to <= self->count, (NimSpread){ 0 });
  if (low >= high)
    return scan (self->values, from, to);

  spread = merge (scan (self->values, from, low * BLOCK), scan (self->values, high * BLOCK, to));
  for (guint level = 0; low < high; level++, low /= 2, high /= 2) {
    while (low < high && (low % 2 == 1 || level == N_LEVELS - 1))
      spread = merge (spread, indexed->levels[level][low++]);
    if (low < high && high % 2 == 1)
      spread = merge (spread, indexed->levels[level][--high]);
  }

  return spread;
}
