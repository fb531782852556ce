#include "teach/deck/nim-document.h"

#include <glib/gi18n.h>

#include "base/nim-file.h"

#define GROUP "Deck"
#define MAX_UNDO 200
#define NO_SLIDE G_MAXUINT

struct _NimDocument {
  GObject parent_instance;

  NimDeck *deck; /* Its array of slides is replaced and never changed, so history can share it. */
  GFile *file;
  char *name;
  GPtrArray *saved;  /* The slides as the file has them; NULL if they are not known. */
  char *fingerprint; /* Of the file's deck. */

  GPtrArray *history; /* Arrays of slides. */
  guint place;
  guint typing; /* The slide that the last change replaced. */
};

static void init_list_model (GListModelInterface *iface);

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
  g_signal_emit_by_name (self, "changed");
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
  GFile *kept = file != NULL && !is_detached ? g_object_ref (file) : NULL;

  g_clear_object (&self->file);
  self->file = kept;
  g_free (self->name);
  self->name = is_detached ? nim_file_dup_name (file) : g_strdup (name);
  self->place = 0;
  commit (self, adopt (self, deck), TRUE);
}

void
nim_document_follow (NimDocument *self, NimDeck *deck)
{
  g_autofree char *fingerprint = dup_fingerprint (deck);

  if (nim_document_is_modified (self) || g_strcmp0 (fingerprint, self->fingerprint) == 0)
    nim_deck_free (deck);
  else
    commit (self, adopt (self, deck), FALSE);
}

static gboolean
check_file (NimDocument *self, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (NimDeck) deck = nim_deck_load (self->file, NIM_MAX_ROWS_ON_BOARD, &cause);
  g_autofree char *seen = NULL;

  if (g_error_matches (cause, NIM_ERROR, NIM_ERROR_NEWER)) {
    g_propagate_error (error, g_steal_pointer (&cause));
    return FALSE;
  }
  if (deck == NULL)
    return TRUE;

  seen = self->fingerprint;
  self->fingerprint = dup_fingerprint (deck);
  if (g_strcmp0 (seen, self->fingerprint) == 0)
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                       _ ("Another program has changed the file. Choose Save As to keep both, or "
                          "save again to replace it."));
  return FALSE;
}

gboolean
nim_document_save (NimDocument *self, GFile *file, GError **error)
{
  if (self->file != NULL && g_file_equal (file, self->file) && !check_file (self, error))
    return FALSE;
  if (!nim_deck_save (self->deck, file, error))
    return FALSE;

  g_set_object (&self->file, file);
  mark_saved (self, self->deck);
  self->typing = NO_SLIDE;
  g_signal_emit_by_name (self, "changed");
  return TRUE;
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
nim_document_dup_name (NimDocument *self)
{
  char *name;

  if (self->file == NULL)
    return g_strdup (self->name != NULL ? self->name : _ ("New Deck"));

  name = nim_file_dup_name (self->file);
  if (g_str_has_suffix (name, NIM_DECK_SUFFIX))
    name[strlen (name) - strlen (NIM_DECK_SUFFIX)] = '\0';
  return name;
}

gboolean
nim_document_is_modified (NimDocument *self)
{
  return self->deck->slides != self->saved;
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

gboolean
nim_document_can_redo (NimDocument *self)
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
  g_return_val_if_fail (nim_document_can_redo (self), 0);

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
  g_signal_emit_by_name (self, "changed");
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
nim_document_finalize (GObject *object)
{
  NimDocument *self = NIM_DOCUMENT (object);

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
  G_OBJECT_CLASS (klass)->finalize = nim_document_finalize;

  g_signal_new ("changed", NIM_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
nim_document_init (NimDocument *self)
{
  self->deck = nim_deck_new ();
  self->history = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  nim_document_reset (self, nim_deck_new (), NULL, NULL);
}

NimDocument *
nim_document_new (void)
{
  return g_object_new (NIM_TYPE_DOCUMENT, NULL);
}
