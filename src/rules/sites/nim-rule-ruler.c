/* Ruler: turn any run of neighbouring coins whose rightmost is a head.
 *
 * A lone head on coin n, counted from 1, has as its value the largest power of two that divides n:
 * 1, 2, 1, 4, 1, 2, 1, 8 …, like the marks on a ruler. */

#include <glib/gi18n.h>

#include "rules/nim-registry.h"
#include "rules/sites/nim-coins.h"

static guint64
value_coin (guint coin)
{
  return (coin + 1) & ~coin;
}

static guint
get_head (const NimPart *part, const NimMove *move)
{
  return nim_coins_get_turned (part, move, move->n_cuts - 1);
}

static gboolean
check (const NimPart *part, const NimMove *move, GError **error)
{
  return get_head (part, move) + 1 == nim_coins_get_turned (part, move, 0) + move->n_cuts ||
         nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, _ ("The coins must be next to each other"));
}

static gboolean
set_run (NimMove *move, const NimPart *part, guint first, guint head)
{
  move->n_cuts = 0;
  for (guint coin = first; coin <= head; coin++)
    nim_coins_add_turn (move, part, coin);

  return TRUE;
}

/* Finds the next run after @move whose values have the nim-sum @change, or any run without that. */
static gboolean
find_run (const NimPart *part, const guint64 *change, NimMove *move)
{
  guint passed = move->n_cuts;

  for (guint head = passed > 0 ? get_head (part, move) : 0; head < part->n_rows;
       head++, passed = 0) {
    guint64 sum = 0;

    for (guint length = 1; part->rows[head] == 1 && length <= head + 1; length++) {
      sum ^= value_coin (head + 1 - length);
      if (length > passed && (change == NULL || sum == *change))
        return set_run (move, part, head + 1 - length, head);
    }
  }

  return FALSE;
}

static gboolean
next_move (const NimPart *part, NimMove *move)
{
  return find_run (part, NULL, move);
}

static gboolean
next_move_to (const NimPart *part, guint64 target, NimBudget *budget, NimMove *move)
{
  return find_run (part, &(guint64){ nim_coins_add_heads (part) ^ target }, move);
}

/* The head, and then the other end of the run. */
static gboolean
pick (const NimPart *part, const guint *picks, guint n_picks, NimMove *move, GError **error)
{
  if (n_picks > 2)
    return nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, _ ("Pick only the two ends of the run"));

  return nim_coins_check_picks (part, picks, n_picks, error) &&
         set_run (move, part, picks[n_picks - 1], picks[0]);
}

static guint
list_picks (const NimPart *part, const NimMove *move, guint *picks)
{
  picks[0] = get_head (part, move);
  picks[1] = nim_coins_get_turned (part, move, 0);
  return MIN (move->n_cuts, 2);
}

static const NimDisguise disguise = {
  NIM_COINS_DISGUISE,
  NIM_COINS_BY_VALUES,
  .pattern = N_ ("Coin 3 can leave 0, 2, or 2 and 1 together, but never 1 alone. So it gets 1. The "
                 "values go on like the marks on a ruler: each is the biggest power of two that "
                 "divides the coin’s number."),
  .raising = N_ ("A run of new heads can be worth more than the one that turned them. But then "
                 "there’s always a move back down."),
};

static const NimSiteRule sites = {
  NIM_COINS_SITES,
  .pick = pick,
  .list_picks = list_picks,
  .prompts = { N_ ("To turn a longer run, pick the coin at its left end.") },
  .disguise = &disguise,
};

const NimRuleClass nim_rule_class_ruler = {
  NIM_COINS_CLASS,
  .keyword = "ruler",
  .preset = &(const NimCoinGame){ value_coin, check },
  .title = N_ ("Ruler"),
  .summary = N_ ("Turn any run of neighbouring coins that has a head at its right end."),
  /* Translators: a short label for a line of coins. */
  .label = N_ ("turn a run"),
  .example = "ruler(THHTHHTH)",
  .instruction = N_ ("Pick a head to turn over."),
  .next_move = next_move,
  .next_move_to = next_move_to,
  .sites = &sites,
};
