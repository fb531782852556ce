/* What the window offers an instructor: the deck, files, talks, and what is to go on paper. */

#include <glib/gi18n.h>

#include "base/nim-file.h"
#include "play/nim-edit.h"
#include "ui/compat/nim-compat.h"
#include "ui/explore/nim-explore-page.h"
#include "ui/learn/nim-practice-page.h"
#include "ui/nim-toasts.h"
#include "ui/nim-widgets.h"
#include "ui/nim-window-private.h"
#include "ui/teach/paper/nim-paper-actions.h"

static NimPlayState *
get_state (NimWindow *self)
{
  return nim_play_page_get_state (self->play_page);
}

static gboolean
shows_deck (NimWindow *self)
{
  return self->view != self->pages;
}

static void find_subject (GtkWidget *window, NimSubject *subject);

static gboolean
add_position (NimWindow *self, NimPosition *position)
{
  g_autoptr (NimSlide) slide = nim_slide_new (position);

  if (!nim_edit_is_within_limits (slide->position)) {
    nim_toast (self->toasts, _ ("This position has grown too large for a deck"));
    return FALSE;
  }

  nim_deck_view_add (self->deck_view, slide);
  return TRUE;
}

static void
on_add (NimWindow *self)
{
  add_position (self, nim_play_state_get_position (get_state (self)));
}

static void
on_deck_failed (NimWindow *self)
{
  self->present_pending = FALSE;
}

static void
on_deck_opened (NimWindow *self)
{
  nim_window_show_view (self, GTK_WIDGET (self->deck_view));
  nim_window_present_pending (self);
}

static void
on_play_slide (NimWindow *self, NimSlide *slide)
{
  g_autoptr (NimGame) game = nim_slide_create_game (
      slide, nim_game_get_opponent (nim_play_state_get_game (get_state (self))));

  g_action_group_activate_action (G_ACTION_GROUP (self), "page", g_variant_new_string ("play"));
  nim_play_page_start (self->play_page, game);
  nim_window_present_pending (self);
}

static NimDeckView *
ensure_deck_view (NimWindow *self)
{
  if (self->deck_view != NULL)
    return self->deck_view;

  self->deck_view = nim_deck_view_new (self->toasts);
  gtk_widget_set_visible (GTK_WIDGET (self->deck_view), FALSE);
  gtk_box_append (self->views, GTK_WIDGET (self->deck_view));
  g_signal_connect_swapped (self->deck_view, "add", G_CALLBACK (on_add), self);
  g_signal_connect_swapped (self->deck_view, "failed", G_CALLBACK (on_deck_failed), self);
  g_signal_connect_swapped (self->deck_view, "opened", G_CALLBACK (on_deck_opened), self);
  g_signal_connect_swapped (self->deck_view, "play", G_CALLBACK (on_play_slide), self);

  return self->deck_view;
}

static void
show_deck (NimWindow *self)
{
  nim_window_show_view (self, GTK_WIDGET (ensure_deck_view (self)));
}

static void
add_to_deck (NimWindow *self)
{
  NimExplorePage *explore = nim_window_get_shown_page (self, self->explore_bin);
  g_auto (NimSubject) subject = { 0 };

  find_subject (GTK_WIDGET (self), &subject);
  if (explore != NULL)
    subject.position = nim_explore_page_dup_position (explore);

  ensure_deck_view (self);
  if (subject.position == NULL)
    nim_toast (self->toasts, _ ("There is no position on this page"));
  else if (add_position (self, subject.position))
    nim_toast_with_button (self->toasts, _ ("Added to the deck"), _ ("Show Deck"), "teach.deck");
}

void
nim_window_open (NimWindow *self, GFile *file)
{
  g_autofree char *name = nim_file_dup_name (file);

  self->present_pending = FALSE;
  if (g_str_has_suffix (name, ".xml"))
    nim_window_open_lesson_file (self, file);
  else
    nim_deck_view_open (ensure_deck_view (self), file);
}

static void
on_file_chosen (GtkWidget *window, GFile *file)
{
  nim_window_open (NIM_WINDOW (window), file);
}

static void
choose_file (NimWindow *self)
{
  static const char *const suffixes[] = { "nimbery", "txt", "csv", "tsv", "xml" };
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Decks, Games and Lessons"));
  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    gtk_file_filter_add_suffix (filter, suffixes[i]);
  nim_choose_file (GTK_WIDGET (self), _ ("Open"), filter, on_file_chosen);
}

static void
on_open_uri (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  on_file_chosen (self, file);
}

static gboolean
on_dropped (GtkWidget *window, const GValue *value)
{
  on_file_chosen (window, g_value_get_object (value));
  return TRUE;
}

