#include "sequence/nim-sparse-space.h"

void
nim_sparse_space_init (NimSparseSpace *self, const NimOctalMemo *memo)
{
  *self = (NimSparseSpace){ .take = memo->splits[0],
                            .rare = g_array_new (FALSE, FALSE, sizeof (guint)),
                            .length = 1,
                            .counts = g_array_new (FALSE, TRUE, sizeof (gint)) };
}

void
nim_sparse_space_clear (NimSparseSpace *self)
{
  g_array_unref (self->rare);
  g_array_unref (self->counts);
}

static void
list_rare_rows (NimSparseSpace *self, NimOctalMemo *memo, guint first)
{
  for (guint row = first; row < memo->length; row++) {
    if (!nim_sparse_space_is_common (self, row, memo->values[row]))
      g_array_append_vals (self->rare, &(guint){ row }, 1);
  }
  memo->spent += 2 * (guint64) (memo->length - first);
}

static gboolean
splits_share_parity (const NimOctalMemo *memo)
{
  for (guint i = 1; i < memo->n_splits; i++) {
    if (memo->splits[i] % 2 != memo->splits[0] % 2)
      return FALSE;
  }
  return TRUE;
}

/* The Walsh–Hadamard transform of the counts gives, for every mask at once, the number of rare rows
 * less the number of common ones. The parity is the lowest bit of its index. */
static void
review_mask (NimSparseSpace *self, NimOctalMemo *memo)
{
  guint size = self->counts->len;
  g_autofree gint *excess = g_memdup2 (self->counts->data, size * sizeof *excess);
  guint step = splits_share_parity (memo) ? 1 : 2;
  guint current = 2 * self->mask + self->by_parity;
  guint best = current;

  for (guint bit = 1; bit < size; bit *= 2) {
    for (guint i = 0; i < size; i = (i + bit + 1) & ~bit) {
      gint without = excess[i];

      excess[i] = without + excess[i + bit];
      excess[i + bit] = without - excess[i + bit];
    }
    memo->spent += size;
  }

  for (guint i = 0; i < size; i += step) {
    if (excess[i] < excess[best])
      best = i;
  }
  if (best == current)
    return;

  self->mask = best / 2;
  self->by_parity = best % 2;
  self->version++;
  g_array_set_size (self->rare, 0);
  list_rare_rows (self, memo, 1);
}

static gint
count_rows (const NimSparseSpace *self, gsize value)
{
  return g_array_index (self->counts, gint, 2 * value) +
         g_array_index (self->counts, gint, 2 * value + 1);
}

guint
nim_sparse_space_list_frequent (const NimSparseSpace *self, guint *values, guint most)
{
  guint length = 0;

  for (guint value = 0; value < self->counts->len / 2; value++) {
    guint place = length;

    if (count_rows (self, value) == 0)
      continue;
    for (; place > 0 && count_rows (self, values[place - 1]) < count_rows (self, value); place--) {
      if (place < most)
        values[place] = values[place - 1];
    }
    if (place < most)
      values[place] = value;
    length = MIN (length + 1, most);
  }
  return length;
}

void
nim_sparse_space_update (NimSparseSpace *self, NimOctalMemo *memo)
{
  gint *counts;

  if (self->counts->len < 2 * memo->span)
    g_array_set_size (self->counts, 2 * memo->span);
  counts = &g_array_index (self->counts, gint, 0);

  for (guint row = self->length; row < memo->length; row++)
    counts[2 * memo->values[row] + (row + self->take) % 2]++;
  list_rare_rows (self, memo, self->length);
  self->length = memo->length;

  if (self->rare->len >= self->next_review) {
    review_mask (self, memo);
    self->next_review = self->rare->len + self->rare->len / 16 + 4;
  }
}
