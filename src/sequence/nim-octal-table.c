#include "sequence/nim-octal-table.h"

/* How many splits are marked one by one for each value that might be missing. */
#define SAMPLE_PER_VALUE 4U
#define SMALLEST_SAMPLE 32U
/* In operations. */
#define PAIRS_PER_OPERATION 24U
#define COST_OF_A_SEARCH 16U
#define COST_OF_A_ROW 12U

void
nim_octal_table_init (NimOctalTable *self, const NimOctalCode *code, const NimKernels *kernels)
{
  *self = (NimOctalTable){ .code = *code, .kernels = kernels, .span = 1 };
  self->seen = g_new0 (guint, 1);

  for (guint take = 0; take <= code->reach; take++) {
    if (code->digits[take] & NIM_LEAVES_TWO)
      self->splits[self->n_splits++] = (guint8) take;
  }
}

void
nim_octal_table_clear (NimOctalTable *self)
{
  g_free (self->values);
  g_free (self->reversed);
  g_free (self->seen);
}

void
nim_octal_table_reserve (NimOctalTable *self, guint count)
{
  guint room = MAX (2 * self->room, self->length + MAX (count, 256));
  gsize bytes = self->length * sizeof (guint16);
  guint16 *values;
  guint16 *reversed;

  if (self->length + count <= self->room)
    return;

  values = g_malloc0_n (room + NIM_KERNEL_OVERRUN, sizeof *values);
  reversed = g_malloc0_n (room + NIM_KERNEL_OVERRUN, sizeof *reversed);
  if (self->length > 0) {
    memcpy (values, self->values, bytes);
    memcpy (reversed + room - self->length, self->reversed + self->room - self->length, bytes);
  }

  g_free (self->values);
  g_free (self->reversed);
  self->values = values;
  self->reversed = reversed;
  self->room = room;
}

/* In how many ways row @n splits after @take; that is, the longest that the shorter piece may be.
 */
static guint
count_splits (const NimOctalTable *self, guint n, guint take)
{
  return n > take ? (n - take - (self->code.unequal ? 1 : 0)) / 2 : 0;
}

/* Tries the splits whose shorter piece is longer than @skipped. */
static gboolean
find_split (NimOctalTable *self, guint n, guint skipped, guint value, NimPartner *witness)
{
  for (guint i = 0; i < self->n_splits && count_splits (self, n, self->splits[i]) > skipped; i++) {
    guint take = self->splits[i];
    guint count = count_splits (self, n, take) - skipped;
    const guint16 *shorter = self->values + skipped + 1;
    const guint16 *longer = self->reversed + self->room - (n - take - skipped);
    guint found = self->kernels->find_pair (shorter, longer, count, (guint16) value);

    self->spent += found / PAIRS_PER_OPERATION + COST_OF_A_SEARCH;
    if (found < count) {
      *witness = (NimPartner){ .offset = take + skipped + 1 + found, .value = shorter[found] };
      return TRUE;
    }
  }
  return FALSE;
}

gboolean
nim_octal_table_find_witness (NimOctalTable *self, guint n, guint value, NimPartner *witness)
{
  for (guint take = 1; take <= self->code.reach; take++) {
    if ((self->code.digits[take] & NIM_LEAVES_ONE) && self->values[n - take] == value) {
      *witness = (NimPartner){ .offset = take };
      return TRUE;
    }
  }
  return find_split (self, n, 0, value, witness);
}

/* A sample of the splits shows most values to be options. Each that it misses is then searched for
 * among the other splits, many at a time, and only the mex itself costs a search of them all. */
guint
nim_octal_table_find_mex (NimOctalTable *self)
{
  const guint16 *values = self->values;
  guint n = self->length;
  guint sample = SMALLEST_SAMPLE + SAMPLE_PER_VALUE * self->largest / MAX (self->n_splits, 1);
  guint stamp = ++self->stamp;
  guint *seen = self->seen;
  NimPartner witness;
  guint mex = 0;

  for (guint take = 0; take <= MIN (n, self->code.reach); take++) {
    guint digit = self->code.digits[take];
    guint count = digit & NIM_LEAVES_TWO ? MIN (sample, count_splits (self, n, take)) : 0;
    const guint16 *rest = values + n - take;

    if (digit & (take == n ? NIM_LEAVES_NOTHING : NIM_LEAVES_ONE))
      seen[*rest] = stamp;
#pragma GCC unroll 4
    for (gsize piece = 1; piece <= count; piece++)
      seen[values[piece] ^ *(rest - piece)] = stamp;
    self->spent += count / 2 + 1;
  }

  while (mex < self->span && (seen[mex] == stamp || find_split (self, n, sample, mex, &witness)))
    mex++;
  self->spent += mex + COST_OF_A_ROW;
  return mex;
}

gboolean
nim_octal_table_grow (NimOctalTable *self)
{
  guint value;

  nim_octal_table_reserve (self, 1);
  value = nim_octal_table_find_mex (self);
  if (value > G_MAXUINT16)
    return FALSE;

  if (value == self->span) {
    self->span *= 2;
    g_free (self->seen);
    self->seen = g_malloc0_n (self->span, sizeof *self->seen);
  }
  self->largest = MAX (self->largest, value);
  nim_octal_table_append (self, value);
  return TRUE;
}