static void
on_game_destination (GtkWidget *window, GFile *file)
{
  NimWindow *self = NIM_WINDOW (window);
  g_autoptr (NimDeck) deck = nim_deck_new ();
  g_autoptr (GError) error = NULL;

  g_ptr_array_add (deck->slides,
                   nim_slide_new_from_game (nim_play_state_get_game (get_state (self))));
  nim_deck_save (deck, file, &error);
  nim_toast_problem (self->toasts, _ ("The game could not be saved"), error);
  if (error != NULL)
    return;

  nim_remember_deck (file);
  nim_toast (self->toasts, _ ("Game saved"));
}

static void
save_game (NimWindow *self)
{
  /* Translators: the name that is suggested for a saved game's file. */
  g_autofree char *name = g_strconcat (_ ("Game"), NIM_DECK_SUFFIX, NULL);

  nim_choose_destination (GTK_WIDGET (self), _ ("Save the Game"), name, on_game_destination);
}

/* The cues for what is on show, and in @here the one that is in view; or NULL. */
static GPtrArray *
find_cues (NimWindow *self, char **title, guint *here)
{
  NimLearnPage *learn = nim_window_get_shown_page (self, self->learn_bin);
  NimExplorePage *explore = nim_window_get_shown_page (self, self->explore_bin);
  g_autoptr (GPtrArray) charts = explore != NULL ? nim_explore_page_list_charts (explore) : NULL;
  const NimLesson *lesson = learn != NULL ? nim_learn_page_get_lesson (learn, here) : NULL;
  g_autoptr (GPtrArray) slides = g_ptr_array_new_with_free_func (g_object_unref);

  if (shows_deck (self)) {
    NimDocument *document = nim_deck_view_get_document (self->deck_view);
    GPtrArray *all = nim_document_get_slides (document);
    guint selected;

    nim_deck_view_get_selected (self->deck_view, &selected);
    for (guint i = 0; i < MIN (selected, all->len); i++)
      *here += ((NimSlide *) all->pdata[i])->position != NULL;
    *title = nim_document_dup_title (document);
    return nim_cues_from_slides (all);
  }
  if (lesson != NULL) {
    *title = g_strdup (lesson->title);
    return nim_cues_from_lesson (lesson);
  }

  if (gtk_stack_get_visible_child (self->stack) ==
      gtk_widget_get_parent (GTK_WIDGET (self->play_page)))
    g_ptr_array_add (slides, nim_slide_new (nim_play_state_get_position (get_state (self))));
  *title = g_strdup (_ ("Nimbery"));
  return charts != NULL ? nim_cues_from_charts (charts) : nim_cues_from_slides (slides);
}

static void
end_talk (NimWindow *self)
{
  NimTalk *talk = nim_console_get_talk (self->console);
  const NimCue *cue = nim_talk_get_cues (talk)->pdata[nim_talk_get_cue (talk)];
  NimLearnPage *learn = nim_window_get_shown_page (self, self->learn_bin);
  guint index;

  /* A clicker may have sent Escape by accident, so the next F5 goes on from here. */
  if (learn != NULL)
    nim_learn_page_show_page (learn, nim_talk_get_cue (talk));
  if (shows_deck (self) &&
      g_ptr_array_find (nim_document_get_slides (nim_deck_view_get_document (self->deck_view)),
                        cue->slide, &index)) {
    nim_deck_view_select (self->deck_view, index);
    self->left_at = nim_talk_get_cue (talk) + 1 < nim_talk_get_cues (talk)->len ? cue->slide : NULL;
  }
  if (shows_deck (self) && nim_console_stays_watched (self->console))
    nim_deck_view_hide_notes (self->deck_view);
  nim_window_show_view (self, self->view);
}

static void
start_talk (NimWindow *self, gboolean from_here, gboolean windowed)
{
  g_autofree char *title = NULL;
  guint here = 0;
  g_autoptr (GPtrArray) cues = self->console == NULL ? find_cues (self, &title, &here) : NULL;
  g_autoptr (NimTalk) talk = NULL;
  gboolean omits;

  if (cues == NULL)
    return;
  if (cues->len == 0) {
    nim_toast (self->toasts, _ ("Open a game, a deck or a lesson to present it"));
    return;
  }

  /* A lesson is always taken up at its page. */
  from_here = from_here || !shows_deck (self) ||
              nim_deck_view_get_selected (self->deck_view, NULL) == self->left_at;
  here = from_here ? MIN (here, cues->len - 1) : 0;
  omits = shows_deck (self) &&
          cues->len < nim_document_get_slides (nim_deck_view_get_document (self->deck_view))->len;
  talk = nim_talk_new (g_steal_pointer (&cues), here);
  self->console = nim_console_new (talk, title);
  g_signal_connect_swapped (self->console, "left", G_CALLBACK (end_talk), self);

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_widget_set_visible (self->view, FALSE);
  gtk_box_append (self->views, GTK_WIDGET (self->console));
  nim_toasts_dismiss (self->toasts, TRUE);
  nim_console_start (self->console, windowed);
  if (omits)
    nim_toast (self->toasts, _ ("The lines that cannot be read are left out"));
}

