/* Loading and saving a deck. */

#include "base/nim-file.h"
#include "base/nim-save.h"
#include "teach/deck/nim-deck.h"

NimDeck *
nim_deck_load (GFile *file, guint max_rows, GError **error)
{
  g_autofree char *text = nim_file_read_text (file, error);

  return text != NULL ? nim_deck_parse_at (text, file, max_rows, error) : NULL;
}

static void
load_in_thread (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  NimDeck *self = nim_deck_load (file, NIM_MAX_ROWS_ON_BOARD, &error);

  if (self != NULL)
    g_task_return_pointer (task, self, (GDestroyNotify) nim_deck_free);
  else
    g_task_return_error (task, error);
}

void
nim_deck_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                     gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, cancellable, callback, user_data);

  g_task_run_in_thread (task, load_in_thread);
}

NimDeck *
nim_deck_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

gboolean
nim_deck_save (const NimDeck *self, GFile *file, GError **error)
{
  g_autofree char *text = nim_deck_to_string (self);
  gsize length = strlen (text);

  if (self->slides->len > NIM_MAX_SLIDES)
    return nim_deck_fail_too_long (error);
  if (length > NIM_MAX_FILE_SIZE)
    return nim_file_fail_too_large (error);

  return nim_save (file, text, length, error);
}
