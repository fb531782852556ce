#include "base/nim-store.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define HEADER "Nimbery"

struct NimStore {
  char *path;
  int version;
  gboolean hands_off;
  GKeyFile *unsaved; /* What the last save failed to write; or NULL. */
};

NimStore *
nim_store_new (const char *path, int version)
{
  NimStore *self = g_new0 (NimStore, 1);

  self->path = g_strdup (path);
  self->version = version;
  return self;
}

NimStore *
nim_store_new_for_user (const char *name, int version)
{
  g_autofree char *path = g_build_filename (g_get_user_state_dir (), "nimbery", name, NULL);

  return nim_store_new (path, version);
}

static gboolean
write_keys (NimStore *self, GKeyFile *keys, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (self->path);

  if (g_mkdir_with_parents (folder, 0700) != 0) {
    int code = errno;
    g_autofree char *name = g_filename_display_name (folder);

    g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code),
                 /* Translators: a folder's name, and the cause. */
                 _ ("The folder %s could not be made: %s"), name, g_strerror (code));
    return FALSE;
  }

  g_key_file_set_integer (keys, HEADER, "Version", self->version);
  return g_key_file_save_to_file (keys, self->path, error);
}

void
nim_store_free (NimStore *self)
{
  if (self->unsaved != NULL)
    write_keys (self, self->unsaved, NULL);

  g_clear_pointer (&self->unsaved, g_key_file_unref);
  g_free (self->path);
  g_free (self);
}

static void
set_aside (NimStore *self, const GError *cause, GError **error)
{
  g_autofree char *name = g_filename_display_basename (self->path);
  g_autofree char *target = NULL;
  g_autofree char *target_name = NULL;

  for (guint number = 1; target == NULL || g_file_test (target, G_FILE_TEST_EXISTS); number++) {
    g_free (target);
    target = g_strdup_printf ("%s.damaged-%u", self->path, number);
  }

  self->hands_off = g_rename (self->path, target) != 0;
  target_name = g_filename_display_name (self->hands_off ? self->path : target);
  g_set_error (error, NIM_ERROR, NIM_ERROR_DAMAGED,
               /* Translators: a file's name, where it is now, and the reason. */
               _ ("“%s” could not be read, and is kept as %s. %s"), name, target_name,
               cause->message);
}

gboolean
nim_store_load (NimStore *self, NimStoreReader reader, gpointer user_data, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autoptr (GError) cause = NULL;
  int version = 0;

  if (g_key_file_load_from_file (keys, self->path, G_KEY_FILE_NONE, &cause))
    version = g_key_file_get_integer (keys, HEADER, "Version", &cause);
  else if (!g_file_test (self->path, G_FILE_TEST_EXISTS))
    return TRUE;

  if (version > self->version) {
    g_autofree char *name = g_filename_display_basename (self->path);

    self->hands_off = TRUE;
    g_set_error (
        error, NIM_ERROR, NIM_ERROR_NEWER,
        /* Translators: the placeholder is a file's name. */
        _ ("“%s” comes from a newer Nimbery. It is left as it is, and nothing is saved over it."),
        name);
    return FALSE;
  }

  if (cause == NULL && reader (keys, user_data, &cause))
    return TRUE;

  set_aside (self, cause, error);
  return FALSE;
}

int
nim_store_get_version (GKeyFile *keys)
{
  return g_key_file_get_integer (keys, HEADER, "Version", NULL);
}

gboolean
nim_store_save (NimStore *self, GKeyFile *keys, GError **error)
{
  g_clear_pointer (&self->unsaved, g_key_file_unref);
  if (self->hands_off || write_keys (self, keys, error))
    return TRUE;

  self->unsaved = g_key_file_ref (keys);
  return FALSE;
}

void
nim_store_clear (NimStore *self)
{
  g_clear_pointer (&self->unsaved, g_key_file_unref);
  if (!self->hands_off)
    g_unlink (self->path);
}

gboolean
nim_store_exists (const NimStore *self)
{
  return g_file_test (self->path, G_FILE_TEST_EXISTS);
}
