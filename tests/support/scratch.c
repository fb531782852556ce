#include "support/scratch.h"

#include <glib/gstdio.h>

static char *folder;

static void
delete_tree (const char *path)
{
  g_autoptr (GDir) children =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);
  const char *name;

  while (children != NULL && (name = g_dir_read_name (children)) != NULL) {
    g_autofree char *child = g_build_filename (path, name, NULL);

    delete_tree (child);
  }
  g_remove (path);
}

static void
delete_folder (gpointer data)
{
  delete_tree (folder);
  g_clear_pointer (&folder, g_free);
}

const char *
scratch_get_folder (void)
{
  if (folder == NULL) {
    folder = g_dir_make_tmp ("nimbery-test-XXXXXX", NULL);
    g_assert_nonnull (folder);
    g_test_queue_destroy (delete_folder, NULL);
  }
  return folder;
}
