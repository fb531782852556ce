#include <glib/gstdio.h>

#include "base/nim-file.h"
#include "base/nim-save.h"
#include "support/sample.h"
#include "support/scratch.h"
#include "support/watcher.h"
#include "teach/deck/nim-document.h"

/* Follows the document only through "items-changed", as a list view does. */
static void
mirror (GListModel *document, guint position, guint removed, guint added, GListStore *copy)
{
  g_list_store_splice (copy, position, removed, NULL, 0);
  for (guint i = position; i < position + added; i++) {
    g_autoptr (NimSlide) slide = g_list_model_get_item (document, i);

    g_list_store_insert (copy, i, slide);
  }
}

static char *
summarise (gpointer model)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (model); i++) {
    g_autoptr (NimSlide) slide = g_list_model_get_item (model, i);

    g_string_append_printf (text, "%s;", slide->typed);
  }
  return g_string_free (text, FALSE);
}

static void
assert_holds (gpointer model, const char *expected)
{
  g_autofree char *summary = summarise (model);

  g_assert_cmpstr (summary, ==, expected);
}

static void
test_undo_retraces_random_edits (void)
{
  g_autoptr (NimDocument) document = g_object_new (NIM_TYPE_DOCUMENT, NULL);
  g_autoptr (GListStore) copy = g_list_store_new (NIM_TYPE_SLIDE);
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GRand) random = sample_random ();

  g_signal_connect (document, "items-changed", G_CALLBACK (mirror), copy);
  g_ptr_array_add (states, summarise (document));
  for (guint i = 0; i < 150; i++) {
    g_autofree char *typed = g_strdup_printf ("%u", i);
    g_autoptr (NimSlide) slide = nim_slide_new_from_line (typed);
    guint length = nim_document_get_slides (document)->len;
    guint kind = length > 0 ? sample_between (random, 0, 3) : 0;

    if (kind < 2)
      nim_document_insert (document, sample_between (random, 0, length), slide);
    else if (kind == 2)
      nim_document_remove (document, sample_between (random, 0, length - 1));
    else
      nim_document_move (document, length / 2, sample_between (random, 0, length - 1));
    g_ptr_array_add (states, summarise (document));
    assert_holds (copy, states->pdata[i + 1]);
  }

  for (guint i = states->len - 1; i-- > 0;) {
    g_assert_true (nim_document_is_modified (document));
    nim_document_undo (document);
    assert_holds (copy, states->pdata[i]);
  }
  g_assert_false (nim_document_is_modified (document) || nim_document_can_undo (document));
  nim_document_redo (document);
  assert_holds (copy, states->pdata[1]);
}

static void
type_over (NimDocument *document, const char *line)
{
  g_autoptr (NimSlide) slide = nim_slide_new_from_line (line);

  nim_document_replace (document, 0, slide);
}

static void
test_typing_is_one_change (void)
{
  g_autoptr (NimSlide) title = nim_slide_new_from_line (" # 1");
  g_autoptr (NimDocument) document = g_object_new (NIM_TYPE_DOCUMENT, NULL);

  nim_document_reset (document, nim_deck_parse ("1", NIM_MAX_ROWS, NULL), NULL, NULL);
  type_over (document, "2");
  type_over (document, "2 3");
  nim_document_undo (document);
  assert_holds (document, "1;");
  g_assert_true (title->position == NULL && title->is_held_back);
}

static void
test_each_field_is_undone_by_itself (void)
{
  static const char *const typed[][2] = { { " ", "" },   { "A", "" },    { "A ", "" },
                                          { "A b", "" }, { "A b", "C" }, { "A b", "Cd" } };
  g_autoptr (NimDocument) document = g_object_new (NIM_TYPE_DOCUMENT, NULL);
  NimSlide *undone;

  nim_document_reset (document, nim_deck_parse ("1", NIM_MAX_ROWS, NULL), NULL, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (typed); i++) {
    g_autoptr (NimSlide) slide = nim_slide_with_words (nim_document_get_slides (document)->pdata[0],
                                                       typed[i][0], typed[i][1]);

    nim_document_replace (document, 0, slide);
  }

  nim_document_undo (document);
  undone = nim_document_get_slides (document)->pdata[0];
  g_assert_cmpstr (undone->title, ==, "A b");
  g_assert_null (undone->note);
  nim_document_undo (document);
  g_assert_false (nim_document_can_undo (document));
}

