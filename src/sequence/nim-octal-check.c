/* A witness is a move that shows a value to be among a row's options. One move, such as "split off
 * a piece of 5", reaches the value w from every row whose other piece has the right value. Each
 * value has a bitmap of its rows, so one shifted load tries that move on a whole block. A move that
 * served one row as a witness is kept, and tried on every later block. */

#include "sequence/nim-octal-check.h"

#define DEFAULT_WINDOW (1U << 15)
#define MOST_WITNESSES 4096U
#define N_LIKELY_VALUES 16U
/* In operations. */
#define COST_OF_A_STRIKE 2U

#define EVEN_BITS G_GUINT64_CONSTANT (0x5555555555555555)

typedef struct {
  GArray *pieces;    /* NimPartner: the splits within the window whose piece has this value. */
  GArray *witnesses; /* NimPartner: those that have led to this value before. */
} ValueNotes;

struct NimOctalCheck {
  NimOctalMemo *memo;
  const NimSparseSpace *space;
  guint first; /* The first row of the block. */

  /* The bitmaps hold the rows from at least @window before the block up to @end. */
  NimBitmaps bitmaps;
  guint window;
  guint end;

  GArray *notes; /* ValueNotes, for each value in the memo's span. */
  guint n_pieces;
  guint likely[N_LIKELY_VALUES]; /* The most frequent values, from the top down. */
  guint n_likely;
  guint next_ranking;
};

static void
clear_notes (gpointer data)
{
  ValueNotes *notes = data;

  g_array_unref (notes->pieces);
  g_array_unref (notes->witnesses);
}

static ValueNotes *
get_notes (const NimOctalCheck *self, guint value)
{
  return &g_array_index (self->notes, ValueNotes, value);
}

NimOctalCheck *
nim_octal_check_new (NimOctalMemo *memo, const NimSparseSpace *space, guint window)
{
  NimOctalCheck *self = g_new0 (NimOctalCheck, 1);

  self->memo = memo;
  self->space = space;
  self->window = window > 0 ? window : DEFAULT_WINDOW;
  /* An odd number of cache lines, so that the same rows of different values share no cache set. */
  self->bitmaps.stride = (gsize) ((2 * self->window / NIM_BLOCK_ROWS + 3) | 1) * NIM_BLOCK_WORDS;
  self->notes = g_array_new (FALSE, FALSE, sizeof (ValueNotes));
  g_array_set_clear_func (self->notes, clear_notes);

  return self;
}

void
nim_octal_check_free (NimOctalCheck *self)
{
  g_free (self->bitmaps.words);
  g_array_unref (self->notes);
  g_free (self);
}

/* Enters the rows from @from up to @to in the bitmaps, or takes them out again. */
static void
toggle_rows (NimOctalCheck *self, guint from, guint to)
{
  NimBitmaps bitmaps = self->bitmaps;
  const guint16 *values = self->memo->values;
  guint bit = bitmaps.block + from - self->first;

  for (guint row = from; row < to; row++, bit++)
    bitmaps.words[values[row] * bitmaps.stride + bit / 64] ^= G_GUINT64_CONSTANT (1) << bit % 64;
  self->memo->spent += to - from;
}

/* Brings the bitmaps up to the end of the memo. When they are full, they start afresh. */
static void
update_bitmaps (NimOctalCheck *self, guint first)
{
  NimOctalMemo *memo = self->memo;
  gsize n_words = memo->span * self->bitmaps.stride;

  self->bitmaps.block += first - self->first;
  self->first = first;

  if (self->notes->len < memo->span || self->bitmaps.block > 2 * self->window) {
    self->bitmaps.words = g_realloc_n (self->bitmaps.words, n_words, sizeof (guint64));
    memset (self->bitmaps.words, 0, n_words * sizeof (guint64));
    self->bitmaps.block = self->window;
    /* Row 0 stays out, since an empty piece is no piece. */
    self->end = first > self->window ? first - self->window : 1;
    memo->spent += n_words / 2;
  }
  toggle_rows (self, self->end, memo->length);
}

/* A move can be tried on later blocks only if the bitmaps reach back to the row that it leaves. Its
 * own piece must be under half of any later row: then that piece's value is not a guess, and the
 * two pieces are never equal, which Grundy's game forbids. */
static gboolean
can_keep (const NimOctalCheck *self, guint offset)
{
  return offset <= self->window && 2 * offset < self->first;
}

