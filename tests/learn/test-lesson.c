#include <glib/gstdio.h>

#include "learn/nim-attempt.h"
#include "learn/nim-lesson.h"

#define PAGE(task)                                                                                 \
  "<lesson id='x'><title>T</title>\n<page id='p'><title>T</title><text>T</text>\n" task            \
  "\n</page></lesson>"
#define TEXT(text)                                                                                 \
  "<lesson id='x'><title>T</title>\n<page id='p'><title>T</title>\n<text>" text                    \
  "</text><judge position='1'/></page></lesson>"

static char *
read_sample (void)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "learn", "samples", "lesson-v1.xml", NULL), &text, NULL,
      NULL));
  return text;
}

static void
test_version_1 (void)
{
  g_autofree char *text = read_sample ();
  g_autoptr (GError) error = NULL;
  g_autoptr (NimLesson) lesson = nim_lesson_parse (text, &error);
  const NimPage *first;

  g_assert_no_error (error);
  g_assert_cmpuint (lesson->pages->len, ==, 14);
  first = lesson->pages->pdata[0];
  g_assert_cmpstr (first->markup, ==,
                   "(1,\u00a02,\u00a03), (1)\u00a0⊥\u00a0(2), 4, 2\u00a0⊕\u00a05\u00a0=\u00a07, 2, "
                   "<a href=\"mex\">the mex</a> and [other] &lt;i&gt;.");

  for (guint i = 0; i < lesson->pages->len; i++) {
    const NimPage *page = lesson->pages->pdata[i];
    g_autoptr (NimAttempt) attempt = nim_attempt_new (page->task);

    g_assert_cmpstr (page->task->klass->element, ==, page->id);
    for (guint answers = 0; answers < 50 && !nim_attempt_get_feedback (attempt)->done; answers++) {
      if (nim_attempt_can_show_answer (attempt))
        nim_attempt_show_answer (attempt);
      else
        nim_attempt_answer (attempt, (NimAnswer){ NIM_ANSWER_RESIZE, 1 });
    }
    g_assert_true (nim_attempt_get_feedback (attempt)->done &&
                   nim_attempt_get_feedback (attempt)->flawless);
  }
}

static void
test_version_2 (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "learn", "samples", "lesson-v2.xml", NULL));
  g_autoptr (NimLesson) lesson = nim_lesson_load (file, NULL);

  g_assert_cmpstr (((NimPage *) lesson->pages->pdata[0])->text, ==,
                   "Six cells play like a row of 8 matches.");
}

static void
test_claims_and_plain_brackets (void)
{
  static const char *const cases[][2] = {
    { TEXT ("[lost in thought], [win 2 games], [Figure: 1] [ ]["),
      "[lost in thought], [win 2 games], [Figure: 1] [ ][" },
    { TEXT ("[see [Won 5]]"), "[see 5]" },
    /* Treblecross counts matches in version 1, which is the default. */
    { TEXT ("[won: treblecross(6)]"), "6" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (NimLesson) lesson = nim_lesson_parse (cases[i][0], &error);

    g_assert_no_error (error);
    g_assert_cmpstr (((NimPage *) lesson->pages->pdata[0])->text, ==, cases[i][1]);
  }
}

static void
test_encodings (void)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE", "WINDOWS-1252" };
  const char *text =
      "<lesson id='x'>\r\n<title>Café “Nim”</title>\r\n<page "
      "id='p'><title>T</title><text>T</text><judge position='1'/></page></lesson>\r\n";

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++) {
    g_autoptr (GFileIOStream) stream = NULL;
    g_autoptr (GFile) file = g_file_new_tmp (NULL, &stream, NULL);
    g_autofree char *named = g_strconcat (
        i < 3 ? "\ufeff" : "<?xml version='1.0' encoding='windows-1252'?>", text, NULL);
    gsize length;
    g_autofree char *bytes = g_convert (named, -1, encodings[i], "UTF-8", NULL, &length, NULL);
    g_autoptr (GError) error = NULL;
    g_autoptr (NimLesson) lesson = NULL;

    g_assert_true (g_file_set_contents (g_file_peek_path (file), bytes, (gssize) length, NULL));
    lesson = nim_lesson_load (file, &error);
    g_unlink (g_file_peek_path (file));
    g_assert_no_error (error);
    g_assert_cmpstr (lesson->title, ==, "Café “Nim”");
  }
}