typedef struct {
  char *folder;
  GFile *file;
  NimDocument *document;
} Fixture;

static char *
dup_path (Fixture *fixture, const char *name)
{
  return g_build_filename (fixture->folder, name, NULL);
}

static void
write_file (Fixture *fixture, const char *name, const char *text)
{
  g_autofree char *path = dup_path (fixture, name);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
move_file (Fixture *fixture, const char *from, const char *to)
{
  g_autofree char *old_path = dup_path (fixture, from);
  g_autofree char *new_path = dup_path (fixture, to);

  g_assert_no_errno (g_rename (old_path, new_path));
}

static void
wait_for_slides (NimDocument *document, const char *expected)
{
  for (;;) {
    g_autofree char *summary = summarise (document);

    if (g_str_equal (summary, expected))
      return;
    g_main_context_iteration (NULL, TRUE);
  }
}

static void
wait_for_modified (NimDocument *document, gboolean modified)
{
  while (nim_document_is_modified (document) != modified)
    g_main_context_iteration (NULL, TRUE);
}

/* Opens "real/deck", or with @data a link to it, and waits until the first reading is over. */
static void
set_up (Fixture *fixture, gconstpointer data)
{
  g_autofree char *real = NULL;

  fixture->folder = g_strdup (scratch_get_folder ());
  real = dup_path (fixture, "real");
  g_assert_no_errno (g_mkdir_with_parents (real, 0700));
  write_file (fixture, "real/deck", "1");
  fixture->file =
      g_file_new_build_filename (fixture->folder, data != NULL ? data : "real/deck", NULL);
  if (data != NULL)
    g_assert_true (g_file_make_symbolic_link (fixture->file, "real/deck", NULL, NULL));

  fixture->document = g_object_new (NIM_TYPE_DOCUMENT, NULL);
  nim_document_reset (fixture->document, nim_deck_parse ("9", NIM_MAX_ROWS, NULL), fixture->file,
                      NULL);
  wait_for_slides (fixture->document, "1;");
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_assert_finalize_object (fixture->document);
  g_object_unref (fixture->file);
  g_free (fixture->folder);
}

static void
on_saved (GObject *document, GAsyncResult *result, gpointer error)
{
  nim_document_save_finish (NIM_DOCUMENT (document), result, error);
}

static void
finish_saving (NimDocument *document)
{
  while (nim_document_is_saving (document))
    g_main_context_iteration (NULL, TRUE);
}

/* Returns the error's code, or -1 if there is none. */
static int
save (Fixture *fixture)
{
  g_autoptr (GError) error = NULL;

  nim_document_save_async (fixture->document, fixture->file, on_saved, &error);
  finish_saving (fixture->document);
  return error != NULL ? error->code : -1;
}

static void
test_another_programs_changes (Fixture *fixture, gconstpointer data)
{
  NimDocument *document = fixture->document;

  write_file (fixture, "real/deck", "2");
  wait_for_slides (document, "2;");

  type_over (document, "3");
  write_file (fixture, "real/deck", "4");
  while (!nim_document_check_file_lost (document))
    g_main_context_iteration (NULL, TRUE);
  assert_holds (document, "3;");
  g_assert_cmpint (save (fixture), ==, G_IO_ERROR_WRONG_ETAG);
  g_assert_cmpint (save (fixture), ==, -1);
  g_assert_false (nim_document_is_modified (document));
  g_assert_cmpint (g_file_test (g_file_peek_path (fixture->file), G_FILE_TEST_IS_SYMLINK), ==,
                   data != NULL);

  write_file (fixture, "real/deck", "@nimbery 9");
  wait_for_modified (document, TRUE);
  g_assert_cmpint (save (fixture), ==, NIM_ERROR_NEWER);
  g_assert_cmpint (save (fixture), ==, NIM_ERROR_NEWER);
}

static void
test_a_lost_file_leaves_the_deck_unsaved (Fixture *fixture, gconstpointer data)
{
  move_file (fixture, "real/deck", "real/elsewhere");
  wait_for_modified (fixture->document, TRUE);
  move_file (fixture, "real/elsewhere", "real/deck");
  wait_for_modified (fixture->document, FALSE);

  write_file (fixture, "real/deck", "");
  wait_for_modified (fixture->document, TRUE);
  assert_holds (fixture->document, "1;");
  write_file (fixture, "real/deck", "1");
  wait_for_modified (fixture->document, FALSE);

  move_file (fixture, "real", "unplugged");
  g_assert_true (nim_document_check_file_lost (fixture->document));
  g_assert_true (nim_document_is_modified (fixture->document));
}

static void
test_an_edit_while_saving_is_unsaved (Fixture *fixture, gconstpointer data)
{
  g_autoptr (NimDeck) saved = NULL;

  type_over (fixture->document, "2");
  nim_document_save_async (fixture->document, fixture->file, on_saved, NULL);
  type_over (fixture->document, "3");
  finish_saving (fixture->document);

  saved = nim_deck_load (fixture->file, NIM_MAX_ROWS, NULL);
  g_assert_cmpstr (NIM_SLIDE (saved->slides->pdata[0])->typed, ==, "2");
  g_assert_true (nim_document_is_modified (fixture->document));
  nim_document_undo (fixture->document);
  g_assert_false (nim_document_is_modified (fixture->document));
}

static void
test_properties (Fixture *fixture, gconstpointer data)
{
  NimDocument *document = fixture->document;
  g_autoptr (Watcher) watcher = watcher_new (document);

  nim_document_reset (document, nim_deck_parse ("1\n2", NIM_MAX_ROWS, NULL), NULL, "Week 1");
  watcher_assert (watcher, "title=Week 1", "n-items=2", "modified=FALSE", "can-undo=FALSE", NULL);
  nim_document_remove (document, 0);
  watcher_assert (watcher, "n-items=1", "modified=TRUE", "can-undo=TRUE", "can-redo=FALSE", NULL);
  nim_document_save_async (document, fixture->file, on_saved, NULL);
  watcher_assert (watcher, "saving=TRUE", NULL);
  finish_saving (document);
  watcher_assert (watcher, "title=deck", "saving=FALSE", "modified=FALSE", NULL);
  nim_document_undo (document);
  watcher_assert (watcher, "n-items=2", "modified=TRUE", "can-redo=TRUE", NULL);
}

static void
test_draft_version_1 (void)
{
  g_autofree char *folder = g_dir_make_tmp ("nimbery-test-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, NIM_DRAFT_FILE_NAME, NULL);
  g_autoptr (NimStore) store = nim_store_new (path, NIM_DRAFT_FILE_VERSION);
  g_autoptr (NimDocument) document = g_object_new (NIM_TYPE_DOCUMENT, NULL);
  g_autofree char *sample = NULL;
  g_autofree char *saved = NULL;
  g_autofree char *name = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "teach/samples/deck-v1.ini", NULL), &sample, NULL, NULL));
  g_assert_true (g_file_set_contents (path, sample, -1, NULL));
  g_assert_true (nim_document_load_draft (document, store, NULL));
  assert_holds (document, "3 4 5;");
  name = nim_document_dup_title (document);
  g_assert_cmpstr (name, ==, "class");

  g_assert_true (nim_document_save_draft (document, store, NULL));
  g_assert_true (g_file_get_contents (path, &saved, NULL, NULL));
  strstr (sample, "@nimbery 1")[strlen ("@nimbery ")] = '0' + NIM_DECK_VERSION;
  g_assert_cmpstr (saved, ==, sample);

  nim_document_reset (document, nim_deck_new (), NULL, NULL);
  g_assert_true (nim_document_save_draft (document, store, NULL));
  g_assert_no_errno (g_rmdir (folder));
}