static void
update_notes (NimOctalCheck *self)
{
  const NimOctalMemo *memo = self->memo;

  while (self->notes->len < memo->span) {
    ValueNotes notes = { g_array_new (FALSE, FALSE, sizeof (NimPartner)),
                         g_array_new (FALSE, FALSE, sizeof (NimPartner)) };

    g_array_append_val (self->notes, notes);
  }

  while (can_keep (self, self->n_pieces + 1 + memo->code.reach)) {
    guint piece = ++self->n_pieces;
    guint value = memo->values[piece];

    for (guint i = 0; i < memo->n_splits; i++)
      g_array_append_vals (get_notes (self, value)->pieces,
                           &(NimPartner){ piece + memo->splits[i], value }, 1);
  }

  if (self->first >= self->next_ranking) {
    self->n_likely = nim_sparse_space_list_frequent (self->space, self->likely, N_LIKELY_VALUES);
    self->next_ranking = self->first + self->first / 4;
  }
}

/* A witness that leaves a frequent value serves the most rows, so those are looked for first. */
static gboolean
find_witness (NimOctalCheck *self, guint n, guint value, NimPartner *witness)
{
  NimOctalMemo *memo = self->memo;

  for (guint i = 0; i < self->n_likely; i++) {
    const GArray *pieces = get_notes (self, value ^ self->likely[i])->pieces;

    for (guint j = 0; j < pieces->len; j++) {
      *witness = g_array_index (pieces, NimPartner, j);
      if (memo->values[n - witness->offset] == self->likely[i]) {
        memo->spent += j;
        return TRUE;
      }
    }
    memo->spent += pieces->len;
  }
  return nim_octal_memo_find_witness (memo, n, value, witness);
}

static void
strike (NimOctalCheck *self, NimRows *rows, guint value, gconstpointer partners, guint count)
{
  guint tried = self->memo->kernels->strike (rows, value, &self->bitmaps, partners, count);

  self->memo->spent += (guint64) COST_OF_A_STRIKE * tried;
}

/* Finds a witness of @value for each of @rows below @end. Returns the first row that has none, or
 * @end. */
static guint
check_value (NimOctalCheck *self, NimRows *rows, guint value, guint end)
{
  GArray *witnesses = get_notes (self, value)->witnesses;

  strike (self, rows, value, witnesses->data, witnesses->len);
  for (guint i = 0; i < NIM_BLOCK_WORDS; i++) {
    while (rows->words[i] != 0) {
      guint n = self->first + 64 * i + (guint) __builtin_ctzll (rows->words[i]);
      NimPartner witness;

      if (n >= end || !find_witness (self, n, value, &witness))
        return MIN (n, end);

      rows->words[i] &= rows->words[i] - 1;
      if (can_keep (self, witness.offset) && witnesses->len < MOST_WITNESSES) {
        g_array_append_val (witnesses, witness);
        strike (self, rows, value, &witness, 1);
      }
    }
  }
  return end;
}

/* A mask of the rows for which @value is rare. It depends only on a row's parity, so one mask
 * serves every word of the block. */
static guint64
get_rare_rows (const NimOctalCheck *self, guint value)
{
  return (nim_sparse_space_is_common (self->space, self->first, value) ? 0 : EVEN_BITS) |
         (nim_sparse_space_is_common (self->space, self->first + 1, value) ? 0 : ~EVEN_BITS);
}

guint
nim_octal_check_block (NimOctalCheck *self, guint first)
{
  const NimOctalMemo *memo = self->memo;
  NimRows above = { 0 }; /* The rows whose guess is above the current value. */

  update_bitmaps (self, first);
  update_notes (self);
  self->end = memo->length;
  for (guint i = 0; i < NIM_BLOCK_WORDS && first + 64 * i < self->end; i++)
    above.words[i] = G_MAXUINT64 >> (64 - MIN (self->end - first - 64 * i, 64));

  for (guint value = 0; value < memo->largest; value++) {
    guint64 rare = get_rare_rows (self, value);
    NimRows rows;

    /* Drop the rows whose own value this is. The empty partner matches exactly those. */
    strike (self, &above, value, &(NimPartner){ 0 }, 1);
    for (guint i = 0; i < NIM_BLOCK_WORDS; i++)
      rows.words[i] = above.words[i] & rare;
    if (rare != 0)
      self->end = check_value (self, &rows, value, self->end);
  }

  toggle_rows (self, self->end, memo->length);
  return self->end;
}
