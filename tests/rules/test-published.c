/* The rules for one row against figures from the literature. */

#include "sequence/nim-sequence.h"
#include "support/sample.h"

static const struct {
  const char *rule;
  guint first;
  const char *values;
} tables[] = {
  /* https://oeis.org/A002186 */
  { "kayles", 0,
    "0,1,2,3,1,4,3,2,1,4,2,6,4,1,2,7,1,4,3,2,1,4,6,7,4,1,2,8,5,4,7,2,1,8,6,7,4,1,2,3,"
    "1,4,7,2,1,8,2,7,4,1,2,8,1,4,7,2,1,4,2,7,4,1,2,8,1,4,7,2,1,8,6,7,4,1,2,8,1,4,7,2" },
  /* https://oeis.org/A002187 */
  { "dawson-chess", 0,
    "0,1,1,2,0,3,1,1,0,3,3,2,2,4,0,5,2,2,3,3,0,1,1,3,0,2,1,1,0,4,5,2,7,4,0,1,1,2,0,3,"
    "1,1,0,3,3,2,2,4,4,5,5,2,3,3,0,1,1,3,0,2,1,1,0,4,5,3,7,4,8,1,1,2,0,3,1,1,0,3,3,2" },
  /* https://oeis.org/A002188 */
  { "grundy", 0,
    "0,0,0,1,0,2,1,0,2,1,0,2,1,3,2,1,3,2,4,3,0,4,3,0,4,3,0,4,1,2,3,1,2,4,1,2,4,1,2,4,"
    "1,5,4,1,5,4,1,5,4,1,0,2,1,0,2,1,5,2,1,3,2,1,3,2,4,3,2,4,3,2,4,3,2,4,3,2,4,3,2,4" },
  /* https://oeis.org/A014586 */
  { "sub{squares}", 0,
    "0,1,0,1,2,0,1,0,1,2,0,1,0,1,2,0,1,0,1,2,0,1,0,1,2,3,2,3,4,5,3,2,3,4,0,1,2,3,2,0,"
    "1,2,3,2,0,1,2,3,2,3,4,5,0,1,3,4,5,0,1,3,4,5,0,1,3,0,1,0,1,2,4,3,0,1,5,6,2,3,4,5" },
  /* https://oeis.org/A046695 */
  { "officers", 0,
    "0,0,1,2,0,1,2,3,1,2,3,4,0,3,4,2,1,3,2,1,0,2,1,4,5,1,4,5,1,2,0,1,2,3,1,2,3,4,2,3,"
    "4,2,3,4,2,1,0,2,8,4,5,3,4,5,6,2,5,1,2,3,1,2,3,4,2,3,4,2,3,4,2,3,0,2,3,4,5,3,4,5" },
  /* https://oeis.org/A071464 */
  { "octal{0.127}", 1,
    "1,0,2,2,1,0,4,4,1,2,2,0,1,4,4,6,1,7,7,0,1,2,2,6,1,4,4,8,1,2,7,8,1,0,7,2,6,8,1,4,"
    "9,8,1,2,6,0,1,4,6,2,1,8,9,0,1,6,2,2,7,0,1,8,3,2,1,4,4,8,9,2,7,8,1,0,9,2,2,6,4,4" },
  /* https://oeis.org/A077069 */
  { "octal{4.777}", 1,
    "1,2,4,6,1,2,8,10,1,13,2,16,1,4,13,14,1,8,4,13,1,2,4,8,1,13,16,8,1,4,2,13,1,4,8,13,1,16,4,13,"
    "1,2,4,8,1,13,16,8,1,4,2,13,1,4,8,13,1,16,4,13,1,2,4,8,1,13,16,8,1,4,2,13,1,4,8,13,1,16,4,13" },
  /* https://oeis.org/A002187 */
  { "dawson-kayles", 1,
    "0,1,1,2,0,3,1,1,0,3,3,2,2,4,0,5,2,2,3,3,0,1,1,3,0,2,1,1,0,4,5,2,7,4,0,1,1,2,0,3,"
    "1,1,0,3,3,2,2,4,4,5,5,2,3,3,0,1,1,3,0,2,1,1,0,4,5,3,7,4,8,1,1,2,0,3,1,1,0,3,3,2" },
  /* https://oeis.org/A071426 */
  { "octal{0.007}", 3,
    "1,1,1,2,2,0,3,3,1,1,1,0,4,3,3,3,2,2,2,4,4,0,5,5,2,2,2,3,3,0,5,0,1,1,1,3,3,3,5,6,"
    "4,4,1,0,5,5,6,6,2,7,7,7,8,0,1,9,2,7,2,3,3,3,9,0,5,4,4,8,6,6,2,7,1,1,1,0,5,5,9,3" },
};

