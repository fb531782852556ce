#include "learn/nim-mistakes.h"

#include <glib/gi18n.h>

static const NimMistake mistakes[] = {
  { NIM_MISTAKE_UNREACHABLE, "unreachable", "adding-games",
    N_ ("That size has the right value, but this row’s rule cannot reach it.") },
  { NIM_MISTAKE_TAKES_THE_SUM, "takes-the-sum", "winning-move",
    N_ ("It looks as if you took as many matches as the nim-sum. Instead, change a row to its size "
        "⊕ the nim-sum.") },
  { NIM_MISTAKE_LARGEST_ROW, "largest-row", "all-winning-moves",
    N_ ("It looks as if you went for the largest row. Only a row with a 1 in the leftmost odd "
        "column can win.") },
  { NIM_MISTAKE_TWO_WINS_CANCEL, "two-wins-cancel", "win-or-lose",
    N_ ("It looks as if you took two winning rows to cancel. They do only when their values are "
        "equal.") },
  { NIM_MISTAKE_CARRIES, "carries", "nim-sum",
    N_ ("It looks as if you went by the ordinary total. Each column is counted by itself, and "
        "nothing is carried.") },
  { NIM_MISTAKE_SEVERAL_ROWS, "several-rows", NULL,
    N_ ("It looks as if you used the nim-sum of all the rows. That fails where one move can change "
        "several rows.") },
  { NIM_MISTAKE_CHANGED_RULE, "changed-rule", NULL,
    N_ ("It looks as if you forgot that your move sets how many your opponent may take.") },
  { NIM_MISTAKE_SIZE_AS_VALUE, "size-as-value", "mex",
    N_ ("It looks as if you used a row’s size as its value. That holds only in a Nim row.") },
  { NIM_MISTAKE_ONLY_LOWERS, "only-lowers", "worked-example",
    N_ ("It looks as if you tried only to lower a value. A row with another rule can also move to "
        "a higher one.") },
  { NIM_MISTAKE_EMPTY_ROWS, "empty-rows", "misere",
    N_ ("It looks as if you counted the empty rows. Only rows that hold a match count.") },
  { NIM_MISTAKE_LATE_ENDGAME, "late-endgame", "misere",
    N_ ("It looks as if you kept to the nim-sum. The last match loses, so in the endgame leave an "
        "odd number of single matches.") },
  { NIM_MISTAKE_PERIOD_MULTIPLE, "period-multiple", "repeating-values",
    N_ ("That is a multiple of the period. The period is the shortest block that repeats.") },
};

const NimMistake *
nim_mistakes_get_first (NimMistakes flags)
{
  for (gsize i = 0; i < G_N_ELEMENTS (mistakes); i++) {
    if ((mistakes[i].flag & flags) != 0)
      return &mistakes[i];
  }

  return NULL;
}

const NimMistake *
nim_mistake_find (const char *id)
{
  for (gsize i = 0; i < G_N_ELEMENTS (mistakes); i++) {
    if (g_strcmp0 (mistakes[i].id, id) == 0)
      return &mistakes[i];
  }

  return NULL;
}

NimMistakes
nim_mistakes_of_plain_nim (const NimPosition *position)
{
  if (nim_position_is_plain_nim (position))
    return position->misere ? NIM_MISTAKE_LATE_ENDGAME : 0;
  if (position->misere)
    return 0;
  return (nim_position_has_joined_rows (position) ? NIM_MISTAKE_SEVERAL_ROWS : 0) |
         (nim_position_find_theory (position) == NULL ? NIM_MISTAKE_SIZE_AS_VALUE : 0);
}

guint64
nim_mistakes_add_sizes (const NimPosition *position)
{
  guint64 sum = 0;

  for (guint row = 0; row < position->n_rows; row++)
    sum ^= position->rows[row];
  return sum;
}
