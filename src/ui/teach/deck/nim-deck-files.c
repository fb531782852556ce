/* Opening and saving the deck, and its draft. */

#include <glib/gi18n.h>

#include "base/nim-file.h"
#include "ui/compat/nim-compat.h"
#include "ui/nim-settings.h"
#include "ui/nim-toasts.h"
#include "ui/teach/deck/nim-deck-view-private.h"

/* The draft is written at most this often, and this soon after a change. */
#define DRAFT_MS 300
#define MAX_RECENT 8U

/* The deck that is to be opened. */
typedef struct {
  NimDeck *deck;
  GFile *file;
  const char *name;
} Successor;

static void
free_successor (gpointer data)
{
  Successor *successor = data;

  g_clear_pointer (&successor->deck, nim_deck_free);
  g_clear_object (&successor->file);
  g_free (successor);
}

void
nim_deck_view_remember_file (GFile *file)
{
  g_auto (GStrv) old = g_settings_get_strv (nim_settings_get (), "recent-decks");
  g_autofree char *uri = g_file_get_uri (file);
  const char *recent[MAX_RECENT + 1] = { uri };

  for (guint i = 0, length = 1; old[i] != NULL && length < MAX_RECENT; i++) {
    if (!g_str_equal (old[i], uri))
      recent[length++] = old[i];
  }
  g_settings_set_strv (nim_settings_get (), "recent-decks", recent);
}

/* Selects the first line that cannot be read, where its problem is shown, or else @index. */
static void
report_problems (NimDeckView *self, guint index)
{
  GPtrArray *slides = nim_document_get_slides (self->document);
  g_autofree char *remarks = nim_document_dup_remarks (self->document);

  for (guint i = slides->len; i-- > 0;)
    index = nim_slide_has_problem (slides->pdata[i]) ? i : index;
  nim_deck_view_select (self, index);
  if (remarks != NULL)
    nim_toast (self->toasts, remarks);
}

static void open_when_saved (NimDeckView *self);

static void
give_up_opening (NimDeckView *self)
{
  g_autoptr (GTask) task = g_steal_pointer (&self->opening);

  if (task != NULL)
    g_task_return_boolean (task, FALSE);
}

static void
open_now (NimDeckView *self)
{
  g_autoptr (GTask) task = g_steal_pointer (&self->opening);
  Successor *successor = g_task_get_task_data (task);

  nim_document_reset (self->document, g_steal_pointer (&successor->deck), successor->file,
                      successor->name);
  report_problems (self, 0);
  g_task_return_boolean (task, TRUE);
}

static void
on_saved (GObject *document, GAsyncResult *result, gpointer data)
{
  g_autoptr (NimDeckView) self = data;
  g_autoptr (GError) error = NULL;

  if (nim_document_save_finish (NIM_DOCUMENT (document), result, &error))
    nim_deck_view_remember_file (nim_document_get_file (NIM_DOCUMENT (document)));
  else
    give_up_opening (self);

  nim_toast_problem (self->toasts, _ ("The deck could not be saved"), error);
  open_when_saved (self);
}

static void
save_to_destination (GtkWidget *owner)
{
  NimDeckView *self = NIM_DECK_VIEW (owner);

  nim_document_save_async (self->document, self->destination, on_saved, g_object_ref (self));
}

/* A new file needs a suffix, or the Open dialog would not list it. */
static GFile *
dup_with_suffix (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *longer = g_strconcat (uri, NIM_DECK_SUFFIX, NULL);

  return g_str_has_suffix (uri, NIM_DECK_SUFFIX) || g_str_has_suffix (uri, ".txt") ||
                 g_file_query_exists (file, NULL)
             ? g_object_ref (file)
             : g_file_new_for_uri (longer);
}

/* The file chooser has asked only about the name that was typed. */
static void
on_destination (GtkWidget *owner, GFile *chosen)
{
  g_autoptr (GFile) file = dup_with_suffix (chosen);
  g_autofree char *name = nim_file_dup_name (file);
  /* Translators: %s is a file's name. */
  g_autofree char *text = g_strdup_printf (_ ("There is already a file called “%s”."), name);

  g_set_object (&NIM_DECK_VIEW (owner)->destination, file);
  if (!g_file_equal (file, chosen) && g_file_query_exists (file, NULL))
    nim_ask_to_replace (owner, text, save_to_destination);
  else
    save_to_destination (owner);
}