static const struct {
  const char *rule;
  NimPeriod period;
} periods[] = {
  /* https://oeis.org/A002186 */
  { "octal{0.77}", { 71, 12 } },
  /* https://oeis.org/A002187 */
  { "octal{0.137}", { 52, 34 } },
  /* https://oeis.org/A071452 */
  { "octal{0.11377}", { 187, 32 } },
  /* https://oeis.org/A125938 */
  { "octal{4.102}", { 8, 10 } },
  /* https://github.com/tczajka/octal-games */
  { "octal{4.0}", { 1, 2 } },
  { "octal{0.02}", { 1, 4 } },
  { "octal{0.15}", { 1, 10 } },
  { "octal{0.26}", { 1, 4 } },
  { "octal{0.34}", { 7, 8 } },
  { "octal{0.51}", { 1, 1 } },
  { "octal{0.54}", { 3, 7 } },
  { "octal{0.72}", { 1, 4 } },
  { "octal{0.002}", { 1, 6 } },
  { "octal{0.044}", { 214, 36 } },
  { "octal{0.055}", { 259, 148 } },
  { "octal{0.111}", { 4, 1 } },
  { "octal{0.116}", { 139, 96 } },
  { "octal{0.123}", { 5, 5 } },
  { "octal{0.134}", { 60, 62 } },
  { "octal{0.145}", { 3, 9 } },
  { "octal{0.153}", { 16, 14 } },
  { "octal{0.171}", { 12, 11 } },
  { "octal{0.226}", { 21, 5 } },
  { "octal{0.331}", { 4, 3 } },
  { "octal{0.353}", { 4, 2 } },
  { "octal{0.524}", { 1, 52 } },
  { "octal{0.772}", { 8, 4 } },
  { "octal{4.005}", { 31, 79 } },
  { "octal{4.304}", { 25, 21 } },
  { "octal{4.722}", { 4, 4 } },
  { "octal{0.45}", { 498, 20 } },
  { "octal{0.644}", { 3256, 442 } },
  /* https://github.com/aaron-siegel/cgsuite */
  { "octal{0.07}", { 53, 34 } },
  /* Winning Ways, chapter 4: the values run 0, 1, 2, 4, 3, 5, 6, 8, 7. */
  { "lasker", { 1, 4, 4 } },
  { "nim", { 0, 1, 1 } },
};

static NimPosition *
parse_rule (const char *rule, NimSequence **sequence)
{
  g_autofree char *text = g_strconcat (rule, "(0)", NULL);
  NimPosition *position = sample_parse (text);

  *sequence = position->parts[0].rule->sequence;
  return position;
}

static void
test_values (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++) {
    NimSequence *sequence;
    g_autoptr (NimPosition) position = parse_rule (tables[i].rule, &sequence);
    g_auto (GStrv) values = g_strsplit (tables[i].values, ",", -1);
    NimBudget budget = { NIM_DEFAULT_BUDGET };
    guint64 value;

    for (guint j = 0; values[j] != NULL; j++) {
      assert_in (position, nim_sequence_get_value (sequence, tables[i].first + j, &budget, &value));
      assert_in (position, value == g_ascii_strtoull (values[j], NULL, 10));
    }
  }
}

/* A proof needs exactly the sizes that it says it used, whatever was computed before. */
static void
test_periods (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (periods); i++) {
    NimSequence *sequence;
    NimSequence *fresh;
    g_autoptr (NimPosition) position = parse_rule (periods[i].rule, &sequence);
    g_autoptr (NimPosition) again = parse_rule (periods[i].rule, &fresh);
    NimBudget budget = { NIM_DEFAULT_BUDGET };
    NimProof proof;
    guint64 needed;

    assert_in (position, nim_sequence_find_period (
                             sequence, nim_sequence_get_default_limit (sequence), &budget, &proof));
    assert_in (position, memcmp (&proof.period, &periods[i].period, sizeof (NimPeriod)) == 0);
    if (proof.theorem == NIM_THEOREM_FORMULA)
      continue;

    needed = proof.checked;
    assert_in (position, !nim_sequence_find_period (fresh, needed - 1, &budget, &proof));
    assert_in (position, proof.checked == needed - 1 && proof.period.period == 0);
    assert_in (position, nim_sequence_find_period (fresh, needed, &budget, &proof));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/rules/published/values", test_values);
  g_test_add_func ("/rules/published/periods", test_periods);

  return g_test_run ();
}
