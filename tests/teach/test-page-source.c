#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#include "base/nim-error.h"
#include "support/sample.h"
#include "teach/export/nim-decimal.h"
#include "teach/nim-printout.h"

static void
paint (const NimPen *pen, guint page, gpointer data)
{
  nim_pen_fill (pen, (NimBox){ 0, 0, 20, 20 }, 0, page, 1);
  nim_pen_write (pen, "Nim", 30, 30, (NimInk){ .size = 12 });
}

static void
describe (guint page, gpointer data, char **title, char **text)
{
  *title = g_strdup ("a < b & \x01שלום");
  *text = g_strdup_printf ("page %u", page);
}

static const NimPageSource source = { 80, 40, 10, paint, .describe = describe };

static char *folder_path;

static char *
place (const char *name)
{
  return g_build_filename (folder_path, name, NULL);
}

static GBytes *
load (const char *name)
{
  g_autofree char *path = place (name);
  char *contents;
  gsize length;

  g_assert_true (g_file_get_contents (path, &contents, &length, NULL));
  return g_bytes_new_take (contents, length);
}

static gboolean
save (const char *name, GError **error)
{
  g_autofree char *path = place (name);

  return nim_page_source_save (&source, path, NULL, error);
}

/* Returns how many there were. */
static guint
remove_files (void)
{
  g_autoptr (GDir) folder = g_dir_open (folder_path, 0, NULL);
  const char *name;
  guint count = 0;

  while ((name = g_dir_read_name (folder)) != NULL) {
    g_autofree char *path = place (name);

    count += g_remove (path) == 0;
  }

  return count;
}

static void
test_pdf_has_no_date (void)
{
  g_autoptr (GBytes) first = NULL;
  g_autoptr (GBytes) second = NULL;
  g_autofree char *text = NULL;
  gsize length;

  g_assert_true (save ("a.pdf", NULL) && save ("b.PDF", NULL));
  first = load ("a.pdf");
  second = load ("b.PDF");
  g_assert_true (g_bytes_equal (first, second));

  length = g_bytes_get_size (first);
  text = g_utf8_make_valid (g_bytes_get_data (first, NULL), (gssize) length);
  g_assert_true (g_str_has_prefix (text, "%PDF"));
  g_assert_null (strstr (text, "CreationDate"));
  g_assert_cmpuint (remove_files (), ==, 2);
}

static void
test_numbered_files (void)
{
  g_autofree char *path = place ("a.b-10.png");
  g_autoptr (GBytes) svg = NULL;
  cairo_surface_t *image;

  g_assert_true (save ("a.b.png", NULL) && save ("a.svg", NULL));

  image = cairo_image_surface_create_from_png (path);
  g_assert_cmpint (cairo_image_surface_get_width (image), ==, 160);
  g_assert_cmphex (*(guint32 *) cairo_image_surface_get_data (image) & 0xffffff, ==, 9);
  cairo_surface_destroy (image);

  svg = load ("a-03.svg");
  g_assert_nonnull (strstr (g_bytes_get_data (svg, NULL),
                            "<title>a &lt; b &amp;  שלום</title>\n<desc>page 2</desc>"));
  g_assert_cmpuint (remove_files (), ==, 20);
}

static void
test_failed_batch_is_undone (void)
{
  g_autoptr (NimFileBatch) files = nim_file_batch_new ();
  g_autoptr (GBytes) contents = g_bytes_new_static ("new", 3);
  g_autoptr (GBytes) kept = NULL;
  g_autofree char *old = place ("old");
  g_autofree char *fresh = place ("fresh");
  g_autofree char *blocked = place ("blocked");

  g_file_set_contents (old, "old", -1, NULL);
  g_assert_true (nim_file_batch_add (files, old, contents, NULL));
  g_assert_true (nim_file_batch_add (files, fresh, contents, NULL));
  g_assert_true (nim_file_batch_add (files, blocked, contents, NULL));

  g_mkdir (blocked, 0700);
  g_assert_false (nim_file_batch_save (files, NULL));
  g_rmdir (blocked);
  kept = load ("old");
  g_assert_cmpstr (g_bytes_get_data (kept, NULL), ==, "old");
  g_assert_cmpuint (remove_files (), ==, 1);
}

static void
test_failure_keeps_old_files (void)
{
  g_autofree char *old = place ("a-01.svg");
  g_autofree char *obstacle = place ("a-07.svg");
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) kept = NULL;
  struct rlimit limit;

  g_file_set_contents (old, "old", -1, NULL);
  g_mkdir (obstacle, 0700);
  g_assert_false (save ("a.svg", &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY);
  g_assert_nonnull (strstr (error->message, "a-07.svg"));
  g_clear_error (&error);

  /* A limit on the size of files stands in for a full disk. */
  g_rmdir (obstacle);
  getrlimit (RLIMIT_FSIZE, &limit);
  (void) signal (SIGXFSZ, SIG_IGN);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 100, limit.rlim_max });
  save ("a.svg", &error);
  setrlimit (RLIMIT_FSIZE, &limit);
  g_assert_nonnull (error);
  g_clear_error (&error);

  g_assert_false (save ("a.tex", &error));
  g_assert_error (error, NIM_ERROR, NIM_ERROR_SYNTAX);

  kept = load ("a-01.svg");
  g_assert_cmpstr (g_bytes_get_data (kept, NULL), ==, "old");
  g_assert_cmpuint (remove_files (), ==, 1);
}

static void
paint_rings (const NimPen *pen, guint page, gpointer data)
{
  for (int i = 0; i < 1000; i++)
    nim_pen_circle (pen, 10 + i % 37 * 1.37, 10 + i * 0.013, 8, 1, 0);
}

static void
test_repeated_shapes_are_held_once (void)
{
  g_autofree char *path = place ("rings.pdf");
  g_autoptr (GBytes) pdf = NULL;

  g_assert_true (
      nim_page_source_save (&(NimPageSource){ 80, 40, 1, paint_rings }, path, NULL, NULL));
  pdf = load ("rings.pdf");
  g_assert_cmpuint (g_bytes_get_size (pdf), <, 25000);
  g_assert_cmpuint (remove_files (), ==, 1);
}

static void
test_decimals (void)
{
  g_assert_cmpstr (NIM_DECIMAL (0, 2), ==, "0");
  g_assert_cmpstr (NIM_DECIMAL (-0.004, 2), ==, "0");
  g_assert_cmpstr (NIM_DECIMAL (-0.05, 2), ==, "-0.05");
  g_assert_cmpstr (NIM_DECIMAL (99.996, 2), ==, "100");
  g_assert_cmpstr (NIM_DECIMAL (1020.5, 3), ==, "1020.5");
  g_assert_cmpstr (NIM_DECIMAL (12345678.0626, 3), ==, "12345678.063");
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  folder_path = g_dir_make_tmp (NULL, NULL);
  g_test_add_func ("/page-source/pdf-has-no-date", test_pdf_has_no_date);
  g_test_add_func ("/page-source/numbered-files", test_numbered_files);
  g_test_add_func ("/page-source/failed-batch-is-undone", test_failed_batch_is_undone);
  g_test_add_func ("/page-source/failure-keeps-old-files", test_failure_keeps_old_files);
  g_test_add_func ("/page-source/repeated-shapes-are-held-once",
                   test_repeated_shapes_are_held_once);
  g_test_add_func ("/page-source/decimals", test_decimals);
  status = g_test_run ();

  g_rmdir (folder_path);
  g_free (folder_path);
  return status;
}
