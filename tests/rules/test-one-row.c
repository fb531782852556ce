/* Every rule for one row against a brute force that knows only which cuts are legal. */

#include "base/nim-text.h"
#include "rules/notation/nim-notation.h"
#include "sequence/nim-sequence.h"
#include "support/sample.h"

#define SIZES 300
#define SIZES_IN_DETAIL 34

typedef struct Reference Reference;
struct Reference {
  const char *rule;
  gboolean (*allows) (const Reference *self, guint left, guint taken, guint right);
  const char *code;
  guint32 set;
  guint values[SIZES];
};

static gboolean
by_code (const Reference *self, guint left, guint taken, guint right)
{
  gsize place = taken == 0 ? 0 : taken + 1;
  guint digit = place < strlen (self->code) ? (guint) (self->code[place] - '0') : 0;
  gboolean splits = strpbrk (self->code, "4567") != NULL;

  return (digit >> ((left > 0) + (right > 0)) & 1) && (splits || right == 0);
}

static gboolean
by_grundy (const Reference *self, guint left, guint taken, guint right)
{
  return taken == 0 && left > 0 && right > 0 && left != right;
}

static gboolean
by_lasker (const Reference *self, guint left, guint taken, guint right)
{
  return taken == 0 ? left > 0 && right > 0 : left == 0 || right == 0;
}

static gboolean
by_all_but (const Reference *self, guint left, guint taken, guint right)
{
  return right == 0 && taken > 0 && (taken >= 32 || (self->set >> taken & 1) == 0);
}

static guint
count_divisors (guint number)
{
  guint count = 0;

  for (guint d = 1; d <= number; d++)
    count += number % d == 0;
  return count;
}

static gboolean
by_primes (const Reference *self, guint left, guint taken, guint right)
{
  return right == 0 && count_divisors (taken) == 2;
}

static gboolean
by_squares (const Reference *self, guint left, guint taken, guint right)
{
  return right == 0 && count_divisors (taken) % 2 == 1;
}

static gboolean
by_powers (const Reference *self, guint left, guint taken, guint right)
{
  return right == 0 && taken > 0 && (taken & (taken - 1)) == 0;
}

static gboolean
by_half (const Reference *self, guint left, guint taken, guint right)
{
  return right == 0 && taken > 0 && taken >= left;
}

static gboolean
by_divisors (const Reference *self, guint left, guint taken, guint right)
{
  return right == 0 && taken > 0 && left > 0 && left % taken == 0;
}

static void
fill_values (Reference *self)
{
  for (guint size = 0; size < SIZES; size++) {
    gboolean seen[4 * SIZES] = { 0 };
    guint mex = 0;

    /* No rule here takes more than 8 from the middle. */
    for (guint taken = 0; taken <= size; taken++) {
      for (guint right = 0; right <= (taken <= 8 ? size - taken : 0); right++) {
        if (self->allows (self, size - taken - right, taken, right))
          seen[self->values[size - taken - right] ^ self->values[right]] = TRUE;
      }
    }
    while (seen[mex])
      mex++;
    self->values[size] = mex;
  }
}

/* Lists the moves to @target, or all if that is NULL. Each result must come once, in its plain
 * form. */
static void
check_listing (const Reference *self, const NimPosition *position, const guint64 *target)
{
  const NimPart *part = position->parts;
  const NimRuleClass *klass = part->rule->klass;
  g_autoptr (NimMove) move = nim_move_new (position, 0);
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);
  guint size = (guint) position->rows[0];
  guint count = 0;

  while (target != NULL ? klass->next_move_to (part, *target, &(NimBudget){ 0 }, move)
                        : klass->next_move (part, move))
    assert_in (position, g_hash_table_add (listed, GSIZE_TO_POINTER (move->cuts[0].kept * SIZES +
                                                                     move->cuts[0].taken)));

  for (guint taken = 0; taken <= size; taken++) {
    for (guint left = 0; left <= size - taken; left++) {
      guint right = size - taken - left;

      if ((right > 0 && (left == 0 || left > right)) ||
          (target != NULL && (self->values[left] ^ self->values[right]) != *target) ||
          !self->allows (self, left, taken, right))
        continue;
      assert_in (position, g_hash_table_contains (listed, GUINT_TO_POINTER (left * SIZES + taken)));
      count++;
    }
  }
  assert_in (position, g_hash_table_size (listed) == count);
}

