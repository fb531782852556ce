/* Opening a deck, a saved game or a lesson, and saving a game. */

#include <glib/gi18n.h>

#include "base/nim-cancel.h"
#include "base/nim-file.h"
#include "ui/compat/nim-compat.h"
#include "ui/nim-toasts.h"
#include "ui/nim-window-private.h"

static GCancellable *
start_loading (NimWindow *self)
{
  self->presents_when_open = FALSE;
  return nim_cancel_and_renew (&self->loading);
}

/* Returns whether @file was loaded, and otherwise says why not. */
static gboolean
finish_loading (NimWindow *self, GObject *file, const GError *error)
{
  g_autofree char *name = nim_file_dup_name (G_FILE (file));
  /* Translators: the placeholder is a file's name. */
  g_autofree char *summary = g_strdup_printf (_ ("“%s” could not be opened"), name);

  if (nim_error_is_cancelled (error))
    return FALSE;

  g_clear_object (&self->loading);
  nim_toast_problem (self->toasts, summary, error);
  return error == NULL;
}

static void
present_if_asked (NimWindow *self)
{
  if (self->presents_when_open)
    nim_window_start_talk (self);
}

static void
on_lesson_loaded (GObject *file, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NimLesson) lesson = nim_lesson_load_finish (result, &error);

  if (!finish_loading (self, file, error))
    return;

  nim_learn_page_open (NIM_LEARN_PAGE (nim_window_show_page (self, "learn")), lesson);
  present_if_asked (self);
}

void
nim_window_open_lesson_file (NimWindow *self, GFile *file)
{
  nim_lesson_load_async (file, start_loading (self), on_lesson_loaded, self);
}

static void
on_deck_opened (GObject *source, GAsyncResult *result, gpointer self)
{
  if (!nim_deck_view_open_finish (result))
    return;

  nim_window_show_deck (self);
  present_if_asked (self);
}

static void
on_deck_loaded (GObject *file, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NimDeck) deck = nim_deck_load_finish (result, &error);
  NimSlide *first;

  if (deck != NULL && deck->slides->len == 0)
    nim_deck_fail_empty (&error);
  if (!finish_loading (self, file, error) || deck == NULL)
    return;

  nim_deck_view_remember_file (G_FILE (file));
  first = deck->slides->pdata[0];
  if (deck->slides->len == 1 && first->moves != NULL && first->title == NULL &&
      first->note == NULL) {
    nim_window_play_slide (self, first);
    present_if_asked (self);
  } else {
    nim_deck_view_open_async (nim_window_ensure_deck_view (self), g_steal_pointer (&deck),
                              G_FILE (file), NULL, on_deck_opened, self);
  }
}

void
nim_window_open (NimWindow *self, GFile *file)
{
  g_autofree char *name = nim_file_dup_name (file);

  if (g_str_has_suffix (name, ".xml"))
    nim_window_open_lesson_file (self, file);
  else
    nim_deck_load_async (file, start_loading (self), on_deck_loaded, self);
}

void
nim_window_choose_file (NimWindow *self)
{
  static const char *const suffixes[] = { "nimbery", "txt", "csv", "tsv", "xml" };
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Decks, Games and Lessons"));
  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    gtk_file_filter_add_suffix (filter, suffixes[i]);
  nim_choose_file (GTK_WIDGET (self), _ ("Open"), filter, (NimFileChosen) nim_window_open);
}

static void
on_open_uri (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  nim_window_open (self, file);
}

static void
on_open_lesson (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  nim_window_open_lesson_file (self, file);
}

static gboolean
on_dropped (NimWindow *self, const GValue *value)
{
  nim_window_open (self, g_value_get_object (value));
  return TRUE;
}

static void
on_game_destination (GtkWidget *window, GFile *file)
{
  NimWindow *self = NIM_WINDOW (window);
  g_autoptr (NimDeck) deck = nim_deck_new ();
  g_autoptr (GError) error = NULL;

  g_ptr_array_add (deck->slides, nim_slide_new_from_game (nim_play_state_get_game (
                                     nim_play_page_get_state (self->play_page))));
  nim_deck_save (deck, file, &error);
  nim_toast_problem (self->toasts, _ ("The game could not be saved"), error);
  if (error != NULL)
    return;

  nim_deck_view_remember_file (file);
  nim_toast (self->toasts, _ ("Game saved"));
}

void
nim_window_save_game (NimWindow *self)
{
  /* Translators: the name that is suggested for a saved game's file. */
  g_autofree char *name = g_strconcat (_ ("Game"), NIM_DECK_SUFFIX, NULL);

  nim_choose_destination (GTK_WIDGET (self), _ ("Save the Game"), name, on_game_destination);
}

void
nim_window_init_files (NimWindow *self)
{
  static const GActionEntry entries[] = {
    { "open-uri", on_open_uri, "s" },
    { "open-lesson", on_open_lesson, "s" },
  };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_dropped), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}
