#include "solver/nim-misere.h"

gboolean
nim_misere_goes_by_values (const NimPosition *position)
{
  for (guint i = 0; i < position->n_parts; i++) {
    if (!position->parts[i].rule->klass->is_subtraction && nim_part_has_move (&position->parts[i]))
      return FALSE;
  }

  return TRUE;
}

static void
count_row (NimMisereCount *count, guint64 value)
{
  count->long_rows += value > 1;
  count->singles += value == 1;
  count->sum ^= value;
}

NimMisereCount
nim_misere_count_rows (const guint64 *rows, guint n_rows)
{
  NimMisereCount count = { 0 };

  for (guint row = 0; row < n_rows; row++) {
    if (rows[row] != NIM_NO_VALUE)
      count_row (&count, rows[row]);
  }

  return count;
}

NimMisereCount
nim_misere_count_values (const GArray *values)
{
  return nim_misere_count_rows ((const guint64 *) (gpointer) values->data, values->len);
}

gboolean
nim_misere_count (const NimPosition *position, NimMisereCount *count)
{
  *count = (NimMisereCount){ 0 };

  for (guint i = 0; i < position->n_parts; i++) {
    const NimPart *part = &position->parts[i];

    if (part->rule->klass->is_nim)
      count_row (count, part->rows[0]);
    else if (nim_part_has_move (part))
      return FALSE;
  }

  return TRUE;
}

NimOutcome
nim_misere_judge (const NimMisereCount *count)
{
  gboolean lost = count->long_rows > 0 ? count->sum == 0 : count->singles % 2 == 1;

  return lost ? NIM_OUTCOME_LOSS : NIM_OUTCOME_WIN;
}

guint64
nim_misere_get_target (const NimMisereCount *count, guint64 value)
{
  gboolean others_are_short = count->long_rows == (guint) (value > 1);

  return (count->sum ^ value) ^ (others_are_short ? 1 : 0);
}
