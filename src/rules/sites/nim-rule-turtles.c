/* Turning Turtles: turn a head to tails, and if you like one coin to its left. In Mock Turtles you
 * may turn two coins to its left.
 *
 * A lone head on coin n, counted from 1, has the value n in the first game. In the second it has
 * the nth number with an odd count of 1s in binary: 1, 2, 4, 7, 8, 11 … */

#include <glib/gi18n.h>

#include "rules/nim-registry.h"
#include "rules/sites/nim-coins.h"

typedef struct {
  guint most_others;
  /* The only coin that could have @value. Whether it does is left to check. */
  guint64 (*find_coin) (guint64 value);
  const char *too_many;
} Turtles;

static const NimCoinGame *
get_game (const NimPart *part)
{
  return part->rule->klass->preset;
}

static const Turtles *
get_turtles (const NimPart *part)
{
  return get_game (part)->data;
}

static gboolean
check_count (const NimPart *part, guint count, GError **error)
{
  return count <= 1 + get_turtles (part)->most_others ||
         nim_fail (error, NIM_ERROR_ILLEGAL_MOVE, "%s", _ (get_turtles (part)->too_many));
}

static gboolean
check (const NimPart *part, const NimMove *move, GError **error)
{
  return check_count (part, move->n_cuts, error);
}

/* @left ≤ @middle ≤ @head. A coin that is named twice is turned once. */
static gboolean
set_turns (NimMove *move, const NimPart *part, guint left, guint middle, guint head)
{
  move->n_cuts = 0;
  if (left < middle)
    nim_coins_add_turn (move, part, left);
  if (middle < head)
    nim_coins_add_turn (move, part, middle);
  nim_coins_add_turn (move, part, head);
  return TRUE;
}

/* The coin that @move turns @back places before its head, or the first that it turns. */
static guint
get_from_right (const NimPart *part, const NimMove *move, guint back)
{
  return nim_coins_get_turned (part, move, move->n_cuts - 1 - MIN (back, move->n_cuts - 1));
}

/* Each head alone, and then with coins further and further to its left. */
static gboolean
next_move (const NimPart *part, NimMove *move)
{
  guint head = 0;

  if (move->n_cuts > 0) {
    guint left = get_from_right (part, move, 2);
    guint middle = get_from_right (part, move, 1);

    head = get_from_right (part, move, 0);
    if (get_turtles (part)->most_others > 1 && middle < head && left > 0)
      return set_turns (move, part, left - 1, middle, head);
    if (middle > 0)
      return set_turns (move, part, middle - 1, middle - 1, head);
    head++;
  }

  while (head < part->n_rows && part->rows[head] == 0)
    head++;
  return head < part->n_rows && set_turns (move, part, head, head, head);
}

/* Whether a coin to the left of @end has @value. */
static gboolean
find_before (const NimPart *part, guint64 value, guint end, guint *coin)
{
  guint64 found = get_turtles (part)->find_coin (value);

  *coin = (guint) MIN (found, end);
  return found < end && get_game (part)->value (*coin) == value;
}

/* Finds coins beside @head whose values have the nim-sum @wanted. The nearer one lies before @end.
 */
static gboolean
find_others (const NimPart *part, guint head, guint end, guint64 wanted, NimMove *move)
{
  guint left;

  for (guint middle = end; middle-- > 0;) {
    guint64 rest = wanted ^ get_game (part)->value (middle);

    if (rest == 0)
      return set_turns (move, part, middle, middle, head);
    if (get_turtles (part)->most_others > 1 && find_before (part, rest, middle, &left))
      return set_turns (move, part, left, middle, head);
  }

  return FALSE;
}

/* No two coins have the same value. So the head and the coin nearest to it decide the move. */
static gboolean
next_move_to (const NimPart *part, guint64 target, NimBudget *budget, NimMove *move)
{
  guint64 change = nim_coins_add_heads (part) ^ target;
  gboolean resumed = move->n_cuts > 0;

  for (guint head = resumed ? get_from_right (part, move, 0) : 0; head < part->n_rows;
       head++, resumed = FALSE) {
    guint64 wanted = get_game (part)->value (head) ^ change;

    if (part->rows[head] == 0)
      continue;
    if (wanted == 0 && !resumed)
      return set_turns (move, part, head, head, head);
    if (find_others (part, head, resumed ? get_from_right (part, move, 1) : head, wanted, move))
      return TRUE;
  }

  return FALSE;
}

