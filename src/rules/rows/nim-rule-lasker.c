/* Lasker's Nim: make a Nim move, or split a row in two. */

#include <glib/gi18n.h>

#include "rules/nim-registry.h"
#include "rules/rows/nim-one-row.h"

/* The values run 0, 1, 2, 4, 3, 5, 6, 8, 7 …, so this also gives the size that has a value. */
static guint64
swap (guint64 number)
{
  if (number % 4 == 3)
    return number + 1;
  return number % 4 == 0 && number > 0 ? number - 1 : number;
}

static guint64
value_of_size (gconstpointer data, guint64 size)
{
  return swap (size);
}

static const NimFormula formula = {
  .value = value_of_size,
  .period = { .preperiod = 1, .period = 4, .saltus = 4 },
  .reason = N_ ("Splitting adds a new value only to a row that is 1 short of a multiple of 4. So "
                "such a row and the next swap values, and every other value is the row’s size."),
};

static gboolean
check (const NimPart *part, const NimMove *move, GError **error)
{
  gboolean leaves_two = nim_one_row_get_split (part, move) > 0;

  return leaves_two == (move->cuts[0].taken == 0) ||
         nim_fail (error, NIM_ERROR_ILLEGAL_MOVE,
                   _ ("You can take from the end of this row, or split it, but not both at once"));
}

/* The takes come first, and then the splits. */
static gboolean
next_move (const NimPart *part, NimMove *move)
{
  guint64 kept = nim_one_row_get_split (part, move);

  return (kept == 0 && nim_move_set_take (move, part, 0, nim_one_row_get_take (move) + 1)) ||
         nim_one_row_offer_split (part, 0, kept + 1, move);
}

/* The least number from @least on that has every bit of @fixed, and other bits only from @free; or
 * G_MAXUINT64. Unless it is @least, it agrees with @least down to a bit that only it has. */
static guint64
find_pattern (guint64 fixed, guint64 free, guint64 least)
{
  if ((least & ~free) == fixed)
    return least;

  for (guint64 bit = 1; bit != 0; bit <<= 1) {
    guint64 number = ((least | bit) & ~(bit - 1)) | (fixed & (bit - 1));

    if (number > least && (number & ~free) == fixed)
      return number;
  }
  return G_MAXUINT64;
}

/* The least piece above @after that leaves the value @target, or a number above size / 2.
 *
 * The remainder of a piece by 4 settles how far the values x and y of both pieces lie from their
 * sizes, and so it settles x + y. Since x + y = (x ⊕ y) + 2(x AND y), that gives the bits that x
 * and y share. The bits of @target may go to either. */
static guint64
find_split (guint64 size, guint64 target, guint64 after)
{
  guint64 best = size;

  for (guint64 piece = after + 1; piece <= MIN (after + 4, size / 2); piece++) {
    guint64 sum = swap (piece) + swap (size - piece);
    guint64 shared = (sum - target) / 2;
    guint64 low_bits = swap (piece) & 3;
    guint64 value;

    if (target > sum || (sum - target) % 2 != 0 || (shared & target) != 0 ||
        (low_bits & ~target) != (shared & 3))
      continue;

    value = find_pattern (shared | low_bits, target & ~G_GUINT64_CONSTANT (3), swap (piece));
    if (value <= sum)
      best = MIN (best, swap (value));
  }
  return best;
}

static gboolean
next_move_to (const NimPart *part, guint64 target, NimBudget *budget, NimMove *move)
{
  guint64 size = part->rows[0];

  if (move->n_cuts == 0 && target <= size && swap (target) < size)
    return nim_move_set_take (move, part, 0, size - swap (target));

  return nim_one_row_offer_split (
      part, 0, find_split (size, target, nim_one_row_get_split (part, move)), move);
}

static gboolean
splits (const NimRule *rule)
{
  return TRUE;
}

const NimRuleClass nim_rule_class_lasker = {
  .keyword = "lasker",
  .aliases = (const char *const[]){ "lasker-nim", "laskers", "laskers-nim", NULL },
  .title = N_ ("Lasker’s Nim"),
  .summary = N_ ("Take any number of matches from one row, or split a row in two."),
  /* Translators: a label for a row that may lose any number of matches, or be split in two. */
  .label = N_ ("take any or split"),
  .example = "lasker(2,5,7)",
  .instruction =
      N_ ("Pick a match to take it and all those after it, or a gap to split the row there."),
  .preset = &formula,
  .parse = nim_one_row_parse_formula,
  .check = check,
  .next_move = next_move,
  .value = nim_one_row_value,
  .next_move_to = next_move_to,
  .splits = splits,
  .has_sequence = TRUE,
  .period = nim_one_row_period,
};
