#include "sequence/nim-subtraction.h"

#include "sequence/nim-source.h"

/* What a size costs beside its options, in operations. */
#define COST_OF_A_SIZE 6U

typedef struct {
  guint32 *takes;
  guint n_takes;
  /* seen[v] is n + 1 when an option of n has the value v, so it never needs clearing. A value is at
   * most the number of takes. */
  guint *seen;
} Subtraction;

static void
free_data (gpointer data)
{
  Subtraction *self = data;

  g_free (self->takes);
  g_free (self->seen);
  g_free (self);
}

static void
compute (gpointer data, NimSlice *slice)
{
  Subtraction *self = data;
  const guint32 *takes = self->takes;
  guint32 *values = slice->values;
  guint *seen = self->seen;
  guint usable = 0;

  while (nim_slice_wants_more (slice)) {
    guint n = slice->length++;
    guint32 mex = 0;

    while (usable < self->n_takes && takes[usable] <= n)
      usable++;
    for (guint i = 0; i < usable; i++)
      seen[values[n - takes[i]]] = n + 1;
    while (seen[mex] == n + 1)
      mex++;
    values[n] = mex;
    slice->spent += usable + COST_OF_A_SIZE;
  }
}

NimSequence *
nim_subtraction_sequence_new (const guint32 *takes, guint n_takes)
{
  Subtraction *self;

  g_return_val_if_fail (n_takes > 0, NULL);

  self = g_new0 (Subtraction, 1);
  self->takes = g_memdup2 (takes, n_takes * sizeof *takes);
  self->n_takes = n_takes;
  self->seen = g_malloc0_n (n_takes + 1, sizeof *self->seen);

  return nim_sequence_new (&(NimSource){ .compute = compute,
                                         .data = self,
                                         .free_data = free_data,
                                         .theorem = NIM_THEOREM_SUBTRACTION,
                                         .reach = takes[n_takes - 1] });
}
