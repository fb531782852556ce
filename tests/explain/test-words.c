/* Over many positions under every rule: explanations and hints open with the aim, and introduce
 * each term, in words or in a picture, no later than they use it. */

#include "explain/nim-explain.h"
#include "frame/nim-xray.h"
#include "support/sample.h"

/* The card under the board holds this many characters without growing, unless numbers are long. */
#define LONGEST_TEXT 230

static const struct {
  const char *use;
  const char *introduction;
} terms[] = {
  { "\\btraps?\\b", "trap: whoever has to move from (it|them) loses" },
  { "\\bbundles?\\b", "bundles of 1, 2, 4, 8 and so on" },
  { "\\bvalues?\\b", "called its value" },
  { "\\bmex\\b", "called the mex" },
  { "nim-sum", "called the nim-sum" },
  { "⊕", "written ⊕|with the sign ⊕|⊕ for the nim-sum" },
  { "binary|digit", "Write 1 where|write 1 (for each|under)|called Zeckendorf digits" },
  { "stand-ins", "blue matches" },
};

static void
add_words (GString *words, const char *text)
{
  if (text != NULL)
    g_string_append_printf (words, "%s\n", text);
}

static gboolean
has_stand_ins (const NimFrame *frame)
{
  for (guint row = 0; frame->bundled && frame->n_columns <= 10 && row < frame->position->n_rows;
       row++) {
    guint64 value = nim_frame_get_value (frame, row);

    if (value != NIM_NO_VALUE && value > 0 &&
        !nim_position_get_rule (frame->position, row)->klass->is_nim)
      return TRUE;
  }

  return FALSE;
}

/* What is written in a picture, and the names of the things that it draws. */
static void
add_picture (GString *words, const NimFrame *frame)
{
  add_words (words, frame->caption);
  for (guint i = 0; i < frame->marks->len; i++)
    add_words (words, g_array_index (frame->marks, NimMark, i).label);
  for (guint line = 0; frame->grid != NULL && line < frame->grid->n_lines; line++)
    add_words (words, frame->grid->line_headings[line]);
  add_words (words, frame->grid != NULL ? frame->grid->caption : NULL);

  if (frame->table != NIM_TABLE_NONE && !frame->of_sizes &&
      !nim_position_is_plain_nim (frame->position))
    add_words (words, "value");
  add_words (words, nim_frame_shows_sum (frame) ? "nim-sum" : NULL);
  add_words (words, frame->bundled ? "bundles" : NULL);
  add_words (words, has_stand_ins (frame) ? "stand-ins" : NULL);
}

static gboolean
matches (const char *pattern, const char *text)
{
  static GHashTable *compiled;

  if (compiled == NULL)
    compiled = g_hash_table_new (g_str_hash, g_str_equal);
  if (!g_hash_table_contains (compiled, pattern))
    g_hash_table_insert (compiled, (gpointer) pattern,
                         g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL));
  return g_regex_match (g_hash_table_lookup (compiled, pattern), text, 0, NULL);
}

/* @known has a bit for each term that has been introduced. Returns it as it is after @step. */
static guint
read_step (const NimStep *step, guint known, const NimPosition *position)
{
  g_autoptr (GString) words = g_string_new (NULL);

  add_words (words, step->title);
  add_words (words, step->text);
  add_picture (words, nim_xray_get_rows (step->frame));

  for (guint i = 0; i < G_N_ELEMENTS (terms); i++) {
    if (matches (terms[i].introduction, step->text))
      known |= 1U << i;
    if ((known & 1U << i) == 0 && matches (terms[i].use, words->str))
      g_error ("In %s, step %s uses %s before it is introduced:\n%s",
               nim_position_to_string (position), step->id, terms[i].use, words->str);
  }
  assert_in (position, !matches ("\\b1 is written 1\\b|[PN]-position|\\(null\\)", words->str));

  return known;
}

static guint
read_steps (GPtrArray *steps, const NimPosition *position)
{
  guint known = 0;

  for (guint i = 0; i < steps->len; i++) {
    const NimStep *step = steps->pdata[i];

    known = read_step (step, known, position);
    assert_in (position, nim_position_get_longest_row (position) > 1000 ||
                             g_str_equal (step->id, "unknown") ||
                             g_utf8_strlen (step->text, -1) <= LONGEST_TEXT);
  }

  return known;
}

