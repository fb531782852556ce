/* A common option comes from a rare piece beside a common one. So the common options of a strip of
 * rows are the common values of earlier strips, shifted by each rare row's size and combined with
 * its value. With the values kept as bits, that is one load for 64 rows and 8 values.
 *
 * Half of all values are common, so each is stored under a label: the value without the lowest bit
 * of the mask, which the other bits imply. Labels keep the values' order and their ⊕. */

#include "sequence/nim-octal-guess.h"

#define SHORTEST_WINDOW 4096U
#define MOST_BYTES_IN_PLANES (1U << 26)
/* In operations. */
#define LOADS_PER_OPERATION 2U
#define COST_OF_A_GUESS 12U

struct NimOctalGuess {
  NimOctalMemo *memo;
  const NimSparseSpace *space;
  guint longest_window; /* 0 for as long as memory allows. */

  /* When one of these three changes, the fields below them are rebuilt. */
  guint version;
  guint span;
  guint window;

  guint implied; /* The bit that a label leaves out. */
  /* The labels of the common rows, from at least a window before @end up to it. */
  guint8 *history;
  NimPlanes labels; /* Within the history, at row @end. */
  guint end;

  /* The moves that may lead to common values, as NimPartner. If a move leaves a row from before the
   * current block, the planes try it on the whole block at once, and likewise for a strip. In those
   * two lists a partner's value is a label. The other moves are tried row by row. */
  GArray *by_block;
  GArray *by_strip;
  GArray *singly;
  guint n_rare;

  NimPlanes options; /* For the block. */
};

NimOctalGuess *
nim_octal_guess_new (NimOctalMemo *memo, const NimSparseSpace *space, guint window)
{
  NimOctalGuess *self = g_new0 (NimOctalGuess, 1);

  self->memo = memo;
  self->space = space;
  self->longest_window = window;
  self->by_block = g_array_new (FALSE, FALSE, sizeof (NimPartner));
  self->by_strip = g_array_new (FALSE, FALSE, sizeof (NimPartner));
  /* One cache line more, so that the same rows of different planes share no cache set. */
  self->options.stride = NIM_BLOCK_ROWS + NIM_STRIP_ROWS;
  self->singly = g_array_new (FALSE, FALSE, sizeof (NimPartner));

  return self;
}

void
nim_octal_guess_free (NimOctalGuess *self)
{
  g_free (self->history);
  g_array_unref (self->by_block);
  g_array_unref (self->by_strip);
  g_array_unref (self->singly);
  g_aligned_free (self->options.bytes);
  g_free (self);
}

static guint
get_label (const NimOctalGuess *self, guint value)
{
  guint below = self->implied - 1;

  return (value & below) | (value >> 1 & ~below);
}

static guint
get_value (const NimOctalGuess *self, guint row, guint label)
{
  guint value = label + (label & ~(self->implied - 1));

  return value | (nim_sparse_space_is_common (self->space, row, value) ? 0 : self->implied);
}

/* Moves the end of the history to @end, entering the rows in between or taking them out again. */
static void
move_end (NimOctalGuess *self, guint end)
{
  /* These are copied into locals so that they stay in registers. The compiler must assume that
   * storing a byte could change the originals. */
  const NimOctalGuess guess = *self;
  const NimSparseSpace space = *self->space;
  const guint16 *values = self->memo->values;
  guint first = MIN (end, self->end);
  guint last = MAX (end, self->end);
  guint8 *column = guess.labels.bytes - (guess.end - first);

  for (guint row = first; row < last; row++, column++) {
    guint label = get_label (&guess, values[row]);

    if (nim_sparse_space_is_common (&space, row, values[row]))
      column[label / 8 * guess.labels.stride] ^= (guint8) (1U << label % 8);
  }
  self->memo->spent += last - first;
  self->labels.bytes = column - (last - end);
  self->end = end;
}

/* Goes back one window before the end of the memo, in a history that is all zeros. */
static void
rewind_history (NimOctalGuess *self)
{
  guint length = self->memo->length;

  /* Row 0 stays out, since an empty piece is no piece. */
  self->end = length > self->window ? length - self->window : 1;
  self->labels.bytes = self->history + self->window - (length - self->end);
}

static void
update_history (NimOctalGuess *self)
{
  gsize size = self->labels.count * self->labels.stride;

  if ((gsize) (self->labels.bytes - self->history) + self->memo->length - self->end >
      2 * (gsize) self->window) {
    memset (self->history, 0, size);
    self->memo->spent += size / 16;
    rewind_history (self);
  }
  move_end (self, self->memo->length);
}

/* Long enough to reach back by every rare row, where memory allows. */
static guint
choose_window (const NimOctalGuess *self)
{
  guint farthest = nim_sparse_space_get_last_rare (self->space) + self->memo->code.reach;
  guint longest = self->longest_window > 0 ? self->longest_window
                                           : MOST_BYTES_IN_PLANES / MAX (self->memo->span / 8, 8);

  return MIN (1U << g_bit_storage (MAX (farthest, SHORTEST_WINDOW)), longest);
}