static gboolean
pick (const NimPart *part, const guint *picks, guint n_picks, NimMove *move, GError **error)
{
  guint second = picks[MIN (1, n_picks - 1)];
  guint last = picks[n_picks - 1];

  return check_count (part, n_picks, error) &&
         nim_coins_check_picks (part, picks, n_picks, error) &&
         set_turns (move, part, MIN (second, last), MAX (second, last), picks[0]);
}

static guint
list_picks (const NimPart *part, const NimMove *move, guint *picks)
{
  for (guint i = 0; i < move->n_cuts; i++)
    picks[i] = get_from_right (part, move, i);

  return move->n_cuts;
}

/* Turning Turtles */

static guint64
value_turtle (guint coin)
{
  return (guint64) coin + 1;
}

static guint64
find_turtle (guint64 value)
{
  return value - 1;
}

static const Turtles turtles = {
  .most_others = 1,
  .find_coin = find_turtle,
  .too_many = N_ ("You may turn only one coin besides the head"),
};

static const NimDisguise turtles_disguise = {
  NIM_COINS_DISGUISE,
  .mapping = N_ ("Give each head a row with as many matches as the number of its coin. Tails get "
                 "nothing."),
  .fair =
      N_ ("A head can vanish, or hand over to any coin on its left, just as a row can vanish or "
          "get shorter. If that coin is a head too, both vanish, and that’s fair: two equal "
          "rows cancel."),
};

static const NimSiteRule turtles_sites = {
  NIM_COINS_SITES,
  .pick = pick,
  .list_picks = list_picks,
  .prompts = { N_ ("You may also turn one coin to its left.") },
  .disguise = &turtles_disguise,
};

const NimRuleClass nim_rule_class_turtles = {
  NIM_COINS_CLASS,
  .keyword = "turtles",
  .aliases = (const char *const[]){ "turning-turtles", NULL },
  .preset = &(const NimCoinGame){ value_turtle, check, &turtles },
  .title = N_ ("Turning Turtles"),
  .summary = N_ ("Turn a head to tails. You may also turn one coin to its left."),
  /* Translators: a short label for a line of coins. */
  .label = N_ ("turn 1 or 2 coins"),
  .example = "turtles(THTTHHTT)",
  .instruction = N_ ("Pick a head to turn over."),
  .next_move = next_move,
  .next_move_to = next_move_to,
  .sites = &turtles_sites,
};

/* Mock Turtles */

static guint64
value_mock_turtle (guint coin)
{
  return 2 * (guint64) coin + (__builtin_parity (coin) == 0 ? 1 : 0);
}

static guint64
find_mock_turtle (guint64 value)
{
  return value / 2;
}

static const Turtles mock_turtles = {
  .most_others = 2,
  .find_coin = find_mock_turtle,
  .too_many = N_ ("You may turn only two coins besides the head"),
};

static const NimDisguise mock_turtles_disguise = {
  NIM_COINS_DISGUISE,
  NIM_COINS_BY_VALUES,
  .pattern =
      N_ ("Coin 3 can leave 0, 1, 2, or 1 and 2 together, which play like 3. So it gets 4. The "
          "values go on 7, 8, 11, 13: each is made of an odd number of different powers of two."),
  .raising = N_ ("Two new heads can be worth more than the one that turned them. But then there’s "
                 "always a move back down."),
};

static const NimSiteRule mock_turtles_sites = {
  NIM_COINS_SITES,
  .pick = pick,
  .list_picks = list_picks,
  .prompts = { N_ ("You may also turn one or two coins to its left."),
               N_ ("You may turn one more coin to the left of the head.") },
  .disguise = &mock_turtles_disguise,
};

const NimRuleClass nim_rule_class_mock_turtles = {
  NIM_COINS_CLASS,
  .keyword = "mock-turtles",
  .aliases = (const char *const[]){ "mockturtles", NULL },
  .preset = &(const NimCoinGame){ value_mock_turtle, check, &mock_turtles },
  .title = N_ ("Mock Turtles"),
  .summary = N_ ("Turn a head to tails. You may also turn one or two coins to its left."),
  /* Translators: a short label for a line of coins. */
  .label = N_ ("turn 1 to 3 coins"),
  .example = "mock-turtles(THHTHTH)",
  .instruction = N_ ("Pick a head to turn over."),
  .next_move = next_move,
  .next_move_to = next_move_to,
  .sites = &mock_turtles_sites,
};