static void
save (NimDeckView *self, GFile *file)
{
  g_autofree char *name = nim_document_dup_title (self->document);
  g_autofree char *stem = nim_file_suggest_name (name);
  g_autofree char *suggested = g_strconcat (stem, NIM_DECK_SUFFIX, NULL);

  /* Saving over a spreadsheet's file would change its format, so that asks for a new name. */
  if (file != NULL && !g_regex_match_simple ("\\.[ct]sv$", name, G_REGEX_CASELESS, 0))
    nim_document_save_async (self->document, file, on_saved, g_object_ref (self));
  else
    nim_choose_destination (GTK_WIDGET (self), _ ("Save the Deck"), suggested, on_destination);
}

void
nim_deck_view_save (NimDeckView *self, gboolean as_new)
{
  give_up_opening (self);
  save (self, as_new ? NULL : nim_document_get_file (self->document));
}

static void
on_asked (GtkWidget *owner, gboolean wants_saving)
{
  NimDeckView *self = NIM_DECK_VIEW (owner);

  if (self->opening != NULL && wants_saving)
    save (self, nim_document_get_file (self->document));
  else if (self->opening != NULL)
    open_now (self);
}

static void
open_when_saved (NimDeckView *self)
{
  g_autofree char *name = nim_document_dup_title (self->document);
  g_autofree char *text = g_strdup_printf (
      nim_document_check_file_lost (self->document)
          /* Translators: %s is a deck's name. */
          ? _ ("The file of the deck “%s” has been moved, deleted or changed. The deck will be "
               "lost unless it is saved.")
          /* Translators: %s is a deck's name. */
          : _ ("The deck “%s” has changes that will be lost unless they are saved."),
      name);

  if (self->opening == NULL || nim_document_is_saving (self->document))
    return;

  if (nim_document_is_modified (self->document))
    nim_ask_to_save (GTK_WIDGET (self), text, on_asked);
  else
    open_now (self);
}

void
nim_deck_view_open_async (NimDeckView *self, NimDeck *deck, GFile *file, const char *name,
                          GAsyncReadyCallback callback, gpointer user_data)
{
  Successor successor = { deck, file != NULL ? g_object_ref (file) : NULL, name };

  give_up_opening (self);
  self->opening = g_task_new (NULL, NULL, callback, user_data);
  g_task_set_task_data (self->opening, g_memdup2 (&successor, sizeof successor), free_successor);
  open_when_saved (self);
}

gboolean
nim_deck_view_open_finish (GAsyncResult *result)
{
  return g_task_propagate_boolean (G_TASK (result), NULL);
}

static void
save_draft (gpointer data)
{
  NimDeckView *self = data;
  g_autoptr (GError) error = NULL;

  self->draft_timer = 0;
  nim_document_save_draft (self->document, self->draft, &error);
  nim_toast_problem_once (self->toasts, _ ("This deck is not safe from a crash until it is saved"),
                          error);
}

static void
on_document_changed (NimDeckView *self)
{
  if (self->draft_timer == 0)
    self->draft_timer = g_timeout_add_once (DRAFT_MS, save_draft, self);
}

gboolean
nim_deck_view_prepare_to_close (NimDeckView *self)
{
  if (nim_document_check_file_lost (self->document) || nim_document_is_modified (self->document) ||
      nim_document_is_saving (self->document))
    return FALSE;

  g_clear_handle_id (&self->draft_timer, g_source_remove);
  save_draft (self);
  return TRUE;
}

static void
on_reloaded (NimDeckView *self)
{
  report_problems (self, gtk_single_selection_get_selected (self->selection));
}

gboolean
nim_deck_view_has_draft (void)
{
  g_autoptr (NimStore) draft = nim_store_new_for_user (NIM_DRAFT_FILE_NAME, NIM_DRAFT_FILE_VERSION);

  return nim_store_exists (draft);
}

void
nim_deck_view_init_files (NimDeckView *self)
{
  g_autoptr (GError) error = NULL;

  self->draft = nim_store_new_for_user (NIM_DRAFT_FILE_NAME, NIM_DRAFT_FILE_VERSION);
  if (!nim_document_load_draft (self->document, self->draft, &error))
    nim_toast_problem (self->toasts, _ ("An unsaved deck could not be brought back"), error);
  g_signal_connect_object (self->document, "notify::modified", G_CALLBACK (on_document_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "reloaded", G_CALLBACK (on_reloaded), self,
                           G_CONNECT_SWAPPED);
}

void
nim_deck_view_clear_files (NimDeckView *self)
{
  g_clear_handle_id (&self->draft_timer, g_source_remove);
  g_clear_object (&self->destination);
  g_clear_pointer (&self->draft, nim_store_free);
  give_up_opening (self);
}
