#include "sequence/nim-subtraction-table.h"

/* Sizes computed between looks at the budget. */
#define BLOCK 256U
/* What storing a value and searching it for a period cost, in operations. */
#define COST_OF_A_SIZE 12U

struct NimSubtractionTable {
  guint32 *takes;
  guint n_takes;

  GMutex lock;
  GArray *values; /* guint16, since a value is at most the number of takes. */
  guint next_search;
  NimPeriod period; /* All zero until it is proved. */
};

NimSubtractionTable *
nim_subtraction_table_new (const guint32 *takes, guint n_takes)
{
  NimSubtractionTable *self;

  g_return_val_if_fail (n_takes > 0 && n_takes < G_MAXUINT16, NULL);

  self = g_new0 (NimSubtractionTable, 1);
  self->takes = g_memdup2 (takes, n_takes * sizeof *takes);
  self->n_takes = n_takes;
  self->values = g_array_new (FALSE, FALSE, sizeof (guint16));
  self->next_search = takes[n_takes - 1] + 1;
  g_mutex_init (&self->lock);

  return self;
}

void
nim_subtraction_table_free (NimSubtractionTable *self)
{
  g_mutex_clear (&self->lock);
  g_array_unref (self->values);
  g_free (self->takes);
  g_free (self);
}

static guint16 *
get_values (const NimSubtractionTable *self)
{
  return (guint16 *) (gpointer) self->values->data;
}

static void
compute_block (NimSubtractionTable *self)
{
  /* seen[v] is n + 1 when an option of n has the value v, so it never needs clearing. */
  g_autofree guint *seen = g_malloc0_n (self->n_takes + 1, sizeof (guint));
  guint first = self->values->len;
  guint16 *values;

  g_array_set_size (self->values, first + BLOCK);
  values = get_values (self);

  for (guint n = first; n < first + BLOCK; n++) {
    guint16 mex = 0;

    for (guint i = 0; i < self->n_takes && self->takes[i] <= n; i++)
      seen[values[n - self->takes[i]]] = n + 1;
    while (seen[mex] == n + 1)
      mex++;
    values[n] = mex;
  }
}

/* How far back the last @width values occurred before, or 0. This is the search of Knuth, Morris
 * and Pratt, run backwards from the end, and takes linear time. */
static guint
find_recurrence (const guint16 *values, guint length, guint width)
{
  g_autofree guint *border = g_malloc0_n (width + 1, sizeof (guint));
  guint last = length - 1;
  guint matched = 0;

  for (guint i = 1; i < length; i++) {
    while (matched > 0 && values[last - i] != values[last - matched])
      matched = border[matched];
    if (values[last - i] == values[last - matched])
      matched++;
    if (matched == width)
      return i + 1 - width;
    if (i < width)
      border[i + 1] = matched;
  }

  return 0;
}

/* A window of values as long as the largest take decides the next value, and so all later ones.
 * Once a window recurs the sequence is periodic, and the nearest recurrence is the least period. */
static void
search_for_period (NimSubtractionTable *self)
{
  const guint16 *values = get_values (self);
  guint length = self->values->len;
  guint width = self->takes[self->n_takes - 1];
  guint period = find_recurrence (values, length, width);
  guint start;

  self->next_search = MIN (length + length / 2, NIM_SUBTRACTION_TABLE_LIMIT);
  if (period == 0)
    return;

  start = length - width - period;
  while (start > 0 && values[start - 1] == values[start - 1 + period])
    start--;
  self->period = (NimPeriod){ .preperiod = start, .period = period };
}

/* Extends the table until it answers for @size. */
static gboolean
cover (NimSubtractionTable *self, guint64 size, NimBudget *budget)
{
  while (self->period.period == 0 && size >= self->values->len) {
    if (self->values->len >= NIM_SUBTRACTION_TABLE_LIMIT ||
        !nim_budget_spend (budget, (guint64) BLOCK * (self->n_takes + COST_OF_A_SIZE)))
      return FALSE;

    compute_block (self);
    if (self->values->len >= self->next_search)
      search_for_period (self);
  }

  return TRUE;
}

static guint16
look_up (const NimSubtractionTable *self, guint64 size)
{
  if (size >= self->values->len) {
    g_assert (self->period.period > 0);
    size = self->period.preperiod + (size - self->period.preperiod) % self->period.period;
  }

  return get_values (self)[size];
}

gboolean
nim_subtraction_table_get_value (NimSubtractionTable *self, guint64 size, NimBudget *budget,
                                 guint64 *value)
{
  gboolean found;

  g_mutex_lock (&self->lock);
  found = cover (self, size, budget);
  if (found)
    *value = look_up (self, size);
  g_mutex_unlock (&self->lock);

  return found;
}

gboolean
nim_subtraction_table_get_period (NimSubtractionTable *self, NimBudget *budget, NimPeriod *period)
{
  gboolean found;

  g_mutex_lock (&self->lock);
  found = cover (self, G_MAXUINT64, budget);
  *period = self->period;
  g_mutex_unlock (&self->lock);

  return found;
}

guint32
nim_subtraction_table_find_take (NimSubtractionTable *self, guint64 size, guint64 target,
                                 guint64 after)
{
  guint32 found = 0;

  g_mutex_lock (&self->lock);
  for (guint i = 0; found == 0 && i < self->n_takes && self->takes[i] <= size; i++) {
    if (self->takes[i] > after && look_up (self, size - self->takes[i]) == target)
      found = self->takes[i];
  }
  g_mutex_unlock (&self->lock);

  return found;
}
