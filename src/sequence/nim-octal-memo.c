#include "sequence/nim-octal-memo.h"

/* How many splits are marked one by one for each value that might be missing. */
#define SAMPLE_PER_VALUE 8U
#define SMALLEST_SAMPLE 32U
/* How many splits are added up at a time in the search for one witness. */
#define BATCH 1024U
/* In operations. */
#define SUMS_MADE_PER_OPERATION 24U
#define SUMS_READ_PER_OPERATION 128U
#define COST_OF_A_SEARCH 16U
#define COST_OF_A_ROW 12U

void
nim_octal_memo_init (NimOctalMemo *self, const NimOctalCode *code, const NimKernels *kernels)
{
  *self = (NimOctalMemo){ .code = *code, .kernels = kernels, .span = 1 };
  self->seen = g_new0 (guint, 1);

  for (guint take = 0; take <= code->reach; take++) {
    if (code->digits[take] & NIM_LEAVES_TWO)
      self->splits[self->n_splits++] = (guint8) take;
  }
}

void
nim_octal_memo_clear (NimOctalMemo *self)
{
  g_free (self->values);
  g_free (self->reversed);
  g_free (self->seen);
  g_aligned_free (self->sums);
}

void
nim_octal_memo_reserve (NimOctalMemo *self, guint count)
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

/* How many ways there are to split row @n after taking @take. That is also the greatest length of
 * the shorter piece. */
static guint
count_splits (const NimOctalMemo *self, guint n, guint take)
{
  return n > take ? (n - take - (self->code.unequal ? 1 : 0)) / 2 : 0;
}

static void
reserve_sums (NimOctalMemo *self, gsize count)
{
  if (count + NIM_KERNEL_OVERRUN <= self->room_for_sums)
    return;

  self->room_for_sums = count + count / 2 + NIM_KERNEL_OVERRUN;
  g_aligned_free (self->sums);
  self->sums = g_aligned_alloc0 (self->room_for_sums, sizeof *self->sums, 64);
}

/* Writes out the values of @count splits of @rest, from the one that leaves @piece on. */
static void
add_pairs (NimOctalMemo *self, guint8 *sums, guint rest, guint piece, guint count, guint base)
{
  const guint16 *others = self->reversed + self->room - 1 - (rest - piece);

  self->kernels->add_pairs (sums, self->values + piece, others, count, (guint16) base);
  self->spent += count / SUMS_MADE_PER_OPERATION;
}

/* The first place of @sum, or @count. */
static gsize
find_sum (NimOctalMemo *self, gsize count, guint sum)
{
  const guint8 *found = memchr (self->sums, (int) sum, count);
  gsize place = found != NULL ? (gsize) (found - self->sums) : count;

  self->spent += place / SUMS_READ_PER_OPERATION + COST_OF_A_SEARCH;
  return place;
}

gboolean
nim_octal_memo_find_witness (NimOctalMemo *self, guint n, guint value, NimPartner *witness)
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

      add_pairs (self, self->sums, n - take, first, count, value);
      piece = first + (guint) find_sum (self, count, 0);
      if (piece < first + count) {
        *witness = (NimPartner){ take + piece, self->values[piece] };
        return TRUE;
      }
    }
  }
  return FALSE;
}

/* Marks the options of the next row that leave at most one piece, or a piece of at most @sample. */
static void
mark_sample (NimOctalMemo *self, guint sample)
{
  const guint16 *values = self->values;
  guint n = self->length;
  guint stamp = ++self->stamp;
  guint *seen = self->seen;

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
}

/* Writes out the splits of the next row that are not in the sample. Returns how many they are. */
static gsize
list_sums (NimOctalMemo *self, guint sample, guint base)
{
  guint n = self->length;
  gsize n_sums = 0;

  reserve_sums (self, (gsize) self->n_splits * (n / 2));
  for (guint i = 0; i < self->n_splits && count_splits (self, n, self->splits[i]) > sample; i++) {
    guint count = count_splits (self, n, self->splits[i]) - sample;

    add_pairs (self, self->sums + n_sums, n - self->splits[i], sample + 1, count, base);
    n_sums += count;
  }
  return n_sums;
}

/* A sample of the splits shows most values to be options. Each that it misses is then searched for
 * among the other splits. Those are written out as bytes, which tell 255 values apart, so that they
 * fit the fastest cache and memchr() can search them. */
static guint
find_mex (NimOctalMemo *self)
{
  guint sample = SMALLEST_SAMPLE + SAMPLE_PER_VALUE * self->largest / MAX (self->n_splits, 1);
  guint beyond = 0; /* One byte tells apart only the 255 values below this. */
  gsize n_sums = 0;
  guint mex = 0;

  mark_sample (self, sample);
  for (; mex < self->span; mex++) {
    if (self->seen[mex] == self->stamp)
      continue;
    if (mex >= beyond) {
      n_sums = list_sums (self, sample, mex);
      beyond = mex + G_MAXUINT8;
    }
    if (find_sum (self, n_sums, mex + G_MAXUINT8 - beyond) == n_sums)
      break;
  }

  self->spent += mex + COST_OF_A_ROW;
  return mex;
}

gboolean
nim_octal_memo_grow (NimOctalMemo *self)
{
  guint value;

  nim_octal_memo_reserve (self, 1);
  value = find_mex (self);
  if (value > G_MAXUINT16)
    return FALSE;

  if (value == self->span) {
    self->span *= 2;
    g_free (self->seen);
    self->seen = g_malloc0_n (self->span, sizeof *self->seen);
  }
  self->largest = MAX (self->largest, value);
  nim_octal_memo_append (self, value);
  return TRUE;
}
