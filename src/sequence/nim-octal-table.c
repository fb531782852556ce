#include "sequence/nim-octal-table.h"

/* How many splits are marked one by one for each value that might be missing. */
#define SAMPLE_PER_VALUE 4U
#define SMALLEST_SAMPLE 32U
/* How many splits are added up at a time in the search for one witness. */
#define BATCH 1024U
/* In operations. */
#define SUMS_PER_OPERATION 64U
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
  g_aligned_free (self->sums);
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

static void
reserve_sums (NimOctalTable *self, gsize count)
{
  if (count + NIM_KERNEL_OVERRUN <= self->room_for_sums)
    return;

  self->room_for_sums = count + count / 2 + NIM_KERNEL_OVERRUN;
  g_aligned_free (self->sums);
  self->sums = g_aligned_alloc0 (self->room_for_sums, sizeof *self->sums, 64);
}

/* Writes out the values of @count splits of @rest, from the one that leaves @piece on. */
static void
add_pairs (NimOctalTable *self, guint16 *sums, guint rest, guint piece, guint count)
{
  self->kernels->add_pairs (sums, self->values + piece,
                            self->reversed + self->room - 1 - (rest - piece), count);
  self->spent += 4 * count / SUMS_PER_OPERATION;
}

static gsize
find_sum (NimOctalTable *self, gsize count, guint value)
{
  gsize place = self->kernels->find (self->sums, count, (guint16) value);

  self->spent += place / SUMS_PER_OPERATION + COST_OF_A_SEARCH;
  return place;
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

  reserve_sums (self, BATCH);
  for (guint first = 1; first <= n / 2; first += BATCH) {
    for (guint i = 0; i < self->n_splits && first <= count_splits (self, n, self->splits[i]); i++) {
      guint take = self->splits[i];
      guint count = MIN (count_splits (self, n, take) - first + 1, BATCH);
      guint piece;

      add_pairs (self, self->sums, n - take, first, count);
      piece = first + (guint) find_sum (self, count, value);
      if (piece < first + count) {
        *witness = (NimPartner){ take + piece, self->values[piece] };
        return TRUE;
      }
    }
  }
  return FALSE;
}

/* Marks the options of the next row that leave at most one piece, or one of at most @sample.
 * Writes out the other splits as sums, and returns how many they are. */
static gsize
list_options (NimOctalTable *self, guint sample)
{
  const guint16 *values = self->values;
  guint n = self->length;
  guint stamp = ++self->stamp;
  guint *seen = self->seen;
  gsize n_sums = 0;

  reserve_sums (self, (gsize) self->n_splits * (n / 2));
  for (guint take = 0; take <= MIN (n, self->code.reach); take++) {
    guint digit = self->code.digits[take];
    guint count = digit & NIM_LEAVES_TWO ? count_splits (self, n, take) : 0;
    guint marked = MIN (sample, count);
    const guint16 *rest = values + n - take;

    if (digit & (take == n ? NIM_LEAVES_NOTHING : NIM_LEAVES_ONE))
      seen[*rest] = stamp;
#pragma GCC unroll 4
    for (gsize piece = 1; piece <= marked; piece++)
      seen[values[piece] ^ *(rest - piece)] = stamp;
    self->spent += marked / 2 + 1;

    if (count > marked)
      add_pairs (self, self->sums + n_sums, n - take, marked + 1, count - marked);
    n_sums += count - marked;
  }
  return n_sums;
}

/* A sample of the splits shows most values to be options. Each that it misses is then searched for
 * among the other splits, many at a time. */
static guint
find_mex (NimOctalTable *self)
{
  gsize n_sums = list_options (self, SMALLEST_SAMPLE + SAMPLE_PER_VALUE * self->largest /
                                                           MAX (self->n_splits, 1));
  guint mex = 0;

  while (mex < self->span &&
         (self->seen[mex] == self->stamp || find_sum (self, n_sums, mex) < n_sums))
    mex++;
  self->spent += mex + COST_OF_A_ROW;
  return mex;
}

gboolean
nim_octal_table_grow (NimOctalTable *self)
{
  guint value;

  nim_octal_table_reserve (self, 1);
  value = find_mex (self);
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