static void
check_cuts (const Reference *self, const NimPosition *position)
{
  g_autoptr (NimMove) move = nim_move_new_take (position, 0, 0);
  guint size = (guint) position->rows[0];

  for (guint taken = 0; taken <= size; taken++) {
    for (guint left = 0; left <= size - taken; left++) {
      g_autoptr (GError) error = NULL;
      gboolean legal = self->allows (self, left, taken, size - taken - left);

      move->cuts[0] = (NimCut){ 0, left, taken };
      assert_in (position,
                 position->parts[0].rule->klass->check (position->parts, move, &error) == legal);
      assert_in (position, legal == (error == NULL));
    }
  }
}

/* A period must be true of the brute force's values, and least. */
static void
check_period (const Reference *self, const NimPosition *position, NimPeriod found)
{
  const guint *g = self->values;
  guint start = (guint) found.preperiod;
  guint period = (guint) found.period;

  for (guint n = start; n + period < SIZES; n++)
    assert_in (position, g[n + period] == g[n] + found.saltus);
  assert_in (position, start == 0 || g[start - 1 + period] != g[start - 1] + found.saltus);

  for (guint shorter = 1; shorter < period; shorter++) {
    guint n = start;

    while (n + shorter < SIZES && g[n + shorter] - g[n] == g[start + shorter] - g[start])
      n++;
    assert_in (position, period % shorter != 0 || n + shorter < SIZES);
  }
}

static void
check_rule (Reference *self)
{
  g_autofree char *text = g_strconcat (self->rule, "(0)", NULL);
  g_autoptr (NimPosition) empty = sample_parse (text);
  NimRule *rule = empty->parts[0].rule;
  NimBudget budget = { NIM_DEFAULT_BUDGET };
  NimProof proof;
  guint64 value;

  fill_values (self);
  if (nim_sequence_find_period (rule->sequence, SIZES / 2, &budget, &proof))
    check_period (self, empty, proof.period);

  for (guint size = 0; size < SIZES; size++) {
    g_autoptr (NimPosition) position = nim_position_new_with_row (empty, 0, size);

    assert_in (position, rule->klass->value (position->parts, &budget, &value));
    assert_in (position, value == self->values[size]);
    if (size < SIZES_IN_DETAIL / 2)
      check_cuts (self, position);
    if (size < SIZES_IN_DETAIL)
      check_listing (self, position, NULL);
    for (guint64 target = 0; size < SIZES_IN_DETAIL && target < value + 4; target++)
      check_listing (self, position, &target);
    if (size == SIZES - 1)
      check_listing (self, position, &(guint64){ value / 2 });
  }
}

