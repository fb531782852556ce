#include "teach/deck/nim-document.h"

#include <glib/gi18n.h>

#include "base/nim-cancel.h"
#include "base/nim-file.h"
#include "base/nim-text.h"

#define GROUP "Deck"
#define MAX_LINKS 8
#define MAX_UNDO 200
#define NO_SLIDE G_MAXUINT

struct _NimDocument {
  GObject parent_instance;

  NimDeck *deck; /* Its array of slides is replaced and never changed, so history can share it. */
  GFile *file;
  char *name;
  GPtrArray *saved;      /* The slides as the file has them; NULL if they are not known. */
  char *fingerprint;     /* Of the file's deck. */
  gboolean file_is_lost; /* It has gone, or holds something else. */
  gboolean saving;
  GPtrArray *monitors;
  GCancellable *reloading;

  GPtrArray *history; /* Arrays of slides. */
  guint place;
  guint typing; /* The slide that the last change replaced. */
};

enum {
  PROP_TITLE = 1,
  PROP_N_ITEMS,
  PROP_MODIFIED,
  PROP_SAVING,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static void init_list_model (GListModelInterface *iface);
static void follow_file (NimDocument *self);

G_DEFINE_FINAL_TYPE_WITH_CODE (NimDocument, nim_document, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, init_list_model))

static char *
dup_fingerprint (const NimDeck *deck)
{
  g_autofree char *text = nim_deck_to_string (deck);

  /* Drafts store it, so it must not change when only the format's version does. */
  text[strlen ("@nimbery ")] = '1';
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
}

static void
notify (NimDocument *self, guint id)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

/* Makes @slides the deck's, tells the list what differs, and returns where that starts. */
static guint
show (NimDocument *self, GPtrArray *slides)
{
  g_autoptr (GPtrArray) old = self->deck->slides;
  guint shorter = MIN (old->len, slides->len);
  guint head = 0;
  guint tail = 0;

  while (head < shorter && old->pdata[head] == slides->pdata[head])
    head++;
  while (head + tail < shorter &&
         old->pdata[old->len - 1 - tail] == slides->pdata[slides->len - 1 - tail])
    tail++;

  self->deck->slides = g_ptr_array_ref (slides);
  self->typing = NO_SLIDE;
  g_list_model_items_changed (G_LIST_MODEL (self), head, old->len - head - tail,
                              slides->len - head - tail);
  if (old->len != slides->len)
    notify (self, PROP_N_ITEMS);
  notify (self, PROP_MODIFIED);
  notify (self, PROP_CAN_UNDO);
  notify (self, PROP_CAN_REDO);
  return head;
}

/* Takes @slides. */
static void
commit (NimDocument *self, GPtrArray *slides, gboolean amend)
{
  g_ptr_array_set_size (self->history, (int) self->place + (amend ? 0 : 1));
  g_ptr_array_add (self->history, slides);
  if (self->history->len > MAX_UNDO + 1)
    g_ptr_array_remove_index (self->history, 0);

  self->place = self->history->len - 1;
  show (self, slides);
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
  commit (self, adopt (self, deck), TRUE);
  notify (self, PROP_TITLE);
  follow_file (self);
}

