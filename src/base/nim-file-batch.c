#include "base/nim-file-batch.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
  char *path;
  char *target; /* The file that the path leads to. */
  char *draft;  /* NULL once it has been sent. */
} Letter;

struct NimFileBatch {
  GArray *letters;
};

static void
clear_letter (gpointer data)
{
  Letter *letter = data;

  if (letter->draft != NULL)
    g_unlink (letter->draft);
  g_free (letter->path);
  g_free (letter->target);
  g_free (letter->draft);
}

NimFileBatch *
nim_file_batch_new (void)
{
  NimFileBatch *self = g_new (NimFileBatch, 1);

  self->letters = g_array_new (FALSE, FALSE, sizeof (Letter));
  g_array_set_clear_func (self->letters, clear_letter);
  return self;
}

void
nim_file_batch_free (NimFileBatch *self)
{
  g_array_unref (self->letters);
  g_free (self);
}

static gboolean
fail (const char *path, int number, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, G_FILE_ERROR, (int) g_file_error_from_errno (number),
               /* Translators: a file's name, and a cause such as "Permission denied". */
               _ ("“%s” could not be written: %s"), name, g_strerror (number));
  return FALSE;
}

/* Follows links, so that they stay links. */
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

/* Returns 0, or the cause. */
static int
fill (int file, GBytes *contents)
{
  gsize left;
  const char *next = g_bytes_get_data (contents, &left);

  while (left > 0) {
    gssize written = write (file, next, left);

    if (written < 0 && errno != EINTR)
      return errno;
    next += MAX (written, 0);
    left -= (gsize) MAX (written, 0);
  }

  return 0;
}

gboolean
nim_file_batch_add (NimFileBatch *self, const char *path, GBytes *contents, GError **error)
{
  g_autofree char *target = resolve (path);
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *draft = g_build_filename (folder, ".nimbery-XXXXXX", NULL);
  GStatBuf old;
  gboolean exists = g_stat (target, &old) == 0;
  Letter letter;
  int file, cause;

  if (!exists && errno != ENOENT)
    return fail (path, errno, error);
  if (exists && !S_ISREG (old.st_mode))
    return fail (path, S_ISDIR (old.st_mode) ? EISDIR : EPERM, error);
  if (exists && g_access (target, W_OK) != 0)
    return fail (path, errno, error);

  file = g_mkstemp_full (draft, O_WRONLY | O_CLOEXEC, 0666);
  if (file < 0)
    return fail (path, errno, error);

  cause = fill (file, contents);
  /* Not every file system has permissions. */
  if (cause == 0 && exists)
    (void) fchmod (file, old.st_mode & 0777);
  /* Hundreds of new pictures are not each worth a wait for the disk. */
  if (cause == 0 && (exists || self->letters->len == 0))
    cause = g_fsync (file) == 0 ? 0 : errno;
  if (close (file) != 0 && cause == 0)
    cause = errno;
  if (cause != 0) {
    g_unlink (draft);
    return fail (path, cause, error);
  }

  letter = (Letter){ g_strdup (path), g_steal_pointer (&target), g_steal_pointer (&draft) };
  g_array_append_val (self->letters, letter);
  return TRUE;
}

gboolean
nim_file_batch_check_unused (const NimFileBatch *self, GError **error)
{
  for (guint i = 0; i < self->letters->len; i++) {
    g_autofree char *name = g_filename_display_basename (nim_file_batch_get_path (self, i));

    if (g_file_test (nim_file_batch_get_path (self, i), G_FILE_TEST_EXISTS)) {
      g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_EXIST,
                   /* Translators: %s is a file's name. */
                   _ ("“%s” would be replaced. Choose another name."), name);
      return FALSE;
    }
  }

  return TRUE;
}

gboolean
nim_file_batch_send (NimFileBatch *self, GError **error)
{
  for (guint i = 0; i < self->letters->len; i++) {
    Letter *letter = &g_array_index (self->letters, Letter, i);

    if (g_rename (letter->draft, letter->target) != 0)
      return fail (letter->path, errno, error);
    g_clear_pointer (&letter->draft, g_free);
  }

  return TRUE;
}

guint
nim_file_batch_get_length (const NimFileBatch *self)
{
  return self->letters->len;
}

const char *
nim_file_batch_get_path (const NimFileBatch *self, guint index)
{
  return g_array_index (self->letters, Letter, index).path;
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
nim_path_is_same (const char *a, const char *b)
{
  g_autofree char *real_a = resolve (a);
  g_autofree char *real_b = resolve (b);

  return g_str_equal (real_a, real_b);
}
