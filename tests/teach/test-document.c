#include <glib/gstdio.h>

#include "base/nim-file.h"
#include "base/nim-save.h"
#include "support/sample.h"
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
  g_autoptr (NimDocument) document = nim_document_new ();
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
  g_autoptr (NimDocument) document = nim_document_new ();

  nim_document_reset (document, nim_deck_parse ("1", NIM_MAX_ROWS, NULL), NULL, NULL);
  type_over (document, "2");
  type_over (document, "2 3");
  nim_document_undo (document);
  assert_holds (document, "1;");
  g_assert_null (nim_slide_new_from_line (" # 1"));
}

static void
test_another_programs_changes (void)
{
  g_autofree char *folder = g_dir_make_tmp ("nimbery-test-XXXXXX", NULL);
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "deck", NULL);
  g_autoptr (NimDocument) document = nim_document_new ();
  g_autoptr (GError) error = NULL;

  nim_document_reset (document, nim_deck_parse ("1", NIM_MAX_ROWS, NULL), file, NULL);
  g_assert_true (nim_save (file, "2", 1, NULL));
  nim_document_follow (document, nim_deck_load (file, NIM_MAX_ROWS, NULL));
  assert_holds (document, "2;");

  type_over (document, "3");
  g_assert_true (nim_save (file, "4", 1, NULL));
  nim_document_follow (document, nim_deck_load (file, NIM_MAX_ROWS, NULL));
  assert_holds (document, "3;");
  g_assert_false (nim_document_save (document, file, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_assert_true (nim_document_save (document, file, NULL));
  g_assert_false (nim_document_is_modified (document));

  g_assert_true (nim_save (file, "@nimbery 9", 10, NULL));
  g_assert_false (nim_document_save (document, file, NULL) ||
                  nim_document_save (document, file, NULL));
  g_assert_true (g_file_delete (file, NULL, NULL));
  g_assert_no_errno (g_rmdir (folder));
}

static void
test_draft_version_1 (void)
{
  g_autofree char *folder = g_dir_make_tmp ("nimbery-test-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, NIM_DRAFT_FILE_NAME, NULL);
  g_autoptr (NimStore) store = nim_store_new (path, NIM_DRAFT_FILE_VERSION);
  g_autoptr (NimDocument) document = nim_document_new ();
  g_autofree char *sample = NULL;
  g_autofree char *saved = NULL;
  g_autofree char *name = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "teach/samples/deck-v1.ini", NULL), &sample, NULL, NULL));
  g_assert_true (g_file_set_contents (path, sample, -1, NULL));
  g_assert_true (nim_document_load_draft (document, store, NULL));
  assert_holds (document, "3 4 5;");
  name = nim_document_dup_name (document);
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
  g_autoptr (NimDocument) document = nim_document_new ();
  g_autoptr (GFile) file = g_file_new_for_path ("/nowhere/class.csv");

  nim_document_reset (document, nim_deck_parse ("A,B,Winner\n3,4,1\n", NIM_MAX_ROWS, NULL), file,
                      NULL);
  g_assert_null (nim_document_get_file (document));
  nim_document_reset (document, nim_deck_parse ("3,4\n", NIM_MAX_ROWS, NULL), file, NULL);
  g_assert_true (nim_document_get_file (document) == file);
}

int
main (int argc, char **argv)
{
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/teach/document/undo-retraces-random-edits", test_undo_retraces_random_edits);
  g_test_add_func ("/teach/document/typing-is-one-change", test_typing_is_one_change);
  g_test_add_func ("/teach/document/another-programs-changes", test_another_programs_changes);
  g_test_add_func ("/teach/document/a-table-is-never-saved-over", test_a_table_is_never_saved_over);
  g_test_add_func ("/teach/document/draft-version-1", test_draft_version_1);

  return g_test_run ();
}
