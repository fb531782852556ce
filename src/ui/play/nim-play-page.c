/* Keeps the page's widgets and the stored game in step with its state. */

#include <glib/gi18n.h>

#include "play/nim-game-file.h"
#include "ui/nim-activity.h"
#include "ui/nim-settings.h"
#include "ui/nim-toasts.h"
#include "ui/nim-widgets.h"
#include "ui/play/nim-play-page-private.h"

static void init_activity (NimActivityInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (NimPlayPage, nim_play_page, GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (NIM_TYPE_ACTIVITY, init_activity))

static NimOpponent
get_preferred_opponent (void)
{
  return (NimOpponent) g_settings_get_enum (nim_settings_get (), "opponent");
}

/* Makes the menu agree with @game. Writing a setting wakes its service, so only a change does. */
static void
prefer_opponent_of (NimGame *game)
{
  if (nim_game_get_opponent (game) != get_preferred_opponent ())
    g_settings_set_enum (nim_settings_get (), "opponent", (int) nim_game_get_opponent (game));
}

/* The page's own overlay would put a toast over the button that makes a move in some games. */
static AdwToastOverlay *
get_window_toasts (NimPlayPage *self)
{
  return ADW_TOAST_OVERLAY (gtk_widget_get_ancestor (GTK_WIDGET (self), ADW_TYPE_TOAST_OVERLAY));
}

static void
on_bind_move (GtkListItemFactory *factory, GtkListItem *item)
{
  NimLogEntry *entry = gtk_list_item_get_item (item);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                              GTK_ALIGN_CENTER, NULL);
  g_autofree char *name = g_strjoin (". ", entry->title, entry->verdict, NULL);

  gtk_box_append (box, nim_label_new (entry->title, "move"));
  if (entry->verdict != NULL)
    gtk_box_append (box, nim_label_new (entry->verdict, entry->is_mistake ? "mistake" : "lead"));
  nim_list_item_fill (item, GTK_WIDGET (box), name);
}

static void
on_move_chosen (NimPlayPage *self)
{
  nim_game_go_to (nim_play_state_get_game (self->state),
                  gtk_single_selection_get_selected (self->selection));
}

/* Catches up with the game, and selects the position on its board. */
static void
update_move_list (NimPlayPage *self)
{
  NimGame *game = nim_play_state_get_game (self->state);
  guint selected = gtk_single_selection_get_selected (self->selection);

  if (!gtk_widget_get_visible (self->move_panel))
    return;

  g_signal_handlers_block_by_func (self->selection, on_move_chosen, self);
  nim_move_log_update (self->log, game, nim_play_state_get_review (self->state));
  if (selected != nim_game_get_played (game) ||
      selected != gtk_single_selection_get_selected (self->selection))
    nim_list_view_select (self->move_list, nim_game_get_played (game));
  g_signal_handlers_unblock_by_func (self->selection, on_move_chosen, self);
}

/* Editing and explaining need the whole width, so the list of moves makes way for them. */
static void
on_mode_changed (NimPlayPage *self)
{
  NimPlayMode mode = nim_play_state_get_mode (self->state);

  if (mode == NIM_PLAY_MODE_EDITING || mode == NIM_PLAY_MODE_EXPLAINING) {
    nim_toasts_dismiss (get_window_toasts (self), FALSE);
    self->moves_aside |= gtk_widget_get_visible (self->move_panel);
    gtk_widget_set_visible (self->move_panel, FALSE);
  } else if (self->moves_aside) {
    self->moves_aside = FALSE;
    gtk_widget_set_visible (self->move_panel, TRUE);
  }
}

static void
on_step_changed (NimPlayPage *self)
{
  guint index;
  guint length = nim_play_state_count_steps (self->state, &index);

  nim_position_entry_show (self->entry, nim_play_state_get_position (self->state));
  nim_card_set_progress (self->card, index, length > 1 ? length : 0);
  nim_play_page_update_editors (self);
  nim_play_page_update_actions (self);
}

static void
on_game_changed (NimPlayPage *self)
{
  NimGame *game = nim_play_state_get_game (self->state);
  g_autoptr (GError) error = NULL;

  /* A person who has made a move has accepted the new game. */
  if (nim_game_get_played (game) > 0 &&
      !nim_game_is_computer (game, nim_game_get_player_at (game, nim_game_get_played (game) - 1)))
    nim_toasts_dismiss (get_window_toasts (self), FALSE);
  update_move_list (self);
  nim_game_save (game, self->store, &error);
  nim_toast_problem_once (self->toasts, _ ("This game will not be there next time"), error);
}

/* Keeps the game that is being replaced, also for a later run, if it is under way. */
static void
set_aside (NimPlayPage *self, NimGame *old)
{
  if (nim_game_get_length (old) > 0 && nim_game_is_finished (old)) {
    g_clear_object (&self->replaced);
  } else if (nim_game_get_length (old) > 0) {
    g_set_object (&self->replaced, old);
    /* Saving the new game reports whatever is wrong with the disk. */
    nim_game_save (old, self->replaced_store, NULL);
    nim_toast_with_button (get_window_toasts (self), _ ("Game replaced"), _ ("Undo"),
                           "play.restore");
  }

  if (self->replaced == NULL)
    nim_store_clear (self->replaced_store);
}