static void
test_errors (void)
{
  static const char *const cases[][2] = {
    { TEXT ("[lost: 1 2 4]"), "Line 3: The claim about nim(1,2,4) does not hold" },
    { TEXT ("[won: misere 1 1 1]"), "Line 3: The claim about misere" },
    { TEXT ("[sum: 5 6 = 11]"), "Its value is 3" },
    { TEXT ("[Lost: 1 2]"), "does not hold" },
    { TEXT ("[lost 1 2]"), "does not hold" },
    { TEXT ("[ LOSING : 1 2 ]"), "does not hold" },
    { TEXT ("[lost: [1, 2]]"), "does not hold" },
    { TEXT ("[see [lost: 1 2]]"), "does not hold" },
    { TEXT ("[Sum 5 6 = 11]"), "Its value is 3" },
    { TEXT ("[lost: 1 2"), "never closed" },
    { TEXT ("[lsot: 1 2]"), "no kind of claim" },
    { TEXT ("[value: 5]"), "needs a result" },
    { TEXT ("[term nimber: it]"), "Line 3: The glossary has no term “nimber”" },
    { TEXT ("a <b>bold</b> word"), "Line 3: <b> does not belong here" },
    { PAGE ("<move position='1 2 3'/>"), "Line 3: This position has no winning move" },
    { PAGE ("<judge position='nmi(3)'/>"), "Line 3: There is no rule called “nmi”" },
    { PAGE ("<judge position='64'/>"), "63 matches" },
    { PAGE ("<judge position='misere octal{0.33}(60,60,60,60)'/>"), "too large" },
    { PAGE ("<judge position='misere kayles(60)'/>"), "too large" },
    { PAGE ("<number position='graph{a>b}(a)' ask='missing'/>"), "rows of matches" },
    { PAGE ("<move position='moore{4}(60,60,60,60,60)'/>"), "too large" },
    { PAGE ("<judge position='1 2' show='figure'/>"), "has a figure" },
    { PAGE ("<grid position='1 2 3'/>"), "two rows" },
    { PAGE ("<judge/>"), "Line 3: <judge> needs a position" },
    { PAGE ("<judge position='1' colour='red'/>"), "Line 3: <judge> has no attribute “colour”" },
    { PAGE ("<judge position='2 3' winning-move='A-1'/>"),
      "does not find that A-1 is a winning move" },
    { PAGE ("<juggle position='1'/>"), "Line 3: <juggle> does not belong here" },
    { PAGE ("<judge position='1'/>\n<judge position='2'/>"), "Line 4: A page holds one task" },
    { PAGE ("<number position='3' ask='colour'/>"), "“ask” must be value, missing" },
    { PAGE ("<number position='3' ask='period'/>"), "no period" },
    { PAGE ("<table size='9'/>"), "from 2 to 8" },
    { PAGE ("<table size='4' ask='4,0'/>"), "within the grid" },
    { PAGE ("<choose ask='lost'><option position='1'/><option position='2'/></choose>"),
      "needs a right option" },
    { PAGE ("<sides position='1 1'/>"), "needs a second position" },
    { PAGE ("<win position='sub{2}(2)'/>"), "too small" },
    { PAGE ("<try position='1' law='order'/>"), "another kind of position" },
    { PAGE (""), "Line 2: A page needs" },
    { PAGE ("<judge position='1'>"), "line 4" },
    { "<lesson id='x' version='3'/>", "newer Nimbery" },
    { "<lesson id='X Y'/>", "needs an id" },
    { "<!-- nothing -->", "exactly one lesson" },
    { "", "empty" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (NimLesson) lesson = nim_lesson_parse (cases[i][0], &error);

    g_test_message ("%s", cases[i][1]);
    g_assert_null (lesson);
    if (strstr (error->message, cases[i][1]) == NULL)
      g_assert_cmpstr (error->message, ==, cases[i][1]);
  }
}

static void
test_nesting_limit (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < 100000; i++)
    g_string_append (text, "<a>");
  g_assert_null (nim_lesson_parse (text->str, &error));
  g_assert_nonnull (strstr (error->message, "32 deep"));
}