static void
present (NimWindow *self)
{
  start_talk (self, FALSE, FALSE);
}

static void
present_from_here (NimWindow *self)
{
  start_talk (self, TRUE, FALSE);
}

static void
present_in_window (NimWindow *self)
{
  start_talk (self, FALSE, TRUE);
}

static gboolean
on_key (NimWindow *self, guint key)
{
  if (key != NIM_KEY_PRESENTATION || self->console != NULL)
    return GDK_EVENT_PROPAGATE;

  present (self);
  return GDK_EVENT_STOP;
}

void
nim_window_present_pending (NimWindow *self)
{
  if (self->present_pending)
    present (self);
  self->present_pending = FALSE;
}

void
nim_window_start_talk (NimWindow *self, gboolean once_loaded)
{
  self->present_pending = TRUE;
  if (!once_loaded)
    nim_window_present_pending (self);
}

static void
find_subject (GtkWidget *window, NimSubject *subject)
{
  NimWindow *self = NIM_WINDOW (window);
  NimDocument *document =
      self->deck_view != NULL ? nim_deck_view_get_document (self->deck_view) : NULL;
  NimSlide *slide = shows_deck (self) ? nim_deck_view_get_selected (self->deck_view, NULL) : NULL;
  NimLearnPage *learn = nim_window_get_shown_page (self, self->learn_bin);
  NimPracticePage *practice = nim_window_get_shown_page (self, self->practice_bin);

  if (document != NULL && nim_document_get_slides (document)->len > 0) {
    subject->slides = g_ptr_array_ref (nim_document_get_slides (document));
    subject->deck_name = nim_document_dup_title (document);
  }

  if (self->console != NULL) {
    NimStep *step =
        nim_board_state_get_step (NIM_BOARD_STATE (nim_console_get_talk (self->console)));

    subject->step = step->frame != NULL ? nim_step_ref (step) : NULL;
  } else if (slide != NULL && slide->position != NULL) {
    subject->position = nim_position_ref (slide->position);
    subject->title = g_strdup (slide->title);
  } else if (learn != NULL) {
    subject->step = nim_learn_page_dup_step (learn);
  } else if (practice != NULL) {
    subject->step = nim_practice_page_dup_step (practice);
  } else if (nim_window_get_shown_page (self, self->explore_bin) != NULL) {
    subject->is_chart = TRUE;
  } else if (gtk_widget_get_mapped (GTK_WIDGET (self->play_page))) {
    subject->step = nim_step_ref (nim_board_state_get_step (NIM_BOARD_STATE (get_state (self))));
    subject->position = nim_position_ref (nim_play_state_get_position (get_state (self)));
  }

  if (subject->position == NULL && subject->step != NULL)
    subject->position = nim_position_ref (subject->step->frame->position);
}

void
nim_window_init_teaching (NimWindow *self)
{
  static const NimCommand anywhere[] = {
    { "present", G_CALLBACK (present), "F5", NIM_COMMAND_FIRST },
    { "present-from-here", G_CALLBACK (present_from_here), "<Shift>F5", NIM_COMMAND_FIRST },
    { "present-in-window", G_CALLBACK (present_in_window), "<Control>F5" },
    { "deck", G_CALLBACK (show_deck), "<Alt>5" },
    { "add-to-deck", G_CALLBACK (add_to_deck) },
    { "save-game", G_CALLBACK (save_game) },
    { "open", G_CALLBACK (choose_file), "<Control>o" },
  };
  static const NimCommand on_play_page[] = {
    { "add-to-deck", NULL, "<Control>d" },
    { "save-game", NULL, "<Control>s" },
  };
  static const GActionEntry open_uri = { "open-uri", on_open_uri, "s" };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_object_unref (
      nim_widget_add_commands (GTK_WIDGET (self), "teach", anywhere, G_N_ELEMENTS (anywhere)));
  nim_widget_add_keys (GTK_WIDGET (self->play_page), "teach", on_play_page,
                       G_N_ELEMENTS (on_play_page));
  nim_widget_catch_keys (GTK_WIDGET (self), G_CALLBACK (on_key), self);
  g_action_map_add_action_entries (G_ACTION_MAP (self), &open_uri, 1, self);
  nim_paper_add_actions (GTK_WIDGET (self), self->toasts, find_subject);

  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_dropped), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));

  if (nim_deck_view_has_draft () &&
      nim_document_is_modified (nim_deck_view_get_document (ensure_deck_view (self)))) {
    show_deck (self);
    nim_toast (self->toasts, _ ("This deck was not saved last time, and has been brought back"));
  }
}
