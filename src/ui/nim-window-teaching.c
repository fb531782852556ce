/* What the window offers an instructor: the deck, talks, and what is to go on paper. */

#include <glib/gi18n.h>

#include "play/nim-edit.h"
#include "ui/nim-toasts.h"
#include "ui/nim-widgets.h"
#include "ui/nim-window-private.h"
#include "ui/teach/nim-teach-page.h"
#include "ui/teach/paper/nim-paper-actions.h"

typedef enum {
  FROM_START,
  FROM_HERE,
  IN_WINDOW,
} TalkStart;

static gboolean
add_position (NimWindow *self, NimPosition *position)
{
  g_autoptr (NimSlide) slide = nim_slide_new (position);

  if (!nim_edit_is_within_limits (slide->position)) {
    nim_toast (self->toasts, _ ("This position has grown too large for a deck"));
    return FALSE;
  }

  nim_deck_view_add (nim_window_ensure_deck_view (self), slide);
  return TRUE;
}

static void
on_add (NimWindow *self)
{
  add_position (self, nim_play_state_get_position (nim_play_page_get_state (self->play_page)));
}

void
nim_window_play_slide (NimWindow *self, NimSlide *slide)
{
  g_autoptr (NimGame) game = nim_slide_create_game (
      slide,
      nim_game_get_opponent (nim_play_state_get_game (nim_play_page_get_state (self->play_page))));

  nim_window_show_page (self, "play");
  nim_play_page_start (self->play_page, game);
}

gpointer
nim_window_create_teach_page (NimWindow *self)
{
  NimTeachPage *page = nim_teach_page_new (self->toasts, NIM_ACTIVITY (self->play_page));

  gtk_widget_insert_action_group (GTK_WIDGET (self), "decks", nim_teach_page_get_actions (page));
  self->deck_view = nim_teach_page_get_deck_view (page);
  g_signal_connect_swapped (self->deck_view, "add", G_CALLBACK (on_add), self);
  g_signal_connect_swapped (self->deck_view, "play", G_CALLBACK (nim_window_play_slide), self);
  return page;
}

NimDeckView *
nim_window_ensure_deck_view (NimWindow *self)
{
  return nim_teach_page_get_deck_view (NIM_TEACH_PAGE (nim_window_ensure_page (self, "teach")));
}

void
nim_window_show_deck (NimWindow *self)
{
  nim_teach_page_show_deck (NIM_TEACH_PAGE (nim_window_show_page (self, "teach")));
}

static void
add_to_deck (NimWindow *self)
{
  g_auto (NimSubject) subject = { 0 };
  g_autofree char *name = NULL;
  g_autofree char *added = NULL;

  nim_window_describe (self, &subject);
  if (subject.slide != NULL && subject.slide->problem == NULL) {
    nim_deck_view_add (nim_window_ensure_deck_view (self), subject.slide);
    name = nim_slide_dup_name (subject.slide);
    /* Translators: %s is the name of a slide. */
    added = g_strdup_printf (_ ("Added “%s” to the deck"), name);
  } else if (subject.position == NULL) {
    nim_toast (self->toasts, _ ("Open a game, a lesson or a result to add it to the deck"));
    return;
  } else if (!add_position (self, subject.position)) {
    return;
  }

  nim_toast_with_button (self->toasts, added != NULL ? added : _ ("Added to the deck"),
                         _ ("Show Deck"), "teach.deck");
}

static void
on_talk_left (NimWindow *self, NimTalk *talk, gboolean stays_watched)
{
  nim_activity_catch_up (nim_window_get_activity (self), talk);
  if (self->deck_view != NULL && stays_watched)
    nim_deck_view_hide_notes (self->deck_view);
  nim_window_end_talk (self);
}

static void
start_talk (NimWindow *self, TalkStart how)
{
  g_autofree char *title = NULL;
  g_autoptr (NimTalk) talk = NULL;

  if (self->console != NULL) {
    if (how == IN_WINDOW)
      gtk_widget_activate_action (GTK_WIDGET (self->console), "talk.windowed", NULL);
    return;
  }

  nim_toasts_dismiss (self->toasts, TRUE);
  talk = nim_activity_new_talk (nim_window_get_activity (self), how == FROM_HERE, &title);
  if (talk == NULL) {
    nim_toast (self->toasts, _ ("Open a game, a deck or a lesson to present it"));
    return;
  }

  self->console = nim_console_new (talk, title != NULL ? title : _ ("Nimbery"));
  g_signal_connect_swapped (self->console, "left", G_CALLBACK (on_talk_left), self);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_widget_set_visible (self->pages, FALSE);
  gtk_box_append (self->views, GTK_WIDGET (self->console));
  nim_console_start (self->console, how == IN_WINDOW);
}

static gboolean
on_key (NimWindow *self, guint key)
{
  if (key != NIM_KEY_PRESENTATION || self->console != NULL)
    return GDK_EVENT_PROPAGATE;

  start_talk (self, FROM_START);
  return GDK_EVENT_STOP;
}

void
nim_window_start_talk (NimWindow *self)
{
  self->presents_when_open = self->loading != NULL;
  if (self->loading == NULL)
    start_talk (self, FROM_START);
}

void
nim_window_init_teaching (NimWindow *self)
{
  static const NimCommand anywhere[] = {
    /* Under Wayland, GTK 4.8 lets plain F5 answer for these two, unless they come before it. */
    { "present-in-window", G_CALLBACK (start_talk), "<Control>F5", NIM_COMMAND_FIRST, IN_WINDOW },
    { "present-from-here", G_CALLBACK (start_talk), "<Shift>F5", NIM_COMMAND_FIRST, FROM_HERE },
    { "present", G_CALLBACK (start_talk), "F5", NIM_COMMAND_FIRST, FROM_START },
    { "deck", G_CALLBACK (nim_window_show_deck), "<Alt>5" },
    { "add-to-deck", G_CALLBACK (add_to_deck) },
    { "save-game", G_CALLBACK (nim_window_save_game) },
    { "open", G_CALLBACK (nim_window_choose_file), "<Control>o" },
  };
  static const NimCommand add = { "add-to-deck", NULL, "<Control>d" };
  static const NimCommand save = { "save-game", NULL, "<Control>s" };

  nim_widget_add_commands (GTK_WIDGET (self), "teach", anywhere, G_N_ELEMENTS (anywhere));
  nim_widget_add_keys (self->pages, "teach", &add, 1);
  nim_widget_add_keys (GTK_WIDGET (self->play_page), "teach", &save, 1);
  nim_widget_catch_keys (GTK_WIDGET (self), G_CALLBACK (on_key), self);
  nim_paper_add_actions (GTK_WIDGET (self), self->toasts, (NimSubjectFinder) nim_window_describe);

  if (nim_deck_view_has_draft () &&
      nim_document_is_modified (nim_deck_view_get_document (nim_window_ensure_deck_view (self)))) {
    nim_window_show_deck (self);
    nim_toast (self->toasts, _ ("This deck was not saved last time, and has been brought back"));
  }
}
