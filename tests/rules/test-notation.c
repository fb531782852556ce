#include "base/nim-text.h"
#include "rules/notation/nim-notation.h"
#include "support/sample.h"

#define ROUND_TRIPS 1000
#define SCRAMBLES 20000

static const char *const readings[][2] = {
  /* Separators and brackets. */
  { "3 4 5", "nim(3,4,5)" },
  { "3,4,5", "nim(3,4,5)" },
  { "3; 4; 5", "nim(3,4,5)" },
  { "3_4_5", "nim(3,4,5)" },
  { "3 | 4 | 5", "nim(3,4,5)" },
  { " 3\t4\r\n5. ", "nim(3,4,5)" },
  { "(6, 9, 13)", "nim(6,9,13)" },
  { "[10,12,5]", "nim(10,12,5)" },
  { "{3,4,1,7,6}", "nim(3,4,1,7,6)" },
  { "[[3, 4]]", "nim(3,4)" },
  { "nim([3, 4])", "nim(3,4)" },
  { "['3', '4']", "nim(3,4)" },
  { "“3 4”", "nim(3,4)" },
  { "1-3-5-7", "nim(1,3,5,7)" },
  { "3–3", "nim(3,3)" },
  { "1 - 2 - 3", "nim(1,2,3)" },
  { "7,5,3 and 1", "nim(7,5,3,1)" },
  { "7, 5, and 1", "nim(7,5,1)" },
  { "3 and 4 and 5 and 6", "nim(3,4,5,6)" },
  { "3; 4 and 5", "nim(3,4,5)" },
  { "1 3 5, and 7", "nim(1,3,5,7)" },
  { "2,150,7, and 9", "nim(2,150,7,9)" },
  { "100,200 and 300", "nim(100,200,300)" },
  { "3,5,100 and 7", "nim(3,5,100,7)" },
  { "1,2 and 3 + 4,5", "nim(1,2,3,4,5)" },
  { "3,,4,,5,,", "nim(3,4,5)" },
  { "5,6, 6,", "nim(5,6,6)" },
  /* Numbers. */
  { "1357", "nim(1357)" },
  { "0", "nim(0)" },
  { "03 04", "nim(3,4)" },
  { "5,100,200", "nim(5,100,200)" },
  { "3.0, 4.0", "nim(3,4)" },
  { "1000000000000000000 1", "nim(1000000000000000000,1)" },
  { "| ||| |||||", "nim(1,3,5)" },
  { "I III IIIII", "nim(1,3,5)" },
  { "1,500", "nim(1,500)" },
  { "1, 2 3", "nim(1,2,3)" },
  { "1,0,2", "nim(1,0,2)" },
  { "10 11 1", "nim(10,11,1)" },
  { "10-20-30", "nim(10,20,30)" },
  { "[3], [4]", "nim(3,4)" },
  /* Groups of digits. */
  { "1\u202f234\u202f567", "nim(1234567)" },
  { "1\u00a0234\u00a0567 12\u00a0000", "nim(1234567,12000)" },
  { "1'234'567", "nim(1234567)" },
  { "1{,}234, 1{,}000", "nim(1234,1000)" },
  { "12\\,345", "nim(12345)" },
  /* Items of a list. */
  { "2. 1 2 3", "nim(1,2,3)" },
  { "12) misere 1 2", "misere nim(1,2)" },
  { "(2) 1, 2, 3", "nim(1,2,3)" },
  { "b) (3, 4)", "nim(3,4)" },
  { "(iv) kayles 5", "kayles(5)" },
  { "A. 3 4", "nim(3,4)" },
  { "* kayles 5", "kayles(5)" },
  { "• 3 4", "nim(3,4)" },
  { "3. 4. 5.", "nim(3,4,5)" },
  { "3.", "nim(3)" },
  { "(2) + 3", "nim(2,3)" },
  /* As textbooks write. */
  { "S = {1,3,5,7} (100)", "sub{1,3,5,7}(100)" },
  { "S = {1,3}, n = 10", "sub{1,3}(10)" },
  { "{1,3,5,7}(100)", "sub{1,3,5,7}(100)" },
  { "\\{1,\\ldots,4\\}, n = 21", "sub{1..4}(21)" },
  { "take{2k <= n}(9)", "take{2 * k <= n}(9)" },
  { "take{k(k + 1) < 3(n - k)}(9)", "take{k * (k + 1) < 3 * (n - k)}(9)" },
  { "take{k | n}(9)", "take{n % k == 0}(9)" },
  { "take{k < n and k + 1 \\mid 2n}(9)", "take{k < n and (2 * n) % (k + 1) == 0}(9)" },
  { "take{k ∤ n}(9)", "take{n % k != 0}(9)" },
  { "take{k % 2}(9)", "take{k % 2}(9)" },
  { "Wythoff’s Nim 3 5", "wythoff(3,5)" },
  { "treblecross(6)", "octal{0.007}(8)" },
  { "Treblecross 6 7 + nim(1)", "octal{0.007}(8,9) + nim(1)" },
  /* Unicode. */
  { "３，４，５", "nim(3,4,5)" },
  { "Ｎｉｍ（３、４）", "nim(3,4)" },
  { "٣، ٤", "nim(3,4)" },
  { "\ufeff3\u00a04", "nim(3,4)" },
  { "⟨𝟑, 𝟒⟩", "nim(3,4)" },
  /* Sums and nimbers. */
  { "*3 + *5", "nim(3,5)" },
  { "∗ + ∗2", "nim(1,2)" },
  { "3 ⊕ 5", "nim(3,5)" },
  { "3 xor 5", "nim(3,5)" },
  { "3 XOR 5", "nim(3,5)" },
  { "(1,2) ⊥ (3,3)", "nim(1,2,3,3)" },
  { "nim(1) + nim(0,2)", "nim(1,0,2)" },
  /* LaTeX. */
  { "$\\text{Nim}(3,0,3)$", "nim(3,0,3)" },
  { "1 \\oplus 3 \\oplus 4", "nim(1,3,4)" },
  { "\\(\\left(3,\\,4\\right)\\)", "nim(3,4)" },
  { "\\ast 3 + \\ast 5", "nim(3,5)" },
  { "*_{3} + *_{5}", "nim(3,5)" },
  { "\\ast_3 + \\ast_5", "nim(3,5)" },
  { "*{10} + *{12}", "nim(10,12)" },
  { "\\mathrm{sub}\\{1,\\ldots,5\\}(9)", "sub{1..5}(9)" },
  { "S_{\\{1,2\\}}(7)", "sub{1,2}(7)" },
  { "mis\\`{e}re 1 2", "misere nim(1,2)" },
  /* Rules. */
  { "NIM (3 4 5)", "nim(3,4,5)" },
  { "Nim: 3, 4, 5", "nim(3,4,5)" },
  { "nim-3-4-5", "nim(3,4,5)" },
  { "S{2, 1}(7) + Nim(1, 3, 3, 4)", "sub{1,2}(7) + nim(1,3,3,4)" },
  { "subtraction{1,2,3}(21)", "sub{1,2,3}(21)" },
  { "sub(1,2)(7)", "sub{1,2}(7)" },
  { "sub{1,2} 7 8 + *3", "sub{1,2}(7,8) + nim(3)" },
  { "kayles(5) + 7", "kayles(5) + nim(7)" },
  { "sub{1,2} 7 nim 1 3", "sub{1,2}(7) + nim(1,3)" },
  { "3 + nim(4)", "nim(3,4)" },
  { "3 4 kayles 5", "nim(3,4) + kayles(5)" },
  { "nim(1,2), 3", "nim(1,2,3)" },
  { "sub{2,2,1}(7)", "sub{1,2}(7)" },
  { "sub{1 or 2}(7)", "sub{1,2}(7)" },
  { "sub{1,2,3,4,5}(9)", "sub{1..5}(9)" },
  { "sub{1 to 5}(9)", "sub{1..5}(9)" },
  { "sub{1, 2, …, 5}(9)", "sub{1..5}(9)" },
  { "sub{9,2..4,3..6}(9)", "sub{2..6,9}(9)" },
  { "sub{1..1000000000000000000}(9)", "sub{1..1000000000000000000}(9)" },
  { "sub{2..1001}(9)", "sub{2..1001}(9)" },
  { "sub{1,1000000}(9)", "sub{1,1000000}(9)" },
  /* Misère. */
  { "Misère 1 3 5 7", "misere nim(1,3,5,7)" },
  { "MISE\u0300RE 1 3", "misere nim(1,3)" },
  { "1 3 5 7 misere", "misere nim(1,3,5,7)" },
  { "1 3 (misère play)", "misere nim(1,3)" },
  { "misère-nim(1,3)", "misere nim(1,3)" },
  { "Nim misère 1 3", "misere nim(1,3)" },
  { "misere(sub{1,2}(4) + nim(2))", "misere sub{1,2}(4) + nim(2)" },
};

