#include "sequence/nim-subtraction.h"

#include "sequence/nim-source.h"

/* What a size costs beside its options, in operations. */
#define COST_OF_A_SIZE 12U
#define ALL_BUT_CAPACITY (1U << 24)

typedef struct {
  GArray *members;    /* guint32. Of an infinite set, those needed so far. */
  NimNextMember next; /* NULL for a finite set. */
  GArray *by_value;   /* What the mex needs to know about each value. */
} Set;

static Set *
set_new (const guint32 *members, guint n_members, gsize size_by_value)
{
  Set *self = g_new0 (Set, 1);

  self->members =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (guint32)), members, n_members);
  self->by_value = g_array_new (FALSE, TRUE, (guint) size_by_value);
  return self;
}

static void
set_free (gpointer data)
{
  Set *self = data;

  g_array_unref (self->members);
  g_array_unref (self->by_value);
  g_free (self);
}

/* How many members are at most @size, given that @count of them are. */
static guint
count_members (Set *self, guint size, guint count)
{
  GArray *members = self->members;

  for (; count < members->len && g_array_index (members, guint32, count) <= size; count++) {
    if (self->next != NULL && count + 1 == members->len)
      g_array_append_vals (
          members, &(guint32){ (guint32) self->next (g_array_index (members, guint32, count)) }, 1);
  }
  return count;
}

static void
compute_subtraction (gpointer data, NimSlice *slice)
{
  Set *self = data;
  guint32 *values = slice->values;
  guint usable = 0;

  while (nim_slice_wants_more (slice)) {
    guint n = slice->length++;
    const guint32 *takes;
    guint32 mex = 0;
    guint *seen;

    /* A value is at most the number of takes. */
    usable = count_members (self, n, usable);
    if (self->by_value->len <= usable)
      g_array_set_size (self->by_value, usable + 1);
    takes = &g_array_index (self->members, guint32, 0);
    seen = &g_array_index (self->by_value, guint, 0);

    /* seen[v] is n + 1 when an option of n has the value v, so it never needs clearing. */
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
  g_return_val_if_fail (n_takes > 0, NULL);

  return nim_sequence_new (&(NimSource){ .compute = compute_subtraction,
                                         .data = set_new (takes, n_takes, sizeof (guint)),
                                         .free_data = set_free,
                                         .theorem = NIM_THEOREM_SUBTRACTION,
                                         .reach = takes[n_takes - 1] });
}

NimSequence *
nim_subtraction_sequence_new_endless (NimNextMember next, guint default_limit)
{
  Set *self = set_new (&(guint32){ (guint32) next (0) }, 1, sizeof (guint));

  self->next = next;
  return nim_sequence_new (&(NimSource){ .compute = compute_subtraction,
                                         .data = self,
                                         .free_data = set_free,
                                         .default_limit = default_limit });
}

/* No value occurs more often than once for each forbidden take, and once more. */
typedef struct {
  guint16 sizes;
  guint16 out_of_reach;
} Occurrences;

/* Every value so far is an option, unless each size that has it is a forbidden take away. */
static void
compute_all_but (gpointer data, NimSlice *slice)
{
  Set *self = data;
  const guint32 *forbidden = &g_array_index (self->members, guint32, 0);
  guint32 *values = slice->values;
  guint usable = 0;

  while (nim_slice_wants_more (slice)) {
    Occurrences *of = (Occurrences *) (gpointer) self->by_value->data;
    guint n = slice->length++;
    guint32 mex = self->by_value->len;

    usable = count_members (self, n, usable);
    for (guint i = 0; i < usable; i++) {
      guint32 value = values[n - forbidden[i]];

      if (++of[value].out_of_reach == of[value].sizes)
        mex = MIN (mex, value);
    }
    for (guint i = 0; i < usable; i++)
      of[values[n - forbidden[i]]].out_of_reach = 0;

    if (mex == self->by_value->len)
      g_array_set_size (self->by_value, mex + 1);
    g_array_index (self->by_value, Occurrences, mex).sizes++;
    values[n] = mex;
    slice->spent += 3 * usable + 2 * COST_OF_A_SIZE;
  }
}

NimSequence *
nim_all_but_sequence_new (const guint32 *forbidden, guint n_forbidden)
{
  g_return_val_if_fail (n_forbidden > 0 && n_forbidden < G_MAXUINT16, NULL);

  return nim_sequence_new (
      &(NimSource){ .compute = compute_all_but,
                    .data = set_new (forbidden, n_forbidden, sizeof (Occurrences)),
                    .free_data = set_free,
                    .theorem = NIM_THEOREM_ALL_BUT,
                    .reach = forbidden[n_forbidden - 1],
                    .capacity = ALL_BUT_CAPACITY });
}
