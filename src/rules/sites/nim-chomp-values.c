/* The shapes inside a bar are ranked in the order of a dictionary. Every bite leads to a lower
 * rank, so one pass from the bottom finds each mex from values that are known already. */

#include "rules/sites/nim-chomp-values.h"

#include "game/nim-part.h"

/* In operations, for each shape and each piece of the whole bar. Half the pieces are in an average
 * shape, and each costs a look-up far from the last. */
#define COST_OF_A_PIECE 2
/* Whatever the budget, so that a memo stays within 64 MiB. */
#define MOST_SHAPES (1 << 25)

typedef struct {
  guint n_rows;
  guint64 *top; /* The bar itself. */
  /* For each row and each length, what that length there adds to a shape's rank: the number of ways
   * to go on with a shorter one. Doubles, since they are counted before they are known to be few.
   */
  double *shorter;
  guint16 *values; /* By rank. */
} Memo;

struct NimChompValues {
  GMutex lock;
  Memo *memo;
};

static gsize
get_stride (const Memo *self)
{
  return (gsize) self->top[0] + 2;
}

static Memo *
rank_shapes (const NimPart *bar)
{
  Memo *self = g_new0 (Memo, 1);

  self->n_rows = bar->n_rows;
  self->top = g_memdup2 (bar->rows, bar->n_rows * sizeof *bar->rows);
  self->shorter = g_malloc0_n (bar->n_rows * get_stride (self), sizeof (double));

  for (guint line = bar->n_rows; line-- > 0;) {
    double *shorter = self->shorter + line * get_stride (self);

    for (guint64 length = 0; length <= bar->rows[line]; length++)
      shorter[length + 1] =
          shorter[length] +
          (line + 1 < bar->n_rows
               ? shorter[get_stride (self) + MIN (length, bar->rows[line + 1]) + 1]
               : 1);
  }

  return self;
}

static void
free_memo (Memo *self)
{
  g_free (self->top);
  g_free (self->shorter);
  g_free (self->values);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Memo, free_memo)

static double
count_shapes (const Memo *self)
{
  return self->shorter[self->top[0] + 1];
}

/* @seen has a place for each value, which holds the last rank that had an option with it. */
static guint16
find_mex (const Memo *self, const guint64 *rows, gsize rank, gsize *seen)
{
  gsize stride = get_stride (self);
  guint height = self->n_rows;
  guint16 mex = 0;

  for (guint64 column = 0; column < rows[0]; column++) {
    gsize option = rank;

    while (rows[height - 1] <= column)
      height--;
    /* Each bite in this column eats all that the one below it does, and part of one more row. */
    for (guint line = height; line-- > (column == 0 ? 1 : 0);) {
      const double *shorter = self->shorter + line * stride;

      option -= (gsize) (shorter[rows[line]] - shorter[column]);
      seen[self->values[option]] = rank;
    }
  }

  while (seen[mex] == rank)
    mex++;
  return mex;
}

static void
go_to_next_shape (const Memo *self, guint64 *rows)
{
  guint line = self->n_rows - 1;

  for (; line > 0 && rows[line] == MIN (rows[line - 1], self->top[line]); line--)
    rows[line] = 0;
  rows[line]++;
}

static Memo *
new_memo (const NimPart *bar, NimBudget *budget)
{
  g_autoptr (Memo) self = rank_shapes (bar);
  guint64 pieces = nim_part_count_matches (bar);
  guint64 cost = COST_OF_A_PIECE * pieces;
  g_autofree guint64 *rows = NULL;
  g_autofree gsize *seen = NULL;
  gsize count;

  if (count_shapes (self) > MOST_SHAPES ||
      count_shapes (self) * (double) cost > (double) budget->remaining)
    return NULL;

  count = (gsize) count_shapes (self);
  rows = g_malloc0_n (bar->n_rows, sizeof *rows);
  seen = g_malloc0_n (pieces + 1, sizeof *seen);
  self->values = g_malloc0_n (count, sizeof *self->values);
  for (gsize rank = 1; rank < count; rank++) {
    if (!nim_budget_spend (budget, cost))
      return NULL;
    go_to_next_shape (self, rows);
    self->values[rank] = find_mex (self, rows, rank, seen);
  }

  return g_steal_pointer (&self);
}

/* Returns FALSE if @bar does not fit inside the bar of @self, which may be NULL. */
static gboolean
look_up (const Memo *self, const NimPart *bar, guint64 *value)
{
  double rank = 0;

  if (self == NULL || self->n_rows != bar->n_rows)
    return FALSE;

  for (guint line = 0; line < bar->n_rows; line++) {
    if (bar->rows[line] > self->top[line])
      return FALSE;
    rank += self->shorter[line * get_stride (self) + bar->rows[line]];
  }

  *value = self->values[(gsize) rank];
  return TRUE;
}

NimChompValues *
nim_chomp_values_new (void)
{
  NimChompValues *self = g_new0 (NimChompValues, 1);

  g_mutex_init (&self->lock);
  return self;
}

void
nim_chomp_values_free (NimChompValues *self)
{
  g_mutex_clear (&self->lock);
  g_clear_pointer (&self->memo, free_memo);
  g_free (self);
}

gboolean
nim_chomp_values_find (NimChompValues *self, const NimPart *bar, NimBudget *budget, guint64 *value)
{
  gboolean found;
  Memo *memo;

  g_mutex_lock (&self->lock);
  found = look_up (self->memo, bar, value);
  g_mutex_unlock (&self->lock);

  memo = found ? NULL : new_memo (bar, budget);
  if (memo == NULL)
    return found;

  g_mutex_lock (&self->lock);
  g_clear_pointer (&self->memo, free_memo);
  self->memo = memo;
  look_up (memo, bar, value);
  g_mutex_unlock (&self->lock);

  return TRUE;
}

double
nim_chomp_values_count_shapes (const NimPart *bar)
{
  g_autoptr (Memo) memo = rank_shapes (bar);

  return count_shapes (memo);
}