/* « and » enclose the place that the error points at. */
static const struct {
  const char *marked;
  NimError code;
  const char *says;
} refusals[] = {
  { "(7, «(1, 3, 3, 4)»)", NIM_ERROR_AMBIGUOUS, "sub{1,2}(7) + nim(" },
  { "1-2-3 «Nim»", NIM_ERROR_AMBIGUOUS, "sub{1,2,3}" },
  { "1-2-3 «Nim» (21)", NIM_ERROR_AMBIGUOUS, "sub{1,2,3}" },
  { "«1,000» 5", NIM_ERROR_AMBIGUOUS, "thousand" },
  { "«1.000»", NIM_ERROR_AMBIGUOUS, "thousand" },
  { "«1'234»'56", NIM_ERROR_AMBIGUOUS, "thousand" },
  { "12\u00a0«5\u00a0100»", NIM_ERROR_AMBIGUOUS, "thousand" },
  { "«1»{,}5", NIM_ERROR_SYNTAX, "whole number" },
  { "«1,250» 17", NIM_ERROR_AMBIGUOUS, "one number or two rows" },
  { "«1,500» and 2,300", NIM_ERROR_AMBIGUOUS, "one number or two rows" },
  { "7 ⊕ «12,345»,678", NIM_ERROR_AMBIGUOUS, "one number or two rows" },
  { "«1 500 and 2 300»", NIM_ERROR_AMBIGUOUS, "different ways" },
  { "«3,5 and 4,5»", NIM_ERROR_AMBIGUOUS, "another position" },
  { "«3, 5, and 4, 5»", NIM_ERROR_AMBIGUOUS, "another position" },
  { "3,4,«5,,2»", NIM_ERROR_AMBIGUOUS, "empty place" },
  { "«1; ; 3»; 4", NIM_ERROR_AMBIGUOUS, "empty place" },
  { "«3,0»;4,0", NIM_ERROR_AMBIGUOUS, "one number or two rows" },
  { "«1_234»_567", NIM_ERROR_AMBIGUOUS, "one number or two rows" },
  { "«10010 01011 01001»", NIM_ERROR_AMBIGUOUS, "binary or decimal" },
  { "«0110 ⊕ 1010»", NIM_ERROR_AMBIGUOUS, "binary or decimal" },
  { "«101_2»", NIM_ERROR_AMBIGUOUS, "binary or decimal" },
  { "«2005-03-04»", NIM_ERROR_AMBIGUOUS, "date" },
  { "«3-4-2005»", NIM_ERROR_AMBIGUOUS, "date" },
  { "«03:04:05»", NIM_ERROR_AMBIGUOUS, "time" },
  { "«2: 1 2 3»", NIM_ERROR_AMBIGUOUS, "label" },
  { "«3 4 5 | 2»", NIM_ERROR_AMBIGUOUS, "answer" },
  { "«3 4 5, 1 2 3»", NIM_ERROR_AMBIGUOUS, "another position" },
  { "«3 4\n1 2»", NIM_ERROR_AMBIGUOUS, "another position" },
  { "«1 2; 3 4»", NIM_ERROR_AMBIGUOUS, "another position" },
  { "(1,2) «(3,4)»", NIM_ERROR_AMBIGUOUS, "Groups" },
  { "grundy 4+«2»+1+1", NIM_ERROR_AMBIGUOUS, "under grundy too" },
  { "kayles 5 + «7»", NIM_ERROR_AMBIGUOUS, "plain Nim" },
  { "kayles(5), «7»", NIM_ERROR_AMBIGUOUS, "plain Nim" },
  { "wythoff(3,5),«(»4,7)", NIM_ERROR_AMBIGUOUS, "under wythoff too" },
  { "nim{1,2,3}«(»21)", NIM_ERROR_AMBIGUOUS, "sub{1,2}(21)" },
  { "nim{1,2,3} «21»", NIM_ERROR_AMBIGUOUS, "sub{1,2}(21)" },
  { "nim_2«(»3,4,5)", NIM_ERROR_AMBIGUOUS, "moore{2}" },
  { "1,«nim»(3,4)", NIM_ERROR_AMBIGUOUS, "label" },
  { "«misere treblecross(6)»", NIM_ERROR_AMBIGUOUS, "three in a row loses" },
  { "treblecross(«999999999999999999»)", NIM_ERROR_LIMIT, "10^18" },
  { "take{«1-3»}(21)", NIM_ERROR_AMBIGUOUS, "sub{1..3}" },
  { "take{«n % 2 == 0»}(21)", NIM_ERROR_AMBIGUOUS, "never mentions k" },
  { "take{k == 1 or «2»}(21)", NIM_ERROR_AMBIGUOUS, "k == 1 or k == 2" },
  { "take{k < n/2«k»}(21)", NIM_ERROR_AMBIGUOUS, "n / (2k)" },
  { "{1,4,9,16,«...»}", NIM_ERROR_SYNTAX, "sub{squares}" },
  { "sub{2,3,5,7,«…»}(9)", NIM_ERROR_SYNTAX, "sub{primes}" },
  { "S = {1,2,4,«...»}(9)", NIM_ERROR_SYNTAX, "sub{powers-of-2}" },
  { "sub{1,3,5,«...»}(9)", NIM_ERROR_SYNTAX, "take{k % 2 == 1}" },
  { "«treblecros»(6)", NIM_ERROR_SYNTAX, "Did you mean treblecross?" },
  { "10«^»9", NIM_ERROR_AMBIGUOUS, "power or a nim-sum" },
  { "10«²»", NIM_ERROR_AMBIGUOUS, "power" },
  { "3«*»4", NIM_ERROR_AMBIGUOUS, "multiply" },
  { "3 «|||»", NIM_ERROR_AMBIGUOUS, "strokes" },
  { "1 «misere» 2", NIM_ERROR_AMBIGUOUS, "whole position" },
  { "sub{«1-5»}(9)", NIM_ERROR_AMBIGUOUS, "1..5" },
  { "sub{1,3,«...»,9}(9)", NIM_ERROR_AMBIGUOUS, "steps" },
  { "3 «-4»", NIM_ERROR_SYNTAX, "negative" },
  { "３ «−４»", NIM_ERROR_SYNTAX, "negative" },
  { "nim(«-4»)", NIM_ERROR_SYNTAX, "negative" },
  { "«2.5»", NIM_ERROR_SYNTAX, "whole number" },
  { "«1»e6", NIM_ERROR_SYNTAX, "digits" },
  { "3 «%» 4", NIM_ERROR_SYNTAX, "does not belong" },
  { "nim«(»3,4", NIM_ERROR_SYNTAX, "“)”" },
  { "nim(3,4«]»", NIM_ERROR_SYNTAX, "“)”" },
  { "3 4«)»", NIM_ERROR_SYNTAX, "closes nothing" },
  { "3 + sub{«0»,1}(5)", NIM_ERROR_SYNTAX, "must take something" },
  { "sub{5..«2»}(5)", NIM_ERROR_SYNTAX, "smaller" },
  { "sub{1«..»}(5)", NIM_ERROR_SYNTAX, "each end" },
  { "sub{«»}(5)", NIM_ERROR_SYNTAX, "empty" },
  { "«sub{1,2}»", NIM_ERROR_SYNTAX, "no rows" },
  { "«sub» 7", NIM_ERROR_SYNTAX, "braces" },
  { "nim(3, «sub»{1}(2))", NIM_ERROR_SYNTAX, "Close the bracket" },
  { "nim(3, «five»)", NIM_ERROR_SYNTAX, "is not a number" },
  { "«nmi»(3)", NIM_ERROR_SYNTAX, "Did you mean nim?" },
  { "«misre» 3", NIM_ERROR_SYNTAX, "Did you mean misere?" },
  { "«substraction»{1}(3)", NIM_ERROR_SYNTAX, "Did you mean sub" },
  { "«backgammon»(3)", NIM_ERROR_SYNTAX, "The rules are nim" },
  { "«»", NIM_ERROR_SYNTAX, "at least one row" },
  { "«misere»", NIM_ERROR_SYNTAX, "at least one row" },
  { "3 «»\xff", NIM_ERROR_SYNTAX, "UTF-8" },
  { "«1000000000000000001»", NIM_ERROR_LIMIT, "10^18" },
  { "1 «18446744073709551617»", NIM_ERROR_LIMIT, "10^18" },
  { "sub{«2..1002»}(5)", NIM_ERROR_LIMIT, "1,000 numbers" },
  { "sub{«1,1000001»}(5)", NIM_ERROR_LIMIT, "10^6" },
};