/* Whatever an author does to the attributes, a lesson is refused or can be finished. */
static void
test_shuffled_attributes (void)
{
  static const char *const elements[] = { "judge", "move",   "all-moves", "win",
                                          "sides", "number", "bundle",    "digits",
                                          "strip", "grid",   "table",     "try" };
  static const char *const positions[] = { "0",
                                           "1",
                                           "2",
                                           "1 1",
                                           "0 0",
                                           "3 5",
                                           "1 2 3",
                                           "misere 0",
                                           "misere 1 1",
                                           "misere 2 3",
                                           "sub{2}(3)",
                                           "sub{2,3}(1)",
                                           "sub{2,3}(7) + 2",
                                           "misere sub{1,2}(4)",
                                           "sub{1..15}(15)",
                                           "63 62",
                                           "kayles(6,2)",
                                           "grundy(7)",
                                           "misere lasker(4)",
                                           "wythoff(3,4)",
                                           "moore{2}(1,2,3) + 2",
                                           "staircase(1,2)",
                                           "fibonacci(6)" };
  static const char *const extras[] = { "",
                                        "",
                                        "",
                                        "beside='2'",
                                        "beside='1 2'",
                                        "show='bundles'",
                                        "show='sum'",
                                        "show='figure'",
                                        "show='values'",
                                        "focus='A'",
                                        "given='0'",
                                        "ask='missing'",
                                        "ask='binary'",
                                        "ask='mex'",
                                        "ask='target'",
                                        "ask='period'",
                                        "of='values'",
                                        "of='pins'",
                                        "law='missing'",
                                        "law='sides'",
                                        "law='mex'",
                                        "law='powers'" };
  static const char *const theories[] = { "none", "bundles", "nim-sum" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint tries = g_test_thorough () ? 40000 : 4000;
  guint accepted = 0;

#define ANY(list) (list)[g_rand_int_range (random, 0, G_N_ELEMENTS (list))]
  for (guint i = 0; i < tries; i++) {
    g_autofree char *text = g_strdup_printf (
        "<lesson id='x' theory='%s'><title>T</title><page id='p'><title>T</title><text>T</text><%s "
        "position='%s' %s %s/></page></lesson>",
        ANY (theories), ANY (elements), ANY (positions), ANY (extras), ANY (extras));
    g_autoptr (NimLesson) lesson = nim_lesson_parse (text, NULL);
    g_autoptr (NimAttempt) attempt =
        lesson != NULL ? nim_attempt_new (((NimPage *) lesson->pages->pdata[0])->task) : NULL;

    for (guint turn = 0; attempt != NULL && !nim_attempt_get_feedback (attempt)->done; turn++) {
      g_autoptr (GArray) answers = NULL;

      nim_board_state_hurry (NIM_BOARD_STATE (attempt));
      if (nim_attempt_get_feedback (attempt)->done)
        break;
      answers = nim_attempt_list_answers (attempt);
      if (turn > 300 || answers->len == 0)
        g_error ("Stuck in %s", text);
      if (turn < 3 || !nim_attempt_can_help (attempt))
        nim_attempt_answer (
            attempt, g_array_index (answers, NimAnswer,
                                    g_rand_int_range (random, 0, (gint32) MIN (answers->len, 20))));
      else
        nim_attempt_help (attempt);
    }
    accepted += lesson != NULL;
  }

  g_assert_cmpuint (accepted, >, tries / 24);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lesson/version-1", test_version_1);
  g_test_add_func ("/lesson/claims-and-plain-brackets", test_claims_and_plain_brackets);
  g_test_add_func ("/lesson/version-2", test_version_2);
  g_test_add_func ("/lesson/encodings", test_encodings);
  g_test_add_func ("/lesson/errors", test_errors);
  g_test_add_func ("/lesson/nesting-limit", test_nesting_limit);
  g_test_add_func ("/lesson/shuffled-attributes", test_shuffled_attributes);
  return g_test_run ();
}
