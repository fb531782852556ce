/* Why a block is exact. Suppose that the rows before n are right.
 *
 * 1. Every move from n to a common value leaves one piece, or leaves a rare piece. The guess tries
 *    all those moves, so it finds the least common value that is no option of n.
 * 2. That is the mex, provided that every smaller rare value is an option. The check finds a move
 *    to each, a witness, and a witness uses only rows before n.
 *
 * So if row n passes the check it is right, and it is common, so that the list of rare rows is
 * still complete for n + 1. The block is cut off at the first row that fails. */

#include "sequence/nim-octal-blocks.h"

#define MOST_WITNESSES 4096U
/* In operations. */
#define COST_OF_A_STRIKE 2U
#define COST_OF_A_GUESS 16U

#define EVEN_BITS G_GUINT64_CONSTANT (0x5555555555555555)

struct NimOctalBlocks {
  NimOctalTable *table;
  const NimSparseSpace *space;
  guint first; /* The first row of the block. */

  /* The bitmaps hold the rows from at least @window before the block up to @indexed. */
  NimBitmaps bitmaps;
  guint window;
  guint span;
  guint indexed;

  /* The moves of step 1, as NimPartner. The bitmaps answer for a whole block when the other piece
   * lies before the block and within the window. The rest are tried for each row. */
  GArray *by_bitmap;
  GArray *singly;
  guint n_rare;
  guint version;

  NimRows *missing;     /* By value: the rows for which it is common and not yet an option. */
  GPtrArray *witnesses; /* By value: a GArray of the NimPartner that have led to it before. */
};

static GArray *
new_partners (void)
{
  return g_array_new (FALSE, FALSE, sizeof (NimPartner));
}

NimOctalBlocks *
nim_octal_blocks_new (NimOctalTable *table, const NimSparseSpace *space, guint window)
{
  NimOctalBlocks *self = g_new0 (NimOctalBlocks, 1);

  self->table = table;
  self->space = space;
  self->window = window;
  /* An odd number of cache lines, so that the same rows of different values share no cache set. */
  self->bitmaps.stride = (gsize) ((2 * window / NIM_BLOCK_ROWS + 3) | 1) * NIM_BLOCK_WORDS;
  self->by_bitmap = new_partners ();
  self->singly = new_partners ();
  self->version = G_MAXUINT;
  self->witnesses = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  return self;
}

void
nim_octal_blocks_free (NimOctalBlocks *self)
{
  g_free (self->bitmaps.words);
  g_array_unref (self->by_bitmap);
  g_array_unref (self->singly);
  g_free (self->missing);
  g_ptr_array_unref (self->witnesses);
  g_free (self);
}

/* Enters the rows from @from up to @to in the bitmaps, or takes them out again. */
static void
toggle_rows (NimOctalBlocks *self, guint from, guint to)
{
  NimBitmaps bitmaps = self->bitmaps;
  const guint16 *values = self->table->values;
  guint bit = bitmaps.block + from - self->first;

  for (guint row = from; row < to; row++, bit++)
    bitmaps.words[values[row] * bitmaps.stride + bit / 64] ^= G_GUINT64_CONSTANT (1) << bit % 64;
  self->table->spent += to - from;
}

/* Moves the block to the end of the table. When the bitmaps are full, they start afresh. */
static void
update_bitmaps (NimOctalBlocks *self)
{
  NimOctalTable *table = self->table;
  gsize n_words = table->span * self->bitmaps.stride;

  self->bitmaps.block += table->length - self->first;
  self->first = table->length;

  if (self->span != table->span || self->bitmaps.block > 2 * self->window) {
    if (self->span == table->span) {
      memset (self->bitmaps.words, 0, n_words * sizeof (guint64));
    } else {
      self->span = table->span;
      g_free (self->bitmaps.words);
      self->bitmaps.words = g_malloc0_n (n_words, sizeof (guint64));
      self->missing = g_realloc_n (self->missing, MAX (self->span, 64), sizeof (NimRows));
    }
    self->bitmaps.block = self->window;
    /* Row 0 stays out, since an empty piece is no piece. */
    self->indexed = self->first > self->window ? self->first - self->window : 1;
    table->spent += n_words / 2;
  }

  toggle_rows (self, self->indexed, self->first);
  while (self->witnesses->len < self->span)
    g_ptr_array_add (self->witnesses, new_partners ());
}

