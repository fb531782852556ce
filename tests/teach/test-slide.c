/* The entries of a deck that are more than a position, and their words. */

#include "learn/nim-built-in.h"
#include "learn/nim-course.h"
#include "support/rest.h"
#include "support/scratch.h"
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
    { "@lesson", "which lesson" },
    { "@result", "which result" },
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
test_as_people_type (void)
{
  g_autoptr (NimDeck) deck = nim_deck_parse ("@Nimbery 2\r\n@SLIDE\r\n\r\n  @Text\tOne $a^2$\r\n"
                                             "and then some\r\nmore of them\r\n"
                                             "@Lesson Powers of Two/Add-Four\r\n@ASK Why?\r\n"
                                             "@result Sprague_Grundy \r\n",
                                             NIM_MAX_ROWS, NULL);
  g_autofree char *text = nim_slide_dup_text (get_slide (deck, 0));

  g_assert_cmpstr (text, ==, "One a²");
  for (guint i = 1; i <= 2; i++)
    g_assert_nonnull (strstr (get_slide (deck, i)->problem->message, "from the line above"));
  g_assert_cmpstr (get_slide (deck, 3)->reference.page->id, ==, "add-four");
  g_assert_cmpstr (nim_slide_get_question (get_slide (deck, 3)), ==, "Why?");
  g_assert_cmpstr (get_slide (deck, 4)->result->id, ==, "sprague-grundy");
}

static void
test_a_paragraph_that_is_too_long_is_kept (void)
{
  g_autofree char *words = g_strnfill (NIM_MAX_PARAGRAPH + 1, 'a');
  g_autofree char *text = g_strdup_printf ("@nimbery 2\n\n@slide\n@text %s\n", words);
  g_autoptr (NimDeck) deck = nim_deck_parse (text, NIM_MAX_ROWS, NULL);
  g_autofree char *saved = nim_deck_to_string (deck);
  const NimParagraph *paragraph = get_slide (deck, 0)->paragraphs->pdata[0];

  g_assert_error (paragraph->problem, NIM_ERROR, NIM_ERROR_LIMIT);
  g_assert_cmpstr (saved, ==, text);
}

static void
test_typed_text_has_the_limits_of_a_file (void)
{
  static const guint cases[][2] = { { 100, 1 }, { 5, NIM_MAX_PARAGRAPH } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimSlide) empty = nim_slide_new_of_kind (NIM_SLIDE_WORDS, "", NULL);
    g_autofree char *line = g_strnfill (cases[i][1], 'a');
    g_autoptr (GString) text = g_string_new (NULL);
    g_autoptr (NimSlide) slide = NULL;
    g_autoptr (NimSlide) shortened = NULL;
    g_autoptr (GPtrArray) faults = NULL;
    const NimParagraph *refused;

    for (guint n = 0; n < cases[i][0]; n++)
      g_string_append_printf (text, "%s\n\n", line);
    slide = nim_slide_with_text (empty, g_string_append (text, "One more")->str, NULL);
    faults = nim_slide_list_faults (slide);

    g_assert_cmpuint (faults->len, ==, 1);
    refused = faults->pdata[0];
    g_assert_error (refused->problem, NIM_ERROR, NIM_ERROR_LIMIT);
    g_assert_cmpstr (refused->typed, ==, "One more");

    shortened = nim_slide_with_text (slide, "One more", NULL);
    g_assert_false (nim_slide_has_problem (shortened));
  }
}

static void
test_every_page_can_be_named (void)
{
  const NimLesson *lesson = nim_course_get_lesson (nim_course_get (), "powers-of-two");

  for (guint i = 0; i < lesson->pages->len; i++) {
    NimReference reference = { (NimLesson *) lesson, lesson->pages->pdata[i] };
    g_autofree char *typed = nim_reference_dup_lesson (&reference, NULL);
    g_autoptr (NimSlide) slide = nim_slide_new_of_kind (NIM_SLIDE_LESSON, typed, NULL);

    g_assert_true (slide->reference.page == reference.page);
  }
}

static void
test_ready_decks_resolve (void)
{
  for (const NimReadyDeck *ready = nim_ready_decks_list (); ready->id != NULL; ready++) {
    g_autoptr (NimDeck) deck = nim_ready_deck_load (ready);

    g_assert_cmpuint (deck->slides->len, >=, 10);
    for (guint i = 0; i < deck->slides->len; i++) {
      const NimSlide *slide = get_slide (deck, i);

      g_assert_no_error (slide->problem);
      g_assert_false (nim_slide_has_problem (slide));
      g_assert_nonnull (slide->note);
    }
  }
}

static void
on_saved (GObject *document, GAsyncResult *result, gpointer data)
{
  g_assert_true (nim_document_save_finish (NIM_DOCUMENT (document), result, NULL));
}

