/* The silver dollar game, in its form with no dollar: slide one coin to the left along a strip that
 * starts at 1, with no jumping and no sharing. The rows are in rising order.
 *
 * Pair the coins from the right, and an odd one with the edge. The right coin of a pair can narrow
 * its gap at will. The left one can only widen it, which the right one can undo. So the value is
 * the nim-sum of the gaps. */

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "rules/nim-registry.h"
#include "rules/sites/nim-strip.h"

/* How many empty squares lie straight to the left of coin @index. */
static guint64
count_free (const NimPart *part, guint index)
{
  return part->rows[index] - (index > 0 ? part->rows[index - 1] : 0) - 1;
}

static gboolean
closes_pair (const NimPart *part, guint index)
{
  return (part->n_rows - index) % 2 == 1;
}

static gboolean
find_lowest (const NimPart *part, guint index, guint64 *lowest, GError **error)
{
  *lowest = part->rows[index] - count_free (part, index);

  if (*lowest < part->rows[index])
    return TRUE;
  return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, "%s",
                   index == 0 ? _ ("This coin has reached the end")
                              : _ ("This coin is blocked by the one next to it"));
}

static gboolean
check_rows (const NimPart *part, GError **error)
{
  if (!nim_strip_check_rows (part, error))
    return FALSE;
  if (part->rows[0] == 0)
    return nim_fail (error, NIM_ERROR_SYNTAX,
                     _ ("In the silver dollar game the squares are counted from 1, so there’s no "
                        "square 0."));

  for (guint index = 1; index < part->n_rows; index++) {
    if (part->rows[index] == part->rows[index - 1])
      return nim_fail (error, NIM_ERROR_SYNTAX,
                       /* Translators: %s is a number. */
                       _ ("There are two coins on square %s. In the silver dollar game a square "
                          "holds only one; in nimble, coins may share."),
                       NIM_NUMBER (part->rows[index]));
    if (part->rows[index] < part->rows[index - 1])
      return nim_fail (error, NIM_ERROR_SYNTAX, _ ("The coins must be in order, from the left."));
  }

  return TRUE;
}

static guint64
add_gaps (const NimPart *part)
{
  guint64 sum = 0;

  for (guint index = 0; index < part->n_rows; index++)
    sum ^= closes_pair (part, index) ? count_free (part, index) : 0;

  return sum;
}

static gboolean
value (const NimPart *part, NimBudget *budget, guint64 *result)
{
  *result = add_gaps (part);
  return TRUE;
}

static gboolean
next_move_to (const NimPart *part, guint64 target, NimBudget *budget, NimMove *move)
{
  guint64 change = add_gaps (part) ^ target;

  for (guint index = move->n_cuts > 0 ? move->cuts[0].row - part->first_row + 1 : 0;
       index < part->n_rows && change != 0; index++) {
    gboolean narrows = closes_pair (part, index);
    guint64 gap = count_free (part, narrows ? index : index + 1);
    guint64 wanted = gap ^ change;
    guint64 distance = MAX (gap, wanted) - MIN (gap, wanted);

    if (narrows == (wanted < gap) && distance <= count_free (part, index))
      return nim_move_set_take (move, part, index, distance);
  }

  return FALSE;
}

static void
list_rows (const NimPart *part, GArray *hidden)
{
  for (guint index = 0; index < part->n_rows; index++) {
    NimHiddenRow row = { count_free (part, index), part->first_row + index,
                         nim_strip_get_site (part, index), .is_gap = TRUE };

    if (closes_pair (part, index))
      g_array_append_val (hidden, row);
  }
}

static char *
dup_name (const NimPart *part, const NimHiddenRow *hidden)
{
  guint index = hidden->row - part->first_row;

  if (index == 0)
    /* Translators: a label beside a row of matches. %s is the number of a square. */
    return g_strdup_printf (_ ("gap before %s"), NIM_GROUPED (part->rows[0]));
  /* Translators: a label beside a row of matches. Both are numbers of squares. */
  return g_strdup_printf (_ ("gap between %s and %s"), NIM_GROUPED (part->rows[index - 1]),
                          NIM_GROUPED (part->rows[index]));
}

static const NimDisguise disguise = {
  .list_rows = list_rows,
  .dup_name = dup_name,
  .title = N_ ("Each gap in a pair is a row of matches"),
  .mapping = N_ ("Pair up the coins, starting from the right. If one is left over, pair it with "
                 "the edge. Each empty square inside a pair is one match."),
  .fair = N_ ("Sliding the right coin of a pair closes its gap by as much as you like, just like "
              "taking matches from a row. The squares between pairs don’t count."),
  .raising =
      N_ ("Sliding the left coin of a pair widens its gap, but the right coin can always follow."),
};

static const NimSiteRule sites = {
  NIM_STRIP_SITES,
  .prompts = { N_ ("Now pick an empty square to its left, without passing another coin.") },
  .edit_prompt = N_ ("Pick a square to put a coin on it, or to take one off."),
  .sorts_rows = TRUE,
  .disguise = &disguise,
};

const NimRuleClass nim_rule_class_silver_dollar = {
  NIM_STRIP_CLASS,
  .keyword = "silver-dollar",
  .aliases = (const char *const[]){ "silverdollar", NULL },
  .preset = &(const NimStrip){ .first_square = 1, .find_lowest = find_lowest },
  .title = N_ ("Silver dollar"),
  .summary = N_ ("Slide one coin to the left, without jumping or landing on another."),
  /* Translators: a short label for a strip of squares with coins on it. */
  .label = N_ ("slide a coin left"),
  .example = "silver-dollar(2,5,7,11)",
  .instruction = N_ ("Pick a coin, and then the square to move it to."),
  .check_rows = check_rows,
  .value = value,
  .next_move_to = next_move_to,
  .sites = &sites,
};
