#include "learn/nim-mistakes.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "game/nim-sites.h"

static const NimMistake mistakes[] = {
  { NIM_MISTAKE_UNREACHABLE, "unreachable", "adding-games",
    N_ ("That would be a good size to leave, but this row’s rule won’t let you get there.") },
  { NIM_MISTAKE_TAKES_THE_SUM, "takes-the-sum", "winning-move",
    N_ ("It looks as if you took away the nim-sum. Instead, use it to work out what to leave: the "
        "row’s size ⊕ the nim-sum.") },
  { NIM_MISTAKE_TAKES_WHAT_STAYS, "takes-what-stays", "winning-move",
    N_ ("Right row, but you took the number that you should leave."),
    N_ ("Right row, but you took the number that you should leave.") },
  { NIM_MISTAKE_LARGEST_ROW, "largest-row", "all-winning-moves",
    N_ ("You can’t always win in the longest row. You need a row with a 1 in the leftmost odd "
        "column."),
    N_ ("You can’t always win in the longest row. Find the biggest bundle with no partner, and "
        "pick a row that has that size of bundle.") },
  { NIM_MISTAKE_TWO_WINS_CANCEL, "two-wins-cancel", "win-or-lose",
    N_ ("Two rows that you could win don’t always cancel out. They need to have the same value.") },
  { NIM_MISTAKE_CARRIES, "carries", "nim-sum",
    N_ ("It looks as if you added up all the matches. In a nim-sum, each column stands alone and "
        "nothing is carried."),
    N_ ("It looks as if you added up all the matches. Only the bundles with no partner matter.") },
  { NIM_MISTAKE_ANY_ONE, "any-one", "nim-sum",
    N_ ("It looks as if you counted every column that has a 1 in it. A column only counts if it "
        "has an odd number of them."),
    N_ ("It looks as if you counted every size of bundle that you can see. A size only counts if "
        "one is left over.") },
  { NIM_MISTAKE_SEVERAL_ROWS, "several-rows", NULL,
    N_ ("It looks as if you used the nim-sum of all the rows. That doesn’t work when one move can "
        "change several rows.") },
  { NIM_MISTAKE_CHANGED_RULE, "changed-rule", NULL,
    N_ ("Don’t forget that the more you take, the more your opponent may take next.") },
  { NIM_MISTAKE_SIZE_AS_VALUE, "size-as-value", "mex",
    N_ ("It looks as if you used a row’s size as its value. You can only count on that in plain "
        "Nim.") },
  { NIM_MISTAKE_DIGITS_AS_DECIMAL, "digits-as-decimal", "nim-sum",
    N_ ("Those are the right digits, but they’re in binary. Turn them into an ordinary number.") },
  { NIM_MISTAKE_ONLY_LOWERS, "only-lowers", "worked-example",
    N_ ("You’ve only looked at moves that lower a row’s value. Outside plain Nim, a move can raise "
        "it too.") },
  { NIM_MISTAKE_EMPTY_ROWS, "empty-rows", "misere",
    N_ ("It looks as if you counted the empty rows. Only count the rows that still have a "
        "match.") },
  { NIM_MISTAKE_LATE_ENDGAME, "late-endgame", "misere",
    N_ ("It looks as if you stuck to the nim-sum for too long. Here the last match loses, so near "
        "the end you want to leave an odd number of single matches.") },
  { NIM_MISTAKE_PERIOD_MULTIPLE, "period-multiple", "repeating-values",
    N_ ("That’s a multiple of the period. The period is the shortest pattern that repeats.") },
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
nim_mistakes_keep_for_bundles (NimMistakes flags)
{
  NimMistakes kept = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (mistakes); i++) {
    if (mistakes[i].in_bundles != NULL)
      kept |= mistakes[i].flag & flags;
  }

  return kept;
}

NimMistakes
nim_mistakes_of_plain_nim (const NimPosition *position)
{
  if (nim_position_is_plain_nim (position))
    return position->misere ? NIM_MISTAKE_LATE_ENDGAME : 0;
  /* Nobody takes a board of coins or chocolate for rows of Nim. */
  if (position->misere || nim_sites_are_in (position))
    return 0;
  return (nim_position_has_joined_rows (position) ? NIM_MISTAKE_SEVERAL_ROWS : 0) |
         (nim_position_find_theory (position) == NULL ? NIM_MISTAKE_SIZE_AS_VALUE : 0);
}

guint64
nim_mistakes_misread_digits (guint64 number)
{
  return g_ascii_strtoull (NIM_BINARY (number), NULL, 10);
}
