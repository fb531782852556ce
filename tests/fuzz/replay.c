/* Gives a harness each file of a folder. */

#include "fuzz/fuzz.h"

int
main (int argc, char **argv)
{
  g_autoptr (GDir) folder = argc == 2 ? g_dir_open (argv[1], 0, NULL) : NULL;
  guint count = 0;

  g_assert_nonnull (folder);
  for (const char *name; (name = g_dir_read_name (folder)) != NULL; count++) {
    g_autofree char *path = g_build_filename (argv[1], name, NULL);
    g_autofree char *bytes = NULL;
    gsize length;

    g_assert_true (g_file_get_contents (path, &bytes, &length, NULL));
    g_print ("%s\n", name);
    LLVMFuzzerTestOneInput ((const uint8_t *) bytes, length);
  }

  g_assert_cmpuint (count, >, 0);
  return 0;
}
