/* A document and the disk: following its file, saving to it, and the draft that outlives a crash.
 */

#include <glib/gi18n.h>

#include "base/nim-cancel.h"
#include "base/nim-file.h"
#include "teach/deck/nim-document-private.h"

#define GROUP "Deck"
#define MAX_LINKS 8

static void follow_file (NimDocument *self);

static char *
dup_fingerprint (const NimDeck *deck)
{
  g_autofree char *text = nim_deck_to_string (deck);

  /* Drafts store it, so it must not change when only the format's version does. */
  text[strlen ("@nimbery ")] = '1';
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
}

static void
mark_saved (NimDocument *self, const NimDeck *deck)
{
  g_clear_pointer (&self->saved, g_ptr_array_unref);
  self->saved = g_ptr_array_ref (deck->slides);
  g_free (self->fingerprint);
  self->fingerprint = dup_fingerprint (deck);
  self->file_is_lost = FALSE;
}

/* Takes @deck, and returns its slides for the caller to commit. */
static GPtrArray *
adopt (NimDocument *self, NimDeck *deck)
{
  GPtrArray *slides = deck->slides;

  mark_saved (self, deck);
  deck->slides = g_ptr_array_ref (self->deck->slides);
  nim_deck_free (self->deck);
  self->deck = deck;
  return slides;
}

void
nim_document_reset (NimDocument *self, NimDeck *deck, GFile *file, const char *name)
{
  gboolean is_detached = file != NULL && deck->is_imported;
  GFile *own_file = is_detached ? NULL : file;

  g_return_if_fail (!self->saving);

  g_set_object (&self->file, own_file);
  g_free (self->name);
  self->name = is_detached ? nim_file_dup_name (file) : g_strdup (name);
  self->place = 0;
  nim_document_commit (self, adopt (self, deck), TRUE);
  g_object_notify (G_OBJECT (self), "title");
  follow_file (self);
}

static void
set_file_lost (NimDocument *self, gboolean lost)
{
  self->file_is_lost = lost;
  g_object_notify (G_OBJECT (self), "modified");
}

gboolean
nim_document_check_file_lost (NimDocument *self)
{
  GFileType type = self->file != NULL
                       ? g_file_query_file_type (self->file, G_FILE_QUERY_INFO_NONE, NULL)
                       : G_FILE_TYPE_REGULAR;

  if (type != G_FILE_TYPE_REGULAR && type != G_FILE_TYPE_SPECIAL)
    set_file_lost (self, TRUE);
  return self->file_is_lost;
}

static void
on_reloaded (GObject *file, GAsyncResult *result, gpointer data)
{
  NimDocument *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (NimDeck) deck = nim_deck_load_finish (result, &error);
  g_autofree char *fingerprint = deck != NULL ? dup_fingerprint (deck) : NULL;

  if (nim_error_is_cancelled (error))
    return;

  if (deck != NULL && g_strcmp0 (fingerprint, self->fingerprint) == 0) {
    set_file_lost (self, FALSE);
  } else if (deck == NULL || deck->slides->len == 0 || deck->is_imported ||
             self->deck->slides != self->saved) {
    set_file_lost (self, TRUE);
  } else {
    nim_document_commit (self, adopt (self, g_steal_pointer (&deck)), FALSE);
    g_signal_emit_by_name (self, "reloaded");
  }
}

static void
on_file_changed (NimDocument *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT || event == G_FILE_MONITOR_EVENT_DELETED)
    follow_file (self);
}

/* What @file links to; or NULL if it is no link. */
static GFile *
read_link (GFile *file)
{
  const char *path = g_file_peek_path (file);
  g_autofree char *target = path != NULL ? g_file_read_link (path, NULL) : NULL;
  g_autofree char *folder = target != NULL ? g_path_get_dirname (path) : NULL;
  g_autofree char *real_folder = folder != NULL ? realpath (folder, NULL) : NULL;
  g_autoptr (GFile) base = real_folder != NULL ? g_file_new_for_path (real_folder) : NULL;

  return base != NULL ? g_file_resolve_relative_path (base, target) : NULL;
}