static void
test_named_rules (void)
{
  static Reference cases[] = {
    { "nim", by_all_but },
    { "sub{squares}", by_squares },
    { "sub{primes}", by_primes },
    { "sub{powers-of-2}", by_powers },
    { "allbut{1..4}", by_all_but, .set = 0x1e },
    { "take{2 * k >= n}", by_half },
    { "take{k < n and n % (n - k) >= 0 and n % k == 0}", by_divisors },
    { "kayles", by_code, "0.77" },
    { "dawson-kayles", by_code, "0.07" },
    { "dawson-chess", by_code, "0.137" },
    { "officers", by_code, "0.6" },
    { "octal{0.007}", by_code, "0.007" },
    { "octal{0.0}", by_code, "0.0" },
    { "octal{4.0}", by_code, "4.0" },
    { "grundy", by_grundy },
    { "lasker", by_lasker },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    check_rule (&cases[i]);
}

static void
test_random_codes (void)
{
  g_autoptr (GRand) random = sample_random ();

  for (guint i = 0; i < 30; i++) {
    char code[8] = { i % 4 == 0 ? '4' : '0', '.' };
    g_autofree char *rule = NULL;

    for (guint j = sample_between (random, 1, 5); j > 0; j--)
      code[j + 1] = (char) ('0' + sample_between (random, 0, i % 5 == 1 ? 3 : 7));
    rule = g_strdup_printf ("octal{%s}", code);
    check_rule (&(Reference){ rule, by_code, code });
  }
}

static void
test_random_all_but (void)
{
  g_autoptr (GRand) random = sample_random ();

  for (guint i = 0; i < 30; i++) {
    g_autoptr (GString) rule = g_string_new ("allbut{");
    guint32 set = 0;

    for (guint j = sample_between (random, 1, 5); j > 0; j--) {
      guint take = sample_between (random, 1, 14);

      set |= 1U << take;
      g_string_append_printf (rule, "%u%c", take, j > 1 ? ',' : '}');
    }
    check_rule (&(Reference){ rule->str, by_all_but, .set = set });
  }
}

/* Every winning move must be legal, and leave a position that is lost. */
static void
test_longest_rows (void)
{
  static const char *const rules[] = { "kayles",          "dawson-chess", "octal{4.005}",
                                       "lasker",          "allbut{2,3}",  "allbut{1..1000000}",
                                       "sub{powers-of-2}" };

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++) {
    g_autofree char *text = g_strdup_printf ("%s(1000000000000000000,1)", rules[i]);
    g_autoptr (NimAnalysis) analysis = sample_analyse (text, NIM_DEFAULT_BUDGET);
    g_autoptr (NimSolver) solver = nim_solver_new (NIM_DEFAULT_BUDGET, NULL);
    const NimPosition *position = analysis->position;

    assert_in (position, analysis->outcome != NIM_OUTCOME_UNKNOWN);
    assert_in (position, (analysis->winning_moves->len > 0) == (analysis->value != 0));
    for (guint j = 0; j < analysis->winning_moves->len; j++) {
      assert_in (position, nim_move_check (analysis->winning_moves->pdata[j], position, NULL));
      assert_in (position,
                 nim_solver_move_wins (solver, position, analysis->winning_moves->pdata[j]));
    }
  }
}

static void
test_unknown (void)
{
  static const char *const rules[] = { "officers",    "octal{0.007}", "grundy",
                                       "sub{primes}", "sub{squares}", "take{2 * k >= n}",
                                       "take{k == n}" };

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++) {
    g_autofree char *text = g_strdup_printf ("%s(1000000000000000000)", rules[i]);
    g_autoptr (NimAnalysis) analysis = sample_analyse (text, NIM_DEFAULT_BUDGET / 100);

    assert_in (analysis->position, analysis->outcome == NIM_OUTCOME_UNKNOWN);
  }
}

static void
test_large_primes (void)
{
  g_autoptr (NimPosition) position = sample_parse ("sub{primes}(1000000000000000000)");
  /* The largest prime below 10^18 (https://oeis.org/A003618), and composite numbers that pass for
   * the first 2, 3, 4 and 8 primes as bases (https://oeis.org/A014233). */
  static const guint64 takes[] = { 999999999999999989, 1373653, 25326001, 3215031751,
                                   341550071728321 };

  for (gsize i = 0; i < G_N_ELEMENTS (takes); i++) {
    g_autoptr (NimMove) move = nim_move_new_take (position, 0, takes[i]);

    g_assert_cmpint (nim_move_check (move, position, NULL), ==, i == 0);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/rules/one-row/named-rules", test_named_rules);
  g_test_add_func ("/rules/one-row/random-codes", test_random_codes);
  g_test_add_func ("/rules/one-row/random-all-but", test_random_all_but);
  g_test_add_func ("/rules/one-row/longest-rows", test_longest_rows);
  g_test_add_func ("/rules/one-row/unknown", test_unknown);
  g_test_add_func ("/rules/one-row/large-primes", test_large_primes);

  return g_test_run ();
}
