#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/nim-save.h"
#include "support/scratch.h"

static char *
place (const char *name)
{
  return g_build_filename (scratch_get_folder (), name, NULL);
}

static gboolean
save (const char *path, const char *text)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return nim_save (file, text, strlen (text), NULL);
}

static void
assert_holds (const char *path, const char *expected)
{
  g_autofree char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_file_stays_itself (void)
{
  g_autofree char *path = place ("deck");
  g_autofree char *alias = place ("alias");
  GStatBuf before, after;

  g_assert_true (save (path, "first"));
  g_assert_no_errno (symlink ("deck", alias));
  if (geteuid () == 0)
    g_assert_no_errno (chown (path, 1234, 5678));
  g_assert_no_errno (g_chmod (path, 0640));
  g_assert_no_errno (g_stat (path, &before));

  g_assert_true (save (alias, "second"));
  assert_holds (path, "second");
  g_assert_true (g_file_test (alias, G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_stat (path, &after));
  g_assert_cmpuint (after.st_uid, ==, before.st_uid);
  g_assert_cmpuint (after.st_gid, ==, before.st_gid);
  g_assert_cmpuint (after.st_mode, ==, before.st_mode);
}

/* A file with two names is written in place. A limit on sizes stands in for a full disk. */
static void
test_failure_in_place (void)
{
  g_autofree char *path = place ("deck");
  g_autofree char *twin = place ("twin");
  g_autofree char *fresh = place ("fresh");
  struct rlimit old;
  gboolean saved;

  g_assert_true (save (path, "first"));
  g_assert_no_errno (link (path, twin));
  g_assert_true (save (path, "1 2 3"));
  assert_holds (twin, "1 2 3");

  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &old));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 6, old.rlim_max }));
  saved = save (path, "4 5 6 7 8") || save (fresh, "4 5 6 7 8");
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &old));

  g_assert_false (saved);
  assert_holds (path, "1 2 3");
  assert_holds (fresh, NULL);
}

int
main (int argc, char **argv)
{
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/save/file-stays-itself", test_file_stays_itself);
  g_test_add_func ("/save/failure-in-place", test_failure_in_place);

  return g_test_run ();
}