static void
add_partner (NimOctalBlocks *self, NimPartner partner)
{
  gboolean in_bitmaps = partner.offset >= NIM_BLOCK_ROWS && partner.offset <= self->window;

  g_array_append_val (in_bitmaps ? self->by_bitmap : self->singly, partner);
}

static void
update_partners (NimOctalBlocks *self)
{
  const NimOctalTable *table = self->table;

  if (self->version != self->space->version) {
    self->version = self->space->version;
    self->n_rare = 0;
    g_array_set_size (self->by_bitmap, 0);
    g_array_set_size (self->singly, 0);
    for (guint take = 1; take <= table->code.reach; take++) {
      if (table->code.digits[take] & NIM_LEAVES_ONE)
        add_partner (self, (NimPartner){ .offset = take });
    }
  }

  for (; self->n_rare < self->space->rare->len; self->n_rare++) {
    guint row = g_array_index (self->space->rare, guint, self->n_rare);

    for (guint i = 0; i < table->n_splits; i++)
      add_partner (self, (NimPartner){ row + table->splits[i], table->values[row] });
  }
}

/* The rows in any word of the block for which @value is common. */
static guint64
get_common_rows (const NimOctalBlocks *self, guint value)
{
  return (nim_sparse_space_is_common (self->space, self->first, value) ? EVEN_BITS : 0) |
         (nim_sparse_space_is_common (self->space, self->first + 1, value) ? ~EVEN_BITS : 0);
}

/* Uses @partners from index @from on. */
static void
strike (NimOctalBlocks *self, NimRows *rows, guint value, GArray *partners, guint from)
{
  if (from < partners->len)
    self->table->spent += (guint64) COST_OF_A_STRIKE *
                          self->table->kernels->strike (rows, value, &self->bitmaps,
                                                        &g_array_index (partners, NimPartner, from),
                                                        partners->len - from);
}

/* Afterwards the table is turned round: for row i of the block, the values from 64v on that are
 * still missing are the bits of missing[64v + i % 64].words[i / 64]. */
static void
find_missing (NimOctalBlocks *self)
{
  NimOctalTable *table = self->table;

  for (guint value = 0; value <= (table->largest | 63); value++) {
    guint64 common = value <= table->largest ? get_common_rows (self, value) : 0;

    for (guint i = 0; i < NIM_BLOCK_WORDS; i++)
      self->missing[value].words[i] = common;
    if (common != 0)
      strike (self, &self->missing[value], value, self->by_bitmap, 0);
    if (value % 64 == 63)
      table->kernels->transpose (&self->missing[value - 63]);
  }
}

/* The least common value that is no option of the next row; or one above the largest so far. */
static guint
guess_row (NimOctalBlocks *self)
{
  NimOctalTable *table = self->table;
  const NimPartner *partners = (const NimPartner *) (gconstpointer) self->singly->data;
  const guint16 *row = table->values + table->length;
  gsize n_partners = self->singly->len;
  guint index = table->length - self->first;
  guint stamp = ++table->stamp;
  guint *seen = table->seen;

#pragma GCC unroll 4
  for (gsize i = 0; i < n_partners; i++)
    seen[*(row - partners[i].offset) ^ partners[i].value] = stamp;

  for (guint base = 0; base <= table->largest; base += 64) {
    for (guint64 bits = self->missing[base + index % 64].words[index / 64]; bits != 0;
         bits &= bits - 1) {
      guint value = base + (guint) __builtin_ctzll (bits);

      if (seen[value] != stamp)
        return value;
    }
  }
  return table->largest + 1;
}

