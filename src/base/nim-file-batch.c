#include "base/nim-file-batch.h"

/* Where some contents lie in the spool. */
typedef struct {
  goffset start;
  gsize length;
} Extent;

typedef struct {
  char *path;
  Extent contents;
  gboolean is_new;
  Extent old_contents; /* Empty if there were none, or they could not be read. */
} Entry;

struct NimFileBatch {
  GArray *entries;
  GFileIOStream *spool; /* NULL until it is needed. */
};

static void
clear_entry (gpointer entry)
{
  g_free (((Entry *) entry)->path);
}

NimFileBatch *
nim_file_batch_new (void)
{
  NimFileBatch *self = g_new0 (NimFileBatch, 1);

  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (self->entries, clear_entry);
  return self;
}

void
nim_file_batch_free (NimFileBatch *self)
{
  g_array_unref (self->entries);
  g_clear_object (&self->spool);
  g_free (self);
}

static gboolean
append_to_spool (NimFileBatch *self, GBytes *contents, Extent *extent, GError **error)
{
  if (self->spool == NULL) {
    g_autoptr (GFile) file = g_file_new_tmp ("nimbery-XXXXXX", &self->spool, error);

    if (file == NULL || !g_file_delete (file, NULL, error))
      return FALSE;
  }
  if (!g_seekable_seek (G_SEEKABLE (self->spool), 0, G_SEEK_END, NULL, error))
    return FALSE;

  *extent = (Extent){ g_seekable_tell (G_SEEKABLE (self->spool)), g_bytes_get_size (contents) };
  return g_output_stream_write_all (g_io_stream_get_output_stream (G_IO_STREAM (self->spool)),
                                    g_bytes_get_data (contents, NULL), extent->length, NULL, NULL,
                                    error);
}

/* The disk that is full may not be the one that the person is saving to, so the error names it. */
static gboolean
spool (NimFileBatch *self, GBytes *contents, Extent *extent, GError **error)
{
  g_autoptr (GError) cause = NULL;

  return append_to_spool (self, contents, extent, &cause) ||
         nim_save_fail (g_get_tmp_dir (), cause->code, cause->message, error);
}

static gboolean
save_extent (NimFileBatch *self, Extent extent, GFile *file, GError **error)
{
  g_autofree char *bytes = g_malloc (extent.length + 1);

  return g_seekable_seek (G_SEEKABLE (self->spool), extent.start, G_SEEK_SET, NULL, error) &&
         g_input_stream_read_all (g_io_stream_get_input_stream (G_IO_STREAM (self->spool)), bytes,
                                  extent.length, NULL, NULL, error) &&
         nim_save (file, bytes, extent.length, error);
}

gboolean
nim_file_batch_add (NimFileBatch *self, const char *path, GBytes *contents, GError **error)
{
  Entry entry = { 0 };

  if (!nim_save_check (path, error) || !spool (self, contents, &entry.contents, error))
    return FALSE;

  entry.path = g_strdup (path);
  g_array_append_val (self->entries, entry);
  return TRUE;
}

GStrv
nim_file_batch_dup_clashes (const NimFileBatch *self, const char *const *named)
{
  g_autoptr (GStrvBuilder) clashes = g_strv_builder_new ();

  for (guint i = 0; i < self->entries->len; i++) {
    const char *path = nim_file_batch_get_path (self, i);

    if (!g_strv_contains (named, path) && g_file_test (path, G_FILE_TEST_EXISTS))
      g_strv_builder_add (clashes, path);
  }

  return g_strv_builder_end (clashes);
}

static gboolean
save_entry (NimFileBatch *self, Entry *entry, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (entry->path);
  g_autoptr (GBytes) old = g_file_load_bytes (file, NULL, NULL, NULL);

  entry->is_new = !g_file_query_exists (file, NULL);
  return (old == NULL || spool (self, old, &entry->old_contents, error)) &&
         save_extent (self, entry->contents, file, error);
}

static void
undo_entry (NimFileBatch *self, const Entry *entry)
{
  g_autoptr (GFile) file = g_file_new_for_path (entry->path);

  if (entry->is_new)
    g_file_delete (file, NULL, NULL);
  else if (entry->old_contents.length > 0)
    save_extent (self, entry->old_contents, file, NULL);
}

gboolean
nim_file_batch_save (NimFileBatch *self, GError **error)
{
  for (guint i = 0; i < self->entries->len; i++) {
    if (!save_entry (self, &g_array_index (self->entries, Entry, i), error)) {
      while (i-- > 0)
        undo_entry (self, &g_array_index (self->entries, Entry, i));
      return FALSE;
    }
  }

  return TRUE;
}

static void
save_in_thread (GTask *task, gpointer source, gpointer self, GCancellable *cancellable)
{
  GError *error = NULL;

  if (nim_file_batch_save (self, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
nim_file_batch_save_async (NimFileBatch *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);

  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, save_in_thread);
}

gboolean
nim_file_batch_save_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

guint
nim_file_batch_get_length (const NimFileBatch *self)
{
  return self->entries->len;
}

const char *
nim_file_batch_get_path (const NimFileBatch *self, guint index)
{
  return g_array_index (self->entries, Entry, index).path;
}
