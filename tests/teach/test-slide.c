/* The entries of a deck that are more than a position, and their words. */

#include <glib/gstdio.h>

#include "learn/nim-built-in.h"
#include "learn/nim-course.h"
#include "teach/deck/nim-document.h"
#include "teach/deck/nim-ready-decks.h"

static NimSlide *
get_slide (const NimDeck *deck, guint index)
{
  g_assert_cmpuint (index, <, deck->slides->len);
  return deck->slides->pdata[index];
}

static void
test_words (void)
{
  g_autoptr (NimDeck) deck = nim_deck_parse ("1 2\n@text Leave [lost: 1 1], say, or not.\n"
                                             "@text Leave [lost: 1 2].\n@text $2^n$.\n"
                                             "@ask Why $\\foo$?\n",
                                             NIM_MAX_ROWS, NULL);
  NimSlide *slide = get_slide (deck, 0);
  g_autofree char *text = nim_slide_dup_text (slide);
  g_autoptr (GPtrArray) faults = nim_slide_list_faults (slide);
  const NimParagraph *claim = faults->pdata[0];

  g_assert_cmpuint (deck->slides->len, ==, 1);
  g_assert_cmpstr (text, ==, "Leave (1,\u00a01), say, or not.\n2ⁿ.");
  g_assert_false (((NimParagraph *) slide->paragraphs->pdata[0])->is_formula);
  g_assert_true (((NimParagraph *) slide->paragraphs->pdata[2])->is_formula);
  g_assert_null (nim_slide_get_question (slide));
  g_assert_cmpuint (faults->len, ==, 2);
  g_assert_cmpuint (claim->line, ==, 3);
  g_assert_true (g_str_has_prefix (claim->problem->message, "The claim about nim(1,2) does not"));
}

static void
test_bad_lines_are_kept (void)
{
  static const char *const cases[][2] = {
    { "@lesson nonesuch", "no lesson “nonesuch”" },
    { "@lesson /dev/zero", "no lesson" },
    { "@lesson powers-of-two/nonesuch", "no page “nonesuch”" },
    { "@result nonesuch", "no result “nonesuch”" },
    { "@values wythoff", "row" },
    { "@graph nim(1", "never closed" },
    { "@slide Hello", "Nothing goes after" },
    { "@slid", "no “@slid”" },
    { "@text Hello", "go under their entry" },
    { "1\n\n# Title\n@text Hello", "go under their entry" },
    { "1\n@ask One?\n\n@ask Two?", "a question already" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = g_strdup_printf ("@nimbery 2\n\n%s\n", cases[i][0]);
    g_autoptr (NimDeck) deck = nim_deck_parse (text, NIM_MAX_ROWS, NULL);
    g_autofree char *saved = nim_deck_to_string (deck);
    const GError *problem = get_slide (deck, deck->slides->len - 1)->problem;

    g_assert_cmpstr (saved, ==, text);
    g_assert_nonnull (problem);
    if (strstr (problem->message, cases[i][1]) == NULL)
      g_error ("%s: %s", cases[i][0], problem->message);
  }
}

static void
test_every_page_can_be_named (void)
{
  const NimLesson *lesson = nim_course_get_lesson (nim_course_get (), "powers-of-two");

  for (guint i = 0; i < lesson->pages->len; i++) {
    NimLessonPart part = { (NimLesson *) lesson, lesson->pages->pdata[i] };
    g_autofree char *typed = nim_reference_dup_lesson (&part, NULL);
    g_autoptr (NimSlide) slide = nim_slide_new_of_kind (NIM_SLIDE_LESSON, typed, NULL);

    g_assert_true (slide->part.page == part.page);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/slide/words", test_words);
  g_test_add_func ("/slide/bad-lines-are-kept", test_bad_lines_are_kept);
  g_test_add_func ("/slide/every-page-can-be-named", test_every_page_can_be_named);
  return g_test_run ();
}