static void
start_afresh (NimOctalGuess *self)
{
  const NimOctalMemo *memo = self->memo;
  guint mask = self->space->mask;

  self->version = self->space->version;
  self->span = memo->span;
  self->window = choose_window (self);
  self->implied = mask != 0 ? mask & -mask : memo->span;
  self->options.count = get_label (self, memo->span - 1) / 8 + 1;
  g_aligned_free (self->options.bytes);
  self->options.bytes = g_aligned_alloc (self->options.count, self->options.stride, 64);

  g_free (self->history);
  self->labels.stride = 2 * (gsize) self->window + self->options.stride;
  self->history = g_malloc0_n (self->options.count, self->labels.stride);
  rewind_history (self);

  self->n_rare = 0;
  g_array_set_size (self->by_block, 0);
  g_array_set_size (self->by_strip, 0);
  g_array_set_size (self->singly, 0);
  for (guint take = 1; take <= memo->code.reach; take++) {
    if (memo->code.digits[take] & NIM_LEAVES_ONE)
      g_array_append_vals (self->singly, &(NimPartner){ .offset = take }, 1);
  }
}

static void
add_split (NimOctalGuess *self, NimPartner partner)
{
  GArray *partners = partner.offset < NIM_BLOCK_ROWS ? self->by_strip : self->by_block;
  guint place = partners->len;

  if (partner.offset < NIM_STRIP_ROWS || partner.offset > self->window) {
    g_array_append_val (self->singly, partner);
    return;
  }

  partner.value = get_label (self, partner.value);
  while (place > 0 && g_array_index (partners, NimPartner, place - 1).value > partner.value)
    place--;
  g_array_insert_val (partners, place, partner);
  self->memo->spent += partners->len - place;
}

static void
update_moves (NimOctalGuess *self)
{
  const NimOctalMemo *memo = self->memo;

  if (self->version != self->space->version || self->span != memo->span ||
      self->window != choose_window (self))
    start_afresh (self);
  self->labels.count =
      get_label (self, MIN (memo->largest | (self->implied - 1), memo->span - 1)) / 8 + 1;

  for (; self->n_rare < self->space->rare->len; self->n_rare++) {
    guint row = g_array_index (self->space->rare, guint, self->n_rare);

    for (guint i = 0; i < memo->n_splits; i++)
      add_split (self, (NimPartner){ row + memo->splits[i], memo->values[row] });
  }
}

/* For @n_rows rows from the end of the memo, which is row @index of the block. */
static void
gather_options (NimOctalGuess *self, const GArray *partners, guint index, guint n_rows)
{
  NimPlanes options = self->options;

  if (partners->len == 0)
    return;

  options.bytes += index;
  self->memo->kernels->gather (&options, &self->labels, n_rows,
                               &g_array_index (partners, NimPartner, 0), partners->len);
  self->memo->spent += (guint64) partners->len * self->labels.count * (n_rows / NIM_STRIP_ROWS) /
                       LOADS_PER_OPERATION;
}

/* The least common value that row @n does not have among the @options or as @seen. */
static guint
find_missing (const NimOctalGuess *self, guint n, const guint8 *options, guint stamp)
{
  const NimOctalMemo *memo = self->memo;

  for (guint plane = 0; plane < self->labels.count; plane++, options += self->options.stride) {
    for (guint bits = *options ^ 0xffU; bits != 0; bits &= bits - 1) {
      guint value = get_value (self, n, 8 * plane + (guint) __builtin_ctz (bits));

      if (value > memo->largest || memo->seen[value] != stamp)
        return value;
    }
  }
  return memo->largest + 1;
}

/* Returns whether the whole strip was guessed, from row @index of the block on. */
static gboolean
guess_strip (NimOctalGuess *self, guint index)
{
  NimOctalMemo *memo = self->memo;
  const NimPartner *partners = (const NimPartner *) (gconstpointer) self->singly->data;
  gsize n_partners = self->singly->len;
  guint *seen = memo->seen;

  gather_options (self, self->by_strip, index, NIM_STRIP_ROWS);
  memo->spent += NIM_STRIP_ROWS * (n_partners / 2 + COST_OF_A_GUESS);

  for (guint i = index; i < index + NIM_STRIP_ROWS; i++) {
    const guint16 *row = memo->values + memo->length;
    guint stamp = ++memo->stamp;
    guint value;

#pragma GCC unroll 4
    for (gsize j = 0; j < n_partners; j++)
      seen[*(row - partners[j].offset) ^ partners[j].value] = stamp;

    value = find_missing (self, memo->length, self->options.bytes + i, stamp);
    if (value > memo->largest)
      return FALSE;
    nim_octal_memo_append (memo, value);
  }
  return TRUE;
}

void
nim_octal_guess_append (NimOctalGuess *self)
{
  nim_octal_memo_reserve (self->memo, NIM_BLOCK_ROWS);
  update_moves (self);
  update_history (self);

  memset (self->options.bytes, 0, self->options.count * self->options.stride);
  gather_options (self, self->by_block, 0, NIM_BLOCK_ROWS);
  for (guint index = 0; index < NIM_BLOCK_ROWS && guess_strip (self, index);
       index += NIM_STRIP_ROWS)
    move_end (self, self->memo->length);
}

void
nim_octal_guess_retract (NimOctalGuess *self, guint end)
{
  move_end (self, end);
  self->memo->length = end;
}
