/* A document's slides, and the history of changes to them. */

#include <glib/gi18n.h>

#include "base/nim-file.h"
#include "base/nim-text.h"
#include "teach/deck/nim-document-private.h"

#define MAX_UNDO 200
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

G_DEFINE_FINAL_TYPE_WITH_CODE (NimDocument, nim_document, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, init_list_model))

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
  if (head == 0)
    notify (self, PROP_TITLE);
  notify (self, PROP_MODIFIED);
  notify (self, PROP_CAN_UNDO);
  notify (self, PROP_CAN_REDO);
  return head;
}

void
nim_document_commit (NimDocument *self, GPtrArray *slides, gboolean amend)
{
  g_ptr_array_set_size (self->history, (int) self->place + (amend ? 0 : 1));
  g_ptr_array_add (self->history, slides);
  if (self->history->len > MAX_UNDO + 1)
    g_ptr_array_remove_index (self->history, 0);

  self->place = self->history->len - 1;
  show (self, slides);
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

/* A deck that opens on a slide of words has its title there, as it does on paper. */
static const char *
get_opening_title (NimDocument *self)
{
  const NimSlide *first = self->deck->slides->len > 0 ? self->deck->slides->pdata[0] : NULL;

  return first != NULL && first->kind == NIM_SLIDE_WORDS && first->title != NULL ? first->title
                                                                                 : _ ("New Deck");
}

char *
nim_document_dup_title (NimDocument *self)
{
  char *name;

  if (self->file == NULL)
    return g_strdup (self->name != NULL ? self->name : get_opening_title (self));

  name = nim_file_dup_name (self->file);
  if (g_str_has_suffix (name, NIM_DECK_SUFFIX))
    name[strlen (name) - strlen (NIM_DECK_SUFFIX)] = '\0';
  return name;
}

static char *
dup_remarks (const NimDeck *deck)
{
  g_autofree char *remarks = nim_deck_dup_remarks (deck);
  g_auto (NimList) lines = { 0 };
  g_autofree char *unread = NULL;

  for (guint i = 0; i < deck->slides->len; i++) {
    const NimSlide *slide = deck->slides->pdata[i];
    g_autoptr (GPtrArray) faults = nim_slide_list_faults (slide);

    if (slide->problem != NULL)
      nim_list_add (&lines, NIM_NUMBER (slide->line));
    for (guint k = 0; k < faults->len; k++)
      nim_list_add (&lines, NIM_NUMBER (((NimParagraph *) faults->pdata[k])->line));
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

char *
nim_document_dup_remarks (NimDocument *self)
{
  return dup_remarks (self->deck);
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
  nim_document_commit (self, slides, FALSE);
}

static gboolean
is_readable (gconstpointer slide, gconstpointer unused)
{
  return ((const NimSlide *) slide)->problem == NULL;
}

gboolean
nim_document_paste (NimDocument *self, guint index, const char *text, char **remarks,
                    GError **error)
{
  g_autoptr (NimDeck) pasted = NULL;
  GPtrArray *slides;

  if (strlen (text) > NIM_MAX_FILE_SIZE)
    return nim_file_fail_too_large (error);

  pasted = nim_deck_parse_at (text, self->file, NIM_MAX_ROWS_ON_BOARD, error);
  if (pasted == NULL)
    return FALSE;
  if (pasted->slides->len == 0)
    return nim_deck_fail_empty (error);
  if (!g_ptr_array_find_with_equal_func (pasted->slides, NULL, is_readable, NULL)) {
    g_propagate_error (error, g_error_copy (NIM_SLIDE (pasted->slides->pdata[0])->problem));
    return FALSE;
  }
  if (self->deck->slides->len + pasted->slides->len > NIM_MAX_SLIDES)
    return nim_deck_fail_too_long (error);

  slides = copy_slides (self);
  for (guint i = 0; i < pasted->slides->len; i++)
    g_ptr_array_insert (slides, (int) (index + i), g_object_ref (pasted->slides->pdata[i]));
  nim_document_commit (self, slides, FALSE);
  *remarks = dup_remarks (pasted);
  return TRUE;
}

void
nim_document_remove (NimDocument *self, guint index)
{
  GPtrArray *slides = copy_slides (self);

  g_ptr_array_remove_index (slides, index);
  nim_document_commit (self, slides, FALSE);
}

void
nim_document_move (NimDocument *self, guint from, guint to)
{
  GPtrArray *slides = copy_slides (self);

  g_ptr_array_insert (slides, (int) to, g_ptr_array_steal_index (slides, from));
  nim_document_commit (self, slides, FALSE);
}

static NimField
find_difference (const NimSlide *a, const NimSlide *b)
{
  g_autofree char *text_of_a = nim_slide_dup_typed_text (a);
  g_autofree char *text_of_b = nim_slide_dup_typed_text (b);
  const char *const fields[][2] = {
    [NIM_FIELD_SUBJECT] = { a->typed, b->typed },
    [NIM_FIELD_TITLE] = { a->title, b->title },
    [NIM_FIELD_TEXT] = { text_of_a, text_of_b },
    [NIM_FIELD_QUESTION] = { nim_slide_get_typed_question (a), nim_slide_get_typed_question (b) },
    [NIM_FIELD_NOTE] = { a->note, b->note },
  };

  for (NimField field = NIM_FIELD_SUBJECT; field < G_N_ELEMENTS (fields); field++) {
    if (g_strcmp0 (fields[field][0], fields[field][1]) != 0)
      return field;
  }
  return a->reveal != b->reveal ? NIM_FIELD_REVEAL : NIM_FIELD_NONE;
}

void
nim_document_replace (NimDocument *self, guint index, NimSlide *slide)
{
  GPtrArray *slides = copy_slides (self);
  NimField field = find_difference (slides->pdata[index], slide);
  NimField last = self->typing == index ? self->typing_in : NIM_FIELD_NONE;
  /* A space at the end of a field changes nothing, and so belongs to whatever is typed around it.
   */
  gboolean goes_on =
      self->typing == index && (field == last || field == NIM_FIELD_NONE || last == NIM_FIELD_NONE);

  g_set_object (&slides->pdata[index], slide);
  nim_document_commit (self, slides, goes_on);
  self->typing = index;
  self->typing_in = field != NIM_FIELD_NONE ? field : last;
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
free_monitor (gpointer monitor)
{
  g_file_monitor_cancel (monitor);
  g_object_unref (monitor);
}

static void
nim_document_finalize (GObject *object)
{
  NimDocument *self = NIM_DOCUMENT (object);

  nim_document_stop_following (self);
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