static void
check_aim (const NimStep *aim, const NimPosition *position)
{
  assert_in (position, aim->kind == NIM_STEP_AIM && g_str_equal (aim->id, "aim"));
  assert_in (position, matches ("^[^.?]+\\.$", aim->text));
  assert_in (position, !matches ("[PN]-position|you can win", aim->text));
  assert_in (position, sample_count_marks (aim->frame, NIM_MARK_WINNING, NULL) == 0);
}

static void
check_table_words (NimSolver *solver, NimPosition *position)
{
  g_autoptr (NimStep) step = nim_step_new ("table", g_strdup (""), NULL, nim_frame_new (position));

  if (!nim_explain_add_table (solver, step->frame, NULL))
    return;
  step->text = nim_explain_dup_table_words (step->frame, FALSE);
  read_step (step, 0, position);
}

static void
check_position (NimPosition *position)
{
  g_autoptr (NimSolver) solver = nim_solver_new (10000000, NULL);
  g_autoptr (NimAnalysis) analysis = nim_solver_dup_analysis (solver, position);
  g_autoptr (GPtrArray) steps = nim_explain_dup_steps (solver, analysis);
  g_autoptr (GPtrArray) hints = nim_explain_dup_hints (solver, analysis);
  g_autoptr (NimStep) winning = nim_explain_dup_winning_step (analysis);
  g_auto (NimMoveIter) iter = { .position = position };
  guint known = read_steps (steps, position);

  read_steps (hints, position);
  read_step (winning, 0, position);
  check_table_words (solver, position);
  if (analysis->outcome == NIM_OUTCOME_UNKNOWN || nim_position_is_over (position))
    return;

  check_aim (steps->pdata[0], position);
  if (analysis->outcome == NIM_OUTCOME_LOSS && nim_move_iter_next (&iter)) {
    g_autoptr (NimStep) reply = nim_explain_dup_reply_step (solver, position, iter.move);

    read_step (reply, known, position);
  }
}

static void
test_random (gconstpointer family)
{
  g_autoptr (GRand) random = sample_random ();

  for (guint i = 0; i < sample_count_cases (family, 240); i++) {
    BruteGame game = sample_game (family, random);
    g_autoptr (NimPosition) position = sample_position (&game);

    check_position (position);
  }
}

/* These are beyond the brute force, and so beyond the sampler. */
static void
test_large (void)
{
  static const char *const positions[] = {
    "100 200 300",
    "1000000000000000000 77 5",
    "255 0 255 0",
    "misere 100 200 301",
    "sub{1,2,3}(1000000000000000000)",
    "sub{1..100}(150,77)",
    "sub{1,3,4}(1000000000000000000)",
    "sub{squares}(500)",
    "misere allbut{2,3}(1000)",
    "misere sub{1,2}(7) + nim(100,200,300)",
    "misere sub{1,2,3}(100,200,300)",
    "dawson-chess(1000000000000000000)",
    "kayles(100,200)",
    "wythoff(100,162)",
    "wythoff(5000,1) + nim(2,2)",
    "wythoff(5000,1) + nim(2)",
    "moore{2}(100,200,300,400)",
    "moore{2}(10000,20000,30000) + nim(1)",
    "staircase(100,200,300)",
    "fibonacci(1000)",
    "nimble(1000000000000000000,77,5)",
    "silver-dollar(5,1000,1000000000000,1000000000000000000)",
    "mock-turtles(HTTHTHTTHHHTHTTHTHHHTTHTHTTHHTHTHTTTHTHHTHTTHTHHHTTHTHTTHTHHTTHTHH)",
    "ruler(HTTHTHTTHHHTHTTHTHHHTTHTHTTHHTHH) + kayles(7) + chomp(4,4,2)",
    "chomp 100x100",
    "grundy(1000000000000000000)",
    "misere kayles(1000000000000000000)",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (positions); i++) {
    g_autoptr (NimPosition) position = sample_parse (positions[i]);

    check_position (position);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  sample_add_rule_tests ("/words/random", test_random);
  g_test_add_func ("/words/large", test_large);

  return g_test_run ();
}