static void
test_a_table_is_never_saved_over (void)
{
  g_autoptr (NimDocument) document = g_object_new (NIM_TYPE_DOCUMENT, NULL);
  g_autoptr (GFile) file = g_file_new_for_path ("/nowhere/class.csv");

  nim_document_reset (document, nim_deck_parse ("A,B,Winner\n3,4,1\n", NIM_MAX_ROWS, NULL), file,
                      NULL);
  g_assert_null (nim_document_get_file (document));
  nim_document_reset (document, nim_deck_parse ("3,4\n", NIM_MAX_ROWS, NULL), file, NULL);
  g_assert_true (nim_document_get_file (document) == file);
}

static void
test_an_unsaved_deck_goes_by_its_opening_title (void)
{
  g_autoptr (NimDocument) document = g_object_new (NIM_TYPE_DOCUMENT, NULL);
  g_autoptr (NimSlide) words = nim_slide_new_of_kind (NIM_SLIDE_WORDS, "", NULL);
  g_autoptr (NimSlide) titled = nim_slide_with_words (words, "Week 3", NULL);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  nim_document_insert (document, 0, words);
  before = nim_document_dup_title (document);
  nim_document_replace (document, 0, titled);
  after = nim_document_dup_title (document);
  g_assert_cmpstr (before, ==, "New Deck");
  g_assert_cmpstr (after, ==, "Week 3");
}