/* Saves @document as @path, and gives what that calls its lesson, which must be found again. */
static char *
save_and_open (NimDocument *document, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (NimDeck) deck = NULL;

  nim_document_save_async (document, file, on_saved, NULL);
  while (nim_document_is_saving (document))
    g_main_context_iteration (NULL, TRUE);

  deck = nim_deck_load (file, NIM_MAX_ROWS, NULL);
  g_assert_false (nim_document_is_modified (document));
  g_assert_no_error (get_slide (deck, 0)->problem);
  g_assert_nonnull (get_slide (deck, 0)->reference.page);
  g_assert_cmpstr (get_slide (deck, 0)->title, ==, "Mine");
  return g_strdup (get_slide (deck, 0)->typed);
}

static void
test_a_lesson_file_is_found_wherever_the_deck_is_saved (void)
{
  const char *home = scratch_get_folder ();
  const NimPage *page = nim_course_get_lesson (nim_course_get (), "mex")->pages->pdata[0];
  g_autofree char *folder = g_build_filename (home, "week 1", NULL);
  g_autofree char *lesson = g_build_filename (folder, "own.xml", NULL);
  g_autofree char *beside = g_build_filename (folder, "deck.nimbery", NULL);
  g_autofree char *above = g_build_filename (home, "deck.nimbery", NULL);
  g_autofree char *elsewhere = g_build_filename (folder, "copies", "deck.nimbery", NULL);
  g_autofree char *copies = g_path_get_dirname (elsewhere);
  g_autofree char *text = g_strdup_printf ("# Mine\n@lesson %s/%s\n", lesson, page->id);
  g_autoptr (NimDocument) document = g_object_new (NIM_TYPE_DOCUMENT, NULL);
  const char *const cases[][2] = { { beside, "own.xml/" },
                                   { above, "week 1/own.xml/" },
                                   { elsewhere, lesson } };

  g_assert_cmpint (g_mkdir_with_parents (copies, 0700), ==, 0);
  g_assert_true (g_file_set_contents (lesson, nim_built_in_get_text ("mex"), -1, NULL));
  nim_document_reset (document, nim_deck_parse (text, NIM_MAX_ROWS, NULL), NULL, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *typed = save_and_open (document, cases[i][0]);

    g_assert_true (g_str_has_prefix (typed, cases[i][1]));
  }

  g_clear_object (&document);
  rest ();
}

static void
test_names_are_in_words (void)
{
  static const char *const cases[][2] = {
    { "2 2 5", "Rows of 2, 2 and 5" },
    { "misere 6", "Misère: A row of 6" },
    { "sub{1,2}(7) + nim(1,3) + nimble(2,5)",
      "A row of 7 (take 1 or 2) + Rows of 1 and 3 + Nimble" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (NimSlide) slide = nim_slide_new_from_text (cases[i][0], NIM_MAX_ROWS);
    g_autofree char *name = nim_slide_dup_name (slide);

    g_assert_cmpstr (name, ==, cases[i][1]);
  }
}

static void
test_a_pasted_table (void)
{
  g_autoptr (NimSlide) line = nim_slide_new_from_line ("1\t2\t3\r\n");
  g_autoptr (NimSlide) table = nim_slide_new_from_line ("1\t2\n4\t9\n");
  g_autoptr (NimSlide) worded = nim_slide_with_text (line, "n\t1\t2\ng\t1\t0", NULL);
  g_autofree char *text = nim_slide_dup_text (worded);

  g_assert_cmpuint (line->position->n_rows, ==, 3);
  g_assert_nonnull (strstr (table->problem->message, "CSV"));
  g_assert_cmpstr (table->typed, ==, "1\t2 4\t9");
  g_assert_cmpstr (text, ==, "n\u20031\u20032\ng\u20031\u20030");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  clock_start (FALSE);
  g_test_add_func ("/slide/words", test_words);
  g_test_add_func ("/slide/bad-lines-are-kept", test_bad_lines_are_kept);
  g_test_add_func ("/slide/as-people-type", test_as_people_type);
  g_test_add_func ("/slide/too-long", test_a_paragraph_that_is_too_long_is_kept);
  g_test_add_func ("/slide/limits-on-typed-text", test_typed_text_has_the_limits_of_a_file);
  g_test_add_func ("/slide/every-page-can-be-named", test_every_page_can_be_named);
  g_test_add_func ("/slide/ready-decks-resolve", test_ready_decks_resolve);
  g_test_add_func ("/slide/lesson-file", test_a_lesson_file_is_found_wherever_the_deck_is_saved);
  g_test_add_func ("/slide/names-are-in-words", test_names_are_in_words);
  g_test_add_func ("/slide/pasted-table", test_a_pasted_table);
  return g_test_run ();
}