static void
test_readings (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (readings); i++) {
    g_autoptr (NimPosition) position = sample_parse (readings[i][0]);
    g_autoptr (NimPosition) again = sample_parse (readings[i][1]);

    assert_position (position, readings[i][1]);
    assert_position (again, readings[i][1]);
  }
}

static void
test_refusals (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++) {
    g_autoptr (GString) text = g_string_new (refusals[i].marked);
    g_autoptr (GError) error = NULL;
    NimSpan where = { 0 };

    g_string_replace (text, "«", "", 1);
    g_string_replace (text, "»", "", 1);
    g_assert_null (nim_notation_parse (text->str, NIM_MAX_ROWS, &where, &error));

    g_string_insert (text, (gssize) where.end, "»");
    g_string_insert (text, (gssize) where.start, "«");
    g_assert_cmpstr (text->str, ==, refusals[i].marked);
    g_assert_error (error, NIM_ERROR, (int) refusals[i].code);
    if (strstr (error->message, refusals[i].says) == NULL)
      g_test_fail_printf ("“%s” lacks “%s”", error->message, refusals[i].says);
  }
}

static void
test_grouped_numbers_read_back (void)
{
  g_autoptr (GRand) random = sample_random ();

  for (guint i = 0; i < ROUND_TRIPS; i++) {
    guint64 size = ((guint64) g_rand_int (random) << 27 ^ g_rand_int (random)) >> i % 59;
    g_autofree char *text = g_strdup_printf ("%s 7", NIM_GROUPED (size));
    g_autoptr (NimPosition) position = sample_parse (text);

    g_assert_cmpuint (position->n_rows, ==, 2);
    g_assert_cmpuint (position->rows[0], ==, size);
  }
}