/* Whether a partner would split row @n into equal pieces, where that is not allowed. */
static gboolean
has_false_partner (const NimOctalBlocks *self, guint n)
{
  const NimOctalTable *table = self->table;

  for (guint i = 0; table->code.unequal && i < table->n_splits; i++) {
    guint rest = n - table->splits[i];

    if (rest % 2 == 0 &&
        !nim_sparse_space_is_common (self->space, rest / 2, table->values[rest / 2]))
      return TRUE;
  }
  return FALSE;
}

static void
guess (NimOctalBlocks *self)
{
  NimOctalTable *table = self->table;

  find_missing (self);
  for (guint n = self->first; n < self->first + NIM_BLOCK_ROWS; n++) {
    guint value = has_false_partner (self, n) ? nim_octal_table_find_mex (table) : guess_row (self);

    if (value > table->largest || !nim_sparse_space_is_common (self->space, n, value))
      break;
    nim_octal_table_append (table, value);
  }
  table->spent +=
      (guint64) (table->length - self->first) * (self->singly->len / 2 + COST_OF_A_GUESS);
}

/* Finds a witness of @value for each of @rows below @end. Returns the first row that has none, or
 * @end.
 *
 * A witness that one row needed is tried on whole blocks from then on. The likelier a partner is to
 * lead to a value, the sooner it is found, so each list starts with good ones. */
static guint
check_value (NimOctalBlocks *self, NimRows *rows, guint value, guint end)
{
  GArray *witnesses = self->witnesses->pdata[value];

  strike (self, rows, value, witnesses, 0);
  for (guint i = 0; i < NIM_BLOCK_WORDS; i++) {
    while (rows->words[i] != 0) {
      guint n = self->first + 64 * i + (guint) __builtin_ctzll (rows->words[i]);
      NimPartner witness;

      if (n >= end || !nim_octal_table_find_witness (self->table, n, value, &witness))
        return MIN (n, end);
      rows->words[i] &= rows->words[i] - 1;

      /* Its piece must be no guess, and must never again be as long as the other. */
      if (witness.offset <= self->window && 2 * witness.offset < self->first &&
          witnesses->len < MOST_WITNESSES) {
        g_array_append_val (witnesses, witness);
        strike (self, rows, value, witnesses, witnesses->len - 1);
      }
    }
  }
  return end;
}

/* Returns the first row that was guessed wrongly, or the end of the table. */
static guint
check (NimOctalBlocks *self)
{
  const NimOctalTable *table = self->table;
  guint end = table->length;
  NimRows above = { 0 }; /* The rows that were guessed to be above the value in hand. */

  for (guint i = 0; i < end - self->first; i++)
    above.words[i / 64] |= G_GUINT64_CONSTANT (1) << i % 64;

  for (guint value = 0; value < table->largest; value++) {
    guint64 rare = ~get_common_rows (self, value);
    NimRows rows;

    /* With no offset and no piece, a partner strikes out the rows that have the value themselves.
     */
    table->kernels->strike (&above, value, &self->bitmaps, &(NimPartner){ 0 }, 1);
    if (rare == 0)
      continue;

    for (guint i = 0; i < NIM_BLOCK_WORDS; i++)
      rows.words[i] = above.words[i] & rare;
    end = check_value (self, &rows, value, end);
  }
  return end;
}

guint
nim_octal_blocks_grow (NimOctalBlocks *self)
{
  NimOctalTable *table = self->table;

  nim_octal_table_reserve (table, NIM_BLOCK_ROWS);
  update_bitmaps (self);
  update_partners (self);

  guess (self);
  toggle_rows (self, self->first, table->length);
  self->indexed = check (self);
  toggle_rows (self, self->indexed, table->length);
  table->length = self->indexed;

  return table->length - self->first;
}