void
nim_play_page_start (NimPlayPage *self, NimGame *game)
{
  g_autoptr (NimGame) old = g_object_ref (nim_play_state_get_game (self->state));

  nim_toasts_dismiss (get_window_toasts (self), FALSE);
  nim_play_state_start (self->state, game);
  set_aside (self, old);
  nim_play_page_update_actions (self);
  prefer_opponent_of (game);
  nim_board_focus_first_move (self->board);
}

void
nim_play_page_play (NimPlayPage *self, NimPosition *position)
{
  g_autoptr (NimGame) game = nim_game_new (position, get_preferred_opponent (), NIM_PLAYER_ONE);

  nim_play_page_start (self, game);
}

GActionGroup *
nim_play_page_get_actions (NimPlayPage *self)
{
  return G_ACTION_GROUP (self->actions);
}

NimPlayState *
nim_play_page_get_state (NimPlayPage *self)
{
  return self->state;
}

static void
on_opponent_changed (NimPlayPage *self)
{
  nim_game_set_opponent (nim_play_state_get_game (self->state), get_preferred_opponent ());
}

static void
load_game (NimPlayPage *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NimGame) game = nim_game_load (self->store, &error);

  if (error != NULL)
    nim_toast_problem (self->toasts, _ ("The last game could not be brought back"), error);
  if (game != NULL && !nim_game_is_over (game)) {
    prefer_opponent_of (game);
    nim_play_state_start (self->state, game);
  }
  on_opponent_changed (self);
}

static gboolean
nim_play_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (NIM_PLAY_PAGE (widget)->board));
}

static gboolean
nim_play_page_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return nim_widget_focus_past_list (widget, NIM_PLAY_PAGE (widget)->move_list, direction);
}

static void
describe (NimActivity *activity, NimSubject *subject)
{
  NimPlayState *state = NIM_PLAY_PAGE (activity)->state;

  subject->step = nim_step_ref (nim_board_state_get_step (NIM_BOARD_STATE (state)));
  subject->position = nim_position_ref (nim_play_state_get_position (state));
  subject->help_page =
      nim_play_state_get_mode (state) == NIM_PLAY_MODE_EXPLAINING ? "explanation" : "playing";
}

static NimTalk *
new_talk (NimActivity *activity, gboolean from_here, char **title)
{
  g_autoptr (GPtrArray) slides = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (slides,
                   nim_slide_new (nim_play_state_get_position (NIM_PLAY_PAGE (activity)->state)));
  return nim_talk_new (nim_cues_from_slides (slides), 0);
}

static GtkWidget *
get_header (NimActivity *activity)
{
  return NIM_PLAY_PAGE (activity)->header;
}

static void
init_activity (NimActivityInterface *iface)
{
  iface->get_header = get_header;
  iface->describe = describe;
  iface->new_talk = new_talk;
}

static void
nim_play_page_dispose (GObject *object)
{
  NimPlayPage *self = NIM_PLAY_PAGE (object);

  g_clear_handle_id (&self->autoplay_timer, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->state, self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "play", NULL);
  g_clear_object (&self->replaced);
  g_clear_pointer (&self->replaced_store, nim_store_free);
  g_clear_pointer (&self->store, nim_store_free);
  g_clear_pointer (&self->editors, g_ptr_array_unref);

  G_OBJECT_CLASS (nim_play_page_parent_class)->dispose (object);
}

static void
nim_play_page_class_init (NimPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_play_page_dispose;
  widget_class->focus = nim_play_page_focus;
  widget_class->grab_focus = nim_play_page_grab_focus;

  g_type_ensure (NIM_TYPE_BOARD);
  g_type_ensure (NIM_TYPE_CARD);
  g_type_ensure (NIM_TYPE_MOVE_LOG);
  g_type_ensure (NIM_TYPE_PLAY_STATE);
  g_type_ensure (NIM_TYPE_POSITION_ENTRY);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/play/nim-play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, header);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, toasts);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, entry);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, state);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, board);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, move_panel);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, move_list);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, selection);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, log);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, card);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, buttons);
  gtk_widget_class_bind_template_callback (widget_class, on_mode_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_bind_move);
  gtk_widget_class_bind_template_callback (widget_class, on_move_chosen);
  gtk_widget_class_bind_template_callback (widget_class, update_move_list);
  gtk_widget_class_bind_template_callback (widget_class, nim_play_page_play);
  gtk_widget_class_bind_template_callback (widget_class, nim_play_page_grab_focus);
}

static void
nim_play_page_init (NimPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->editors = g_ptr_array_new ();
  self->store = nim_store_new_for_user (NIM_GAME_FILE_NAME, NIM_GAME_FILE_VERSION);
  self->replaced_store =
      nim_store_new_for_user (NIM_REPLACED_GAME_FILE_NAME, NIM_GAME_FILE_VERSION);
  self->replaced = nim_game_load (self->replaced_store, NULL);
  load_game (self);
  nim_play_page_init_actions (self);

  g_signal_connect_swapped (self->state, "notify::step", G_CALLBACK (on_step_changed), self);
  g_signal_connect_swapped (self->state, "game-changed", G_CALLBACK (on_game_changed), self);
  g_signal_connect_object (nim_settings_get (), "changed::opponent",
                           G_CALLBACK (on_opponent_changed), self, G_CONNECT_SWAPPED);
  g_settings_bind (nim_settings_get (), "show-table", self->state, "show-table",
                   G_SETTINGS_BIND_GET);
  on_step_changed (self);
}