/* A monitor sees a link itself change, and not the file behind it, so that needs one too. */
static void
watch (NimDocument *self, GFile *file)
{
  GFileMonitor *monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  g_autoptr (GFile) target = read_link (file);

  if (monitor == NULL)
    return;

  g_signal_connect_swapped (monitor, "changed", G_CALLBACK (on_file_changed), self);
  g_ptr_array_add (self->monitors, monitor);
  if (target != NULL && self->monitors->len <= MAX_LINKS)
    watch (self, target);
}

void
nim_document_stop_following (NimDocument *self)
{
  g_ptr_array_set_size (self->monitors, 0);
  nim_cancel (&self->reloading);
}

/* The deck may be open in a text editor too. This reads the file after it starts to watch it, so
 * that no change is missed. */
static void
follow_file (NimDocument *self)
{
  GFileType type;

  nim_document_stop_following (self);
  if (self->file == NULL)
    return;

  watch (self, self->file);
  /* A pipe cannot be read twice. */
  type = g_file_query_file_type (self->file, G_FILE_QUERY_INFO_NONE, NULL);
  if (type != G_FILE_TYPE_SPECIAL)
    nim_deck_load_async (self->file, nim_cancel_and_renew (&self->reloading), on_reloaded, self);
}

/* What the thread that saves is given. */
typedef struct {
  NimDeck deck; /* Holds its slides, and borrows the rest from the document. */
  GFile *file;
  gboolean is_own_file;
  char *fingerprint; /* What that file should hold; after a refusal, what it does hold. */
} Saving;

static void
free_saving (gpointer data)
{
  Saving *saving = data;

  g_ptr_array_unref (saving->deck.slides);
  g_object_unref (saving->file);
  g_free (saving->fingerprint);
  g_free (saving);
}

static gboolean
check_unchanged (Saving *saving, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (NimDeck) deck = nim_deck_load (saving->file, NIM_MAX_ROWS_ON_BOARD, &cause);
  g_autofree char *expected = NULL;

  if (g_error_matches (cause, NIM_ERROR, NIM_ERROR_NEWER)) {
    g_propagate_error (error, g_steal_pointer (&cause));
    return FALSE;
  }
  if (deck == NULL)
    return TRUE;

  expected = saving->fingerprint;
  saving->fingerprint = dup_fingerprint (deck);
  if (g_strcmp0 (expected, saving->fingerprint) == 0)
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                       _ ("Another program has changed the file. Choose Save As to keep both, or "
                          "save again to replace it."));
  return FALSE;
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Saving *saving = data;
  GError *error = NULL;

  if ((!saving->is_own_file || check_unchanged (saving, &error)) &&
      nim_deck_save (&saving->deck, saving->file, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  NimDocument *self = g_task_get_source_object (task);
  Saving *saving = g_task_get_task_data (G_TASK (result));
  GError *error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error)) {
    g_set_object (&self->file, saving->file);
    mark_saved (self, &saving->deck);
  } else if (g_strcmp0 (saving->fingerprint, self->fingerprint) != 0) {
    g_clear_pointer (&self->saved, g_ptr_array_unref);
    g_free (self->fingerprint);
    self->fingerprint = g_steal_pointer (&saving->fingerprint);
  }

  self->saving = FALSE;
  follow_file (self);
  g_object_notify (G_OBJECT (self), "title");
  g_object_notify (G_OBJECT (self), "modified");
  g_object_notify (G_OBJECT (self), "saving");

  if (error == NULL)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* Makes each lesson's path lead from @file to the lesson. One in the same folder, or below it, gets
 * a relative path, so that the folder can be moved or sent. */