static void
set_file_lost (NimDocument *self, gboolean lost)
{
  self->file_is_lost = lost;
  notify (self, PROP_MODIFIED);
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
    commit (self, adopt (self, g_steal_pointer (&deck)), FALSE);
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

static void
free_monitor (gpointer monitor)
{
  g_file_monitor_cancel (monitor);
  g_object_unref (monitor);
}

static void
stop_following (NimDocument *self)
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

  stop_following (self);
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
  notify (self, PROP_TITLE);
  notify (self, PROP_MODIFIED);
  notify (self, PROP_SAVING);

  if (error == NULL)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
nim_document_save_async (NimDocument *self, GFile *file, GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  Saving *saving;

  g_return_if_fail (!self->saving);

  saving = g_new (Saving, 1);
  *saving = (Saving){ *self->deck, g_object_ref (file),
                      self->file != NULL && g_file_equal (file, self->file),
                      g_strdup (self->fingerprint) };
  g_ptr_array_ref (saving->deck.slides);

  stop_following (self);
  self->typing = NO_SLIDE;
  self->saving = TRUE;
  notify (self, PROP_SAVING);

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

GPtrArray *
nim_document_get_slides (NimDocument *self)
{
  return self->deck->slides;
}

GFile *
nim_document_get_file (NimDocument *self)
{
  return self->file;
}

char *
nim_document_dup_title (NimDocument *self)
{
  char *name;

  if (self->file == NULL)
    return g_strdup (self->name != NULL ? self->name : _ ("New Deck"));

  name = nim_file_dup_name (self->file);
  if (g_str_has_suffix (name, NIM_DECK_SUFFIX))
    name[strlen (name) - strlen (NIM_DECK_SUFFIX)] = '\0';
  return name;
}

char *
nim_document_dup_remarks (NimDocument *self)
{
  g_autofree char *remarks = nim_deck_dup_remarks (self->deck);
  g_auto (NimList) lines = { 0 };
  g_autofree char *unread = NULL;

  for (guint i = 0; i < self->deck->slides->len; i++) {
    const NimSlide *slide = self->deck->slides->pdata[i];

    if (slide->position == NULL)
      nim_list_add (&lines, NIM_NUMBER (slide->line));
  }
  if (lines.length == 0)
    return g_steal_pointer (&remarks);

  unread = g_strdup_printf (lines.length == 1
                                /* Translators: %s is a line's number. */
                                ? _ ("Line %s cannot be read, and is kept")
                                /* Translators: %s is like "2, 5 and 9". */
                                : _ ("Lines %s cannot be read, and are kept"),
                            nim_list_join (&lines, NIM_LIST_AND));
  return g_strjoin ("\n", unread, remarks, NULL);
}

gboolean
nim_document_is_modified (NimDocument *self)
{
  return self->deck->slides != self->saved || self->file_is_lost;
}

static GPtrArray *
copy_slides (NimDocument *self)
{
  return g_ptr_array_copy (self->deck->slides, (GCopyFunc) g_object_ref, NULL);
}

void
nim_document_insert (NimDocument *self, guint index, NimSlide *slide)
{
  GPtrArray *slides = copy_slides (self);

  g_ptr_array_insert (slides, (int) index, g_object_ref (slide));
  commit (self, slides, FALSE);
}

void
nim_document_remove (NimDocument *self, guint index)
{
  GPtrArray *slides = copy_slides (self);

  g_ptr_array_remove_index (slides, index);
  commit (self, slides, FALSE);
}

void
nim_document_move (NimDocument *self, guint from, guint to)
{
  GPtrArray *slides = copy_slides (self);

  g_ptr_array_insert (slides, (int) to, g_ptr_array_steal_index (slides, from));
  commit (self, slides, FALSE);
}

void
nim_document_replace (NimDocument *self, guint index, NimSlide *slide)
{
  GPtrArray *slides = copy_slides (self);

  g_set_object (&slides->pdata[index], slide);
  commit (self, slides, self->typing == index);
  self->typing = index;
}

gboolean
nim_document_can_undo (NimDocument *self)
{
  return self->place > 0;
}

static gboolean
can_redo (NimDocument *self)
{
  return self->place + 1 < self->history->len;
}

guint
nim_document_undo (NimDocument *self)
{
  g_return_val_if_fail (nim_document_can_undo (self), 0);

  return show (self, self->history->pdata[--self->place]);
}

guint
nim_document_redo (NimDocument *self)
{
  g_return_val_if_fail (can_redo (self), 0);

  return show (self, self->history->pdata[++self->place]);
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
  NimDeck *deck = text != NULL ? nim_deck_parse (text, NIM_MAX_ROWS_ON_BOARD, error) : NULL;

  if (deck == NULL)
    return FALSE;

  nim_document_reset (self, deck, file, name);
  g_clear_pointer (&self->saved, g_ptr_array_unref);
  g_free (self->fingerprint);
  self->fingerprint = g_key_file_get_string (keys, GROUP, "Fingerprint", NULL);
  notify (self, PROP_MODIFIED);
  return TRUE;
}

gboolean
nim_document_load_draft (NimDocument *self, NimStore *store, GError **error)
{
  return nim_store_load (store, read_draft, self, error);
}

static GType
get_item_type (GListModel *model)
{
  return NIM_TYPE_SLIDE;
}

static guint
get_n_items (GListModel *model)
{
  return NIM_DOCUMENT (model)->deck->slides->len;
}

static gpointer
get_item (GListModel *model, guint index)
{
  GPtrArray *slides = NIM_DOCUMENT (model)->deck->slides;

  return index < slides->len ? g_object_ref (slides->pdata[index]) : NULL;
}

static void
init_list_model (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
nim_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  NimDocument *self = NIM_DOCUMENT (object);

  switch (id) {
  case PROP_TITLE:
    g_value_take_string (value, nim_document_dup_title (self));
    break;
  case PROP_N_ITEMS:
    g_value_set_uint (value, self->deck->slides->len);
    break;
  case PROP_MODIFIED:
    g_value_set_boolean (value, nim_document_is_modified (self));
    break;
  case PROP_SAVING:
    g_value_set_boolean (value, self->saving);
    break;
  case PROP_CAN_UNDO:
    g_value_set_boolean (value, nim_document_can_undo (self));
    break;
  case PROP_CAN_REDO:
    g_value_set_boolean (value, can_redo (self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
nim_document_finalize (GObject *object)
{
  NimDocument *self = NIM_DOCUMENT (object);

  stop_following (self);
  g_ptr_array_unref (self->monitors);
  nim_deck_free (self->deck);
  g_clear_object (&self->file);
  g_clear_pointer (&self->saved, g_ptr_array_unref);
  g_ptr_array_unref (self->history);
  g_free (self->name);
  g_free (self->fingerprint);

  G_OBJECT_CLASS (nim_document_parent_class)->finalize (object);
}

static void
nim_document_class_init (NimDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = nim_document_get_property;
  object_class->finalize = nim_document_finalize;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags);
  properties[PROP_N_ITEMS] = g_param_spec_uint ("n-items", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_MODIFIED] = g_param_spec_boolean ("modified", NULL, NULL, FALSE, flags);
  properties[PROP_SAVING] = g_param_spec_boolean ("saving", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_signal_new ("reloaded", NIM_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
nim_document_init (NimDocument *self)
{
  self->deck = nim_deck_new ();
  self->monitors = g_ptr_array_new_with_free_func (free_monitor);
  self->history = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  nim_document_reset (self, nim_deck_new (), NULL, NULL);
}