static void
assert_text (NimDocument *document, const char *expected)
{
  NimDeck deck = { nim_document_get_slides (document) };
  g_autofree char *text = nim_deck_to_string (&deck);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_a_pasted_table_is_one_change (void)
{
  g_autoptr (NimDocument) document = g_object_new (NIM_TYPE_DOCUMENT, NULL);
  g_autofree char *remarks = NULL;

  nim_document_reset (document, nim_deck_parse ("1 1\n9\n", NIM_MAX_ROWS, NULL), NULL, NULL);
  g_assert_true (nim_document_paste (
      document, 1, "Title\tA\tB\tMarks\r\nFirst\t3\t4\t10\r\n\t5\t6\t10\r\n", &remarks, NULL));
  assert_text (document, "@nimbery 2\n\n1 1\n\n# First\n3, 4\n\n5, 6\n\n9\n");
  g_assert_cmpstr (remarks, ==, "Column “Marks” was left out.");

  nim_document_undo (document);
  assert_text (document, "@nimbery 2\n\n1 1\n\n9\n");
}

static void
test_a_refused_paste_changes_nothing (void)
{
  g_autoptr (NimDocument) document = g_object_new (NIM_TYPE_DOCUMENT, NULL);
  g_autofree char *huge = g_strnfill (NIM_MAX_FILE_SIZE + 1, '\n');
  g_autoptr (GString) full = g_string_new (NULL);
  g_autofree char *remarks = NULL;
  const char *const cases[][2] = {
    { "", "It holds no position*" },
    { "Dear class", "It holds no position*" },
    { "3 x", "*“x”*" },
    { "1 2", "The limit * 10000 *" },
    { huge, "*32 MiB*" },
  };

  for (guint i = 0; i < NIM_MAX_SLIDES; i++)
    g_string_append (full, "1 2\n");
  g_assert_true (nim_document_paste (document, 0, full->str, &remarks, NULL));

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_false (nim_document_paste (document, 0, cases[i][0], &remarks, &error));
    if (!g_pattern_match_simple (cases[i][1], error->message))
      g_test_fail_printf ("“%s” is not “%s”", error->message, cases[i][1]);
    g_assert_cmpuint (nim_document_get_slides (document)->len, ==, NIM_MAX_SLIDES);
  }
}

int
main (int argc, char **argv)
{
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/teach/document/undo-retraces-random-edits", test_undo_retraces_random_edits);
  g_test_add_func ("/teach/document/typing-is-one-change", test_typing_is_one_change);
  g_test_add_func ("/teach/document/undo-by-field", test_each_field_is_undone_by_itself);
  g_test_add_func ("/teach/document/a-table-is-never-saved-over", test_a_table_is_never_saved_over);
  g_test_add ("/teach/document/another-programs-changes", Fixture, NULL, set_up,
              test_another_programs_changes, tear_down);
  g_test_add ("/teach/document/another-programs-changes-behind-a-link", Fixture, "link", set_up,
              test_another_programs_changes, tear_down);
  g_test_add ("/teach/document/lost-file", Fixture, NULL, set_up,
              test_a_lost_file_leaves_the_deck_unsaved, tear_down);
  g_test_add ("/teach/document/lost-file-behind-a-link", Fixture, "link", set_up,
              test_a_lost_file_leaves_the_deck_unsaved, tear_down);
  g_test_add ("/teach/document/edit-while-saving", Fixture, NULL, set_up,
              test_an_edit_while_saving_is_unsaved, tear_down);
  g_test_add ("/teach/document/properties", Fixture, NULL, set_up, test_properties, tear_down);
  g_test_add_func ("/teach/document/draft-version-1", test_draft_version_1);
  g_test_add_func ("/teach/document/paste", test_a_pasted_table_is_one_change);
  g_test_add_func ("/teach/document/refused-paste", test_a_refused_paste_changes_nothing);
  g_test_add_func ("/teach/document/opening-title", test_an_unsaved_deck_goes_by_its_opening_title);
  return g_test_run ();
}