static void
repoint_lessons (NimDocument *self, GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GPtrArray) slides =
      g_ptr_array_copy (self->deck->slides, (GCopyFunc) g_object_ref, NULL);
  gboolean changed = FALSE;

  for (guint i = 0; folder != NULL && i < slides->len; i++) {
    NimSlide *slide = slides->pdata[i];
    g_autoptr (NimSlide) subject = NULL;

    if (slide->kind != NIM_SLIDE_LESSON || slide->problem != NULL ||
        (!g_path_is_absolute (slide->typed) &&
         nim_reference_holds (slide->typed, &slide->reference, folder)))
      continue;

    subject = nim_slide_new_from_lesson (slide->reference.lesson, slide->reference.page, folder);
    if (!g_str_equal (subject->typed, slide->typed)) {
      slides->pdata[i] = nim_slide_with_subject (slide, subject);
      g_object_unref (slide);
      changed = TRUE;
    }
  }

  if (changed)
    nim_document_commit (self, g_steal_pointer (&slides), TRUE);
}

void
nim_document_save_async (NimDocument *self, GFile *file, GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  Saving *saving;

  g_return_if_fail (!self->saving);

  repoint_lessons (self, file);
  saving = g_new (Saving, 1);
  *saving = (Saving){ *self->deck, g_object_ref (file),
                      self->file != NULL && g_file_equal (file, self->file),
                      g_strdup (self->fingerprint) };
  g_ptr_array_ref (saving->deck.slides);

  nim_document_stop_following (self);
  self->typing = NO_SLIDE;
  self->saving = TRUE;
  g_object_notify (G_OBJECT (self), "saving");

  task = g_task_new (NULL, NULL, on_written, g_task_new (self, NULL, callback, user_data));
  g_task_set_task_data (task, saving, free_saving);
  g_task_run_in_thread (task, save_in_thread);
}

gboolean
nim_document_save_finish (NimDocument *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

gboolean
nim_document_is_saving (NimDocument *self)
{
  return self->saving;
}

gboolean
nim_document_save_draft (NimDocument *self, NimStore *store, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *text = nim_document_is_modified (self) ? nim_deck_to_string (self->deck) : NULL;
  g_autofree char *uri = self->file != NULL ? g_file_get_uri (self->file) : NULL;
  const char *const values[][2] = {
    { "Text", text }, { "File", uri }, { "Name", self->name }, { "Fingerprint", self->fingerprint }
  };

  if (text == NULL) {
    nim_store_clear (store);
    return TRUE;
  }

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++) {
    if (values[i][1] != NULL)
      g_key_file_set_string (keys, GROUP, values[i][0], values[i][1]);
  }

  return nim_store_save (store, keys, error);
}

static gboolean
read_draft (GKeyFile *keys, gpointer data, GError **error)
{
  NimDocument *self = data;
  g_autofree char *uri = g_key_file_get_string (keys, GROUP, "File", NULL);
  g_autofree char *name = g_key_file_get_string (keys, GROUP, "Name", NULL);
  g_autoptr (GFile) file = uri != NULL ? g_file_new_for_uri (uri) : NULL;
  g_autofree char *text = g_key_file_get_string (keys, GROUP, "Text", error);
  NimDeck *deck =
      text != NULL ? nim_deck_parse_at (text, file, NIM_MAX_ROWS_ON_BOARD, error) : NULL;

  if (deck == NULL)
    return FALSE;

  nim_document_reset (self, deck, file, name);
  g_clear_pointer (&self->saved, g_ptr_array_unref);
  g_free (self->fingerprint);
  self->fingerprint = g_key_file_get_string (keys, GROUP, "Fingerprint", NULL);
  g_object_notify (G_OBJECT (self), "modified");
  return TRUE;
}

gboolean
nim_document_load_draft (NimDocument *self, NimStore *store, GError **error)
{
  return nim_store_load (store, read_draft, self, error);
}