static void
test_upgrade (void)
{
  static const char *const upgrades[][2] = {
    { "3 4 5", "3 4 5" },
    { "not a position", "not a position" },
    { "Treblecross misere 6, 7", "misere octal{0.007}(6,7)" },
    { "take{n > 5}(9) + 1", "take{(n > 5) != 0 and k > 0}(9) + nim(1)" },
    { "take{k == 1 or 2}(9)", "take{(k == 1 or 2) != 0 and k > 0}(9)" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (upgrades); i++) {
    g_autofree char *text = nim_notation_upgrade (upgrades[i][0]);

    g_assert_cmpstr (text, ==, upgrades[i][1]);
  }
}

/* Reads a row of 1 between @count copies of @before and of @after. */
static void
check_limit (const char *before, const char *after, guint count, const char *limit)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (NimPosition) position = NULL;
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i <= 2 * count; i++)
    g_string_append (text, i < count ? before : i == count ? "1" : after);
  position = nim_notation_parse (text->str, NIM_MAX_ROWS_ON_BOARD, NULL, &error);

  g_assert_cmpint (position == NULL, ==, limit != NULL);
  if (limit != NULL) {
    g_assert_error (error, NIM_ERROR, NIM_ERROR_LIMIT);
    g_assert_nonnull (strstr (error->message, limit));
  }
}

