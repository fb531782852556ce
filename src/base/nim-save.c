#include "base/nim-save.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

/* The file that @path leads to, once every link is followed. */
static char *
resolve (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *real_folder = realpath (folder, NULL);
  char *real = realpath (path, NULL);

  return real != NULL ? real
                      : g_build_filename (real_folder != NULL ? real_folder : folder, name, NULL);
}

/* Returns the errno that writing @path would give, or 0. */
static int
find_obstacle (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  GStatBuf old;

  if (g_stat (path, &old) != 0)
    return errno == ENOENT && g_access (folder, W_OK) == 0 ? 0 : errno;
  if (!S_ISREG (old.st_mode))
    return S_ISDIR (old.st_mode) ? EISDIR : EPERM;
  return g_access (path, W_OK) == 0 ? 0 : errno;
}

gboolean
nim_save_fail (const char *path, int code, const char *cause, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  /* Translators: a file's name, and a cause such as "Permission denied". */
  g_set_error (error, G_IO_ERROR, code, _ ("“%s” could not be written: %s"), name, cause);
  return FALSE;
}

gboolean
nim_save_check (const char *path, GError **error)
{
  int obstacle = find_obstacle (path);

  return obstacle == 0 ||
         nim_save_fail (path, (int) g_io_error_from_errno (obstacle), g_strerror (obstacle), error);
}

static gboolean
replace (GFile *file, const char *bytes, gsize length, GError **error)
{
  g_autoptr (GCancellable) give_up = g_cancellable_new ();
  g_autoptr (GOutputStream) stream =
      G_OUTPUT_STREAM (g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error));

  if (stream == NULL)
    return FALSE;
  if (g_output_stream_write_all (stream, bytes, length, NULL, NULL, error))
    return g_output_stream_close (stream, NULL, error);

  /* An ordinary close would put the half-written file in the place of the old one. */
  g_cancellable_cancel (give_up);
  g_output_stream_close (stream, give_up, NULL);
  return FALSE;
}

/* GIO writes in place where a new file could not have the old one's owner or its hard links. A
 * failure has then cut the old file short. */
static void
restore (GFile *file, GBytes *old)
{
  g_autoptr (GBytes) left = g_file_load_bytes (file, NULL, NULL, NULL);

  if (left == NULL || !g_bytes_equal (left, old))
    replace (file, g_bytes_get_data (old, NULL), g_bytes_get_size (old), NULL);
}

gboolean
nim_save (GFile *file, const char *bytes, gsize length, GError **error)
{
  const char *path = g_file_peek_path (file);
  g_autofree char *real_path = NULL;
  g_autoptr (GFile) target = NULL;
  g_autoptr (GBytes) old = NULL;
  g_autoptr (GError) cause = NULL;
  gboolean existed;

  if (!g_file_is_native (file))
    return replace (file, bytes, length, error);
  if (!nim_save_check (path, error))
    return FALSE;

  real_path = resolve (path);
  target = g_file_new_for_path (real_path);
  existed = g_file_query_exists (target, NULL);
  old = g_file_load_bytes (target, NULL, NULL, NULL);
  if (replace (target, bytes, length, &cause))
    return TRUE;

  if (old != NULL)
    restore (target, old);
  else if (!existed)
    g_file_delete (target, NULL, NULL);
  return nim_save_fail (path, cause->code, cause->message, error);
}

char *
nim_path_with_suffix (const char *path, const char *suffix)
{
  const char *dot = strrchr (path, '.');

  if (dot == NULL || strchr (dot, G_DIR_SEPARATOR) != NULL)
    return g_strconcat (path, suffix, NULL);
  return g_strdup_printf ("%.*s%s%s", (int) (dot - path), path, suffix, dot);
}

gboolean
nim_path_has_extension (const char *path, const char *extension)
{
  const char *dot = strrchr (path, '.');

  return dot != NULL && g_ascii_strcasecmp (dot + 1, extension) == 0;
}

gboolean
nim_path_is_same (const char *a, const char *b)
{
  g_autofree char *real_a = resolve (a);
  g_autofree char *real_b = resolve (b);

  return g_str_equal (real_a, real_b);
}
