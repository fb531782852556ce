#include "learn/tasks/nim-handling.h"

#define LONGEST_ROW ((1U << NIM_MAX_HANDLED_COLUMNS) - 1)

gboolean
nim_handling_check (const NimTask *task, const NimXml *element, guint least_rows, guint most_rows,
                    GError **error)
{
  const NimPosition *position = task->spec.position;

  if (position != NULL && nim_position_is_plain_nim (position) && !position->misere &&
      task->spec.split == 0 && position->n_rows >= least_rows && position->n_rows <= most_rows &&
      !nim_position_is_over (position) && nim_position_get_longest_row (position) <= LONGEST_ROW)
    return TRUE;

  return nim_xml_fail (element, error,
                       /* Translators: an XML element's name, and three numbers. */
                       _ ("<%s> takes ordinary Nim, with %u to %u rows of up to %u matches."),
                       element->name, least_rows, most_rows, LONGEST_ROW);
}

void
nim_handling_begin (NimAttempt *self, NimHandworkKind kind)
{
  g_free (self->handwork);
  self->handwork = g_new0 (NimHandwork, 1);
  self->handwork->kind = kind;
  memcpy (self->handwork->tied, self->position->rows, self->position->n_rows * sizeof (guint64));
  nim_attempt_accept (self, NIM_INPUT_TAPS);
}

NimFrame *
nim_handling_show (NimAttempt *self, NimPosition *position, NimShow show)
{
  NimFrame *frame = nim_attempt_show (self, position, show);

  frame->handwork = g_memdup2 (self->handwork, sizeof (NimHandwork));
  memcpy (frame->values->data, self->handwork->tied, position->n_rows * sizeof (guint64));
  return frame;
}

guint64
nim_handling_get_left_over (const NimAttempt *self)
{
  guint64 sizes = 0;

  for (guint row = 0; row < self->position->n_rows; row++)
    sizes ^= self->handwork->tied[row];
  return sizes;
}

char *
nim_handling_dup_left_over (guint64 sizes)
{
  g_auto (NimList) list = { 0 };

  for (guint64 rest = sizes; rest > 0; rest -= nim_top_bit (rest))
    nim_list_add (&list, NIM_NUMBER (nim_top_bit (rest)));
  if (list.length == 1)
    /* Translators: %s is a number of matches. */
    return g_strdup_printf (_ ("A bundle of %s is left over."), NIM_NUMBER (sizes));
  /* Translators: %s is like "4 and 1". */
  return g_strdup_printf (_ ("Bundles of %s are left over."), nim_list_join (&list, NIM_LIST_AND));
}

char *
nim_handling_dup_loose (guint64 count)
{
  return g_strdup_printf (
      ngettext ("%s match is loose.", "%s matches are loose.", nim_plural (count)),
      NIM_NUMBER (count));
}

guint
nim_handling_find_changed_row (const NimAttempt *self)
{
  for (guint row = 0; row < self->position->n_rows; row++) {
    if (self->handwork->tied[row] != self->position->rows[row])
      return row;
  }

  return NIM_NO_ROW;
}

guint
nim_handling_find_winning_row (const NimAttempt *self)
{
  guint64 biggest = nim_top_bit (nim_position_xor_sizes (self->position));
  guint row = nim_handling_find_changed_row (self);

  if (row != NIM_NO_ROW && (self->position->rows[row] & biggest) != 0)
    return row;

  /* Bundles are drawn paired from the top, so it is the lowest that looks left over. */
  row = self->position->n_rows - 1;
  while (row > 0 && (self->position->rows[row] & biggest) == 0)
    row--;
  return row;
}

NimAnswer
nim_handling_work_towards (const NimAttempt *self, guint row, guint64 wanted)
{
  guint64 tied = self->handwork->tied[row];
  guint64 spare = tied & ~wanted;

  if (tied == wanted)
    return (NimAnswer){ NIM_ANSWER_CHOICE };
  return (NimAnswer){ NIM_ANSWER_TAP, nim_top_bit (spare != 0 ? spare : wanted & ~tied), row };
}
