#include "solver/nim-misere.h"

gboolean
nim_misere_count (const NimPosition *position, NimMisereCount *count)
{
  *count = (NimMisereCount){ 0 };

  for (guint i = 0; i < position->n_parts; i++) {
    const NimPart *part = &position->parts[i];

    if (part->rule->klass->is_nim) {
      count->long_rows += part->rows[0] > 1;
      count->singles += part->rows[0] == 1;
      count->sum ^= part->rows[0];
    } else if (nim_part_has_move (part)) {
      return FALSE;
    }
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
nim_misere_get_target (const NimMisereCount *count, guint64 size)
{
  gboolean others_are_short = count->long_rows == (guint) (size > 1);

  return (count->sum ^ size) ^ (others_are_short ? 1 : 0);
}