static void
test_limits (void)
{
  g_autofree char *mebibyte = g_strnfill ((gsize) 1024 * 1024, ' ');

  check_limit ("1 ", "", 199, NULL);
  check_limit ("1 ", "", 200, "200 rows");
  check_limit ("(", ")", 32, NULL);
  check_limit ("(", ")", 33, "32 deep");
  check_limit ("(", "", 100000, "32 deep");
  check_limit ("sub{", "}", 100000, "32 deep");
  check_limit (mebibyte, "", 32, "32 MiB");
}

static void
check_round_trip (const NimPosition *position)
{
  g_autofree char *text = nim_position_to_string (position);
  g_autoptr (NimPosition) again = sample_parse (text);

  assert_in (position, nim_position_equal (position, again));
}

static void
test_round_trip (void)
{
  g_autoptr (GRand) random = sample_random ();

  for (guint i = 0; i < ROUND_TRIPS; i++) {
    BruteGame game =
        sample_game (&(SampleFamily){ .kind = SAMPLE_SUMS, .misere = i % 2 == 1 }, random);
    g_autoptr (NimPosition) position = sample_position (&game);

    check_round_trip (position);
  }
}

/* The start of one text joined to the end of another either reads, or fails at a real place. */
static void
test_scrambled (void)
{
  g_autoptr (GRand) random = sample_random ();

  for (guint i = 0; i < SCRAMBLES; i++) {
    const char *head = readings[sample_between (random, 0, G_N_ELEMENTS (readings) - 1)][0];
    const char *tail = readings[sample_between (random, 0, G_N_ELEMENTS (readings) - 1)][0];
    guint kept = sample_between (random, 0, (guint) strlen (head));
    guint dropped = sample_between (random, 0, (guint) strlen (tail));
    g_autofree char *text = g_strdup_printf ("%.*s%s", (int) kept, head, tail + dropped);
    g_autoptr (GError) error = NULL;
    NimSpan where = { 1, 0 };
    g_autoptr (NimPosition) position = nim_notation_parse (text, NIM_MAX_ROWS, &where, &error);

    if (position != NULL) {
      g_assert_no_error (error);
      check_round_trip (position);
    } else {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      g_assert_cmpuint (where.start, <=, where.end);
      g_assert_cmpuint (where.end, <=, strlen (text));
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/rules/notation/readings", test_readings);
  g_test_add_func ("/rules/notation/refusals", test_refusals);
  g_test_add_func ("/rules/notation/grouped-numbers-read-back", test_grouped_numbers_read_back);
  g_test_add_func ("/rules/notation/upgrade", test_upgrade);
  g_test_add_func ("/rules/notation/limits", test_limits);
  g_test_add_func ("/rules/notation/round-trip", test_round_trip);
  g_test_add_func ("/rules/notation/scrambled", test_scrambled);

  return g_test_run ();
}
