/* Keeps the page's widgets in step with its state. */

#include "ui/graph/nim-graph-view.h"
#include "ui/nim-activity.h"
#include "ui/nim-adaptive.h"
#include "ui/nim-settings.h"
#include "ui/nim-toasts.h"
#include "ui/nim-widgets.h"
#include "ui/play/games/nim-games-view.h"
#include "ui/play/nim-game-heading.h"
#include "ui/play/nim-move-list.h"
#include "ui/play/nim-play-page-private.h"

static void init_activity (NimActivityInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (NimPlayPage, nim_play_page, GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (NIM_TYPE_ACTIVITY, init_activity))

AdwToastOverlay *
nim_play_page_get_toasts (NimPlayPage *self)
{
  return ADW_TOAST_OVERLAY (gtk_widget_get_ancestor (GTK_WIDGET (self), ADW_TYPE_TOAST_OVERLAY));
}

static void
place_moves (NimPlayPage *self, gboolean below)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->board_and_moves),
                                  below ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
}

static void
make_way_for_board (gpointer data)
{
  NimPlayPage *self = data;
  GtkAdjustment *across = gtk_scrolled_window_get_hadjustment (self->scroller);

  self->layout_idle = 0;
  if (gtk_adjustment_get_upper (across) > gtk_adjustment_get_page_size (across) + 1)
    place_moves (self, TRUE);
}

/* A board that would be cut off beside the list of moves gets the whole width. This is called in
 * the middle of a layout, so it leaves the change until that is over. */
static void
on_board_resized (NimPlayPage *self)
{
  if (gtk_widget_get_visible (self->move_list) && self->layout_idle == 0)
    self->layout_idle = g_idle_add_once (make_way_for_board, self);
}

/* Editing and explaining need all the room, so the list of moves makes way for them. */
static void
update_move_list (NimPlayPage *self)
{
  gboolean shown = self->wants_moves && !nim_play_page_is_in (self, NIM_PLAY_MODE_EDITING) &&
                   !nim_play_page_is_in (self, NIM_PLAY_MODE_EXPLAINING);

  if (!shown && nim_play_page_has_focus_in (self->move_list))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  if (!shown)
    place_moves (self, nim_adaptive_is_narrow (self));
  gtk_widget_set_visible (self->move_list, shown);
}

void
nim_play_page_toggle_moves (NimPlayPage *self)
{
  self->wants_moves = !self->wants_moves;
  update_move_list (self);
  nim_play_page_update_actions (self);
}

static void
adapt (gpointer self, gboolean narrow)
{
  place_moves (self, narrow);
  nim_play_page_update_ending (self);
}

static void
update_graph (NimPlayPage *self)
{
  gboolean shown = nim_board_state_get_step (NIM_BOARD_STATE (self->state))->frame->diagram != NULL;
  gboolean had_focus =
      nim_play_page_has_focus_in (self->scroller) || nim_play_page_has_focus_in (self->graph);

  if (shown == gtk_widget_get_visible (self->graph))
    return;

  if (had_focus)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  nim_action_set_state (self->actions, "show-graph", shown);
  gtk_widget_set_visible (self->graph, shown);
  gtk_widget_set_visible (GTK_WIDGET (self->scroller), !shown);
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* Hints and explanations get all their room at once, so that the board slides aside only once. */
static void
update_card (NimPlayPage *self)
{
  guint index;
  guint length = nim_play_state_count_steps (self->state, &index);
  gboolean brief = !nim_play_state_is_hinting (self->state) &&
                   !nim_play_page_is_in (self, NIM_PLAY_MODE_EXPLAINING) &&
                   !nim_play_page_is_in (self, NIM_PLAY_MODE_LOOKING_BACK);

  nim_card_set_progress (self->card, index, length > 1 ? length : 0);
  if (brief != self->card_is_brief)
    nim_card_set_brief (self->card, brief);
  self->card_is_brief = brief;
}

static void
on_step_changed (NimPlayPage *self)
{
  nim_position_entry_show (self->entry, nim_play_state_get_position (self->state));
  update_card (self);
  nim_play_page_update_editors (self);
  nim_play_page_update_actions (self);
  nim_play_page_update_ending (self);
  update_graph (self);
  update_move_list (self);
}

/* A person who has made a move has accepted the new game. */
static void
on_game_changed (NimPlayPage *self)
{
  NimGame *game = nim_play_state_get_game (self->state);
  guint played = nim_game_get_played (game);

  if (played > 0 && !nim_game_is_computer (game, nim_game_get_player_at (game, played - 1)))
    nim_toasts_dismiss (nim_play_page_get_toasts (self), FALSE);
}

void
nim_play_page_show_games (NimPlayPage *self, gboolean shown)
{
  if (shown != gtk_widget_get_visible (self->game_view))
    return;

  if (self->games == NULL) {
    self->games = GTK_WIDGET (nim_games_view_new (nim_play_state_get_record (self->state)));
    gtk_widget_set_vexpand (self->games, TRUE);
    gtk_box_append (GTK_BOX (self), self->games);
    g_signal_connect_swapped (self->games, "game-chosen", G_CALLBACK (nim_play_page_start), self);
  }

  /* GTK 4.8 moves the focus on, a frame later, whenever the widget that had it is hidden. */
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  gtk_widget_set_visible (self->typing, FALSE);
  gtk_widget_set_visible (self->games, shown);
  gtk_widget_set_visible (self->game_view, !shown);
  nim_play_page_update_actions (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
nim_play_page_start_typing (NimPlayPage *self)
{
  nim_play_page_show_games (self, FALSE);
  gtk_widget_set_visible (self->typing, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  gtk_editable_select_region (GTK_EDITABLE (self->entry), 0, -1);
}

static void
stop_typing (NimPlayPage *self)
{
  gboolean had_focus = nim_play_page_has_focus_in (self->typing);

  gtk_widget_set_can_focus (self->typing, FALSE);
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_set_visible (self->typing, FALSE);
  gtk_widget_set_can_focus (self->typing, TRUE);
}

/* The entry goes when the person turns to anything else in the page. */
static void
on_felt_focused (NimPlayPage *self)
{
  gtk_widget_set_visible (self->typing, FALSE);
}

static void
leave_menu_button (gpointer data)
{
  g_autoptr (GtkWidget) page = data;
  GtkRoot *root = gtk_widget_get_root (page);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_MENU_BUTTON) != NULL)
    gtk_widget_grab_focus (page);
}

/* The keys go back to the game, unless the item that was chosen has sent them elsewhere. */
static void
on_menu_closed (NimPlayPage *self)
{
  g_idle_add_once (leave_menu_button, g_object_ref (self));
}

void
nim_play_page_start_round (NimPlayPage *self, NimRound *round)
{
  g_autoptr (NimRound) old = nim_round_ref (nim_play_state_get_round (self->state));

  nim_toasts_dismiss (nim_play_page_get_toasts (self), FALSE);
  nim_play_state_start (self->state, round);
  nim_card_set_brief (self->card, TRUE);
  nim_play_page_set_aside (self, old);
  g_clear_pointer (&self->unedited, nim_round_unref);
  nim_play_page_remember_opponent (self);
  nim_play_page_show_games (self, FALSE);
  stop_typing (self);
  nim_play_page_update_actions (self);
  nim_board_focus_first_move (self->board);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
nim_play_page_start (NimPlayPage *self, NimGame *game)
{
  g_autoptr (NimRound) round = nim_round_new (game);

  nim_play_page_start_round (self, round);
}

void
nim_play_page_play (NimPlayPage *self, NimPosition *position)
{
  g_autoptr (NimGame) game = nim_game_new (position, nim_settings_get_opponent (), NIM_PLAYER_ONE);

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

static gboolean
nim_play_page_grab_focus (GtkWidget *widget)
{
  NimPlayPage *self = NIM_PLAY_PAGE (widget);

  if (!gtk_widget_get_visible (self->game_view))
    return gtk_widget_grab_focus (self->games);
  if (gtk_widget_get_visible (self->typing) && gtk_widget_get_can_focus (self->typing))
    return gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  if (self->ending != NULL && nim_play_page_is_in (self, NIM_PLAY_MODE_OVER))
    return gtk_widget_grab_focus (GTK_WIDGET (self->ending));
  return gtk_widget_grab_focus (gtk_widget_get_visible (self->graph) ? self->graph
                                                                     : GTK_WIDGET (self->board));
}

/* On the graph, the person may be looking ahead of the game. */
static NimPosition *
get_shown_position (NimPlayPage *self)
{
  return gtk_widget_get_visible (self->graph)
             ? nim_board_state_get_step (NIM_BOARD_STATE (self->state))->frame->position
             : nim_play_state_get_position (self->state);
}

static void
describe (NimActivity *activity, NimSubject *subject)
{
  NimPlayPage *self = NIM_PLAY_PAGE (activity);

  subject->step = nim_step_ref (nim_board_state_get_step (NIM_BOARD_STATE (self->state)));
  subject->position = nim_position_ref (get_shown_position (self));
  if (gtk_widget_get_visible (self->graph)) {
    g_autofree char *notation = nim_position_to_string (subject->position);

    subject->slide = nim_slide_new_of_kind (NIM_SLIDE_GRAPH, notation, NULL);
  }
  subject->help_page = gtk_widget_get_visible (self->graph)                   ? "graph"
                       : nim_play_page_is_in (self, NIM_PLAY_MODE_EXPLAINING) ? "explanation"
                                                                              : "playing";
}

static NimTalk *
new_talk (NimActivity *activity, gboolean from_here, char **title)
{
  NimPlayPage *self = NIM_PLAY_PAGE (activity);
  g_autoptr (GPtrArray) slides = g_ptr_array_new_with_free_func (g_object_unref);
  GPtrArray *cues;

  g_ptr_array_add (slides, nim_slide_new (get_shown_position (self)));
  cues = nim_cues_from_slides (slides);
  ((NimCue *) cues->pdata[0])->on_graph = gtk_widget_get_visible (self->graph);
  return nim_talk_new (cues, 0);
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

/* What goes wrong with the stored files is told in the window's toasts, so they wait for one. */
static void
nim_play_page_root (GtkWidget *widget)
{
  NimPlayPage *self = NIM_PLAY_PAGE (widget);

  GTK_WIDGET_CLASS (nim_play_page_parent_class)->root (widget);
  if (self->store == NULL)
    nim_play_page_init_storage (self);
}

static void
nim_play_page_dispose (GObject *object)
{
  NimPlayPage *self = NIM_PLAY_PAGE (object);

  g_clear_handle_id (&self->autoplay_timer, g_source_remove);
  g_clear_handle_id (&self->layout_idle, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->state, self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "play", NULL);
  nim_play_page_clear_storage (self);
  g_clear_pointer (&self->unedited, nim_round_unref);
  g_clear_pointer (&self->editors, g_ptr_array_unref);

  G_OBJECT_CLASS (nim_play_page_parent_class)->dispose (object);
}

static void
nim_play_page_class_init (NimPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_play_page_dispose;
  widget_class->root = nim_play_page_root;
  widget_class->focus = nim_widget_focus_children;
  widget_class->grab_focus = nim_play_page_grab_focus;

  g_type_ensure (NIM_TYPE_BOARD);
  g_type_ensure (NIM_TYPE_CARD);
  g_type_ensure (NIM_TYPE_GAME_HEADING);
  g_type_ensure (NIM_TYPE_GRAPH_VIEW);
  g_type_ensure (NIM_TYPE_LEAD_STRIP);
  g_type_ensure (NIM_TYPE_MOVE_LIST);
  g_type_ensure (NIM_TYPE_PLAY_STATE);
  g_type_ensure (NIM_TYPE_POSITION_ENTRY);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/play/nim-play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, state);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, header);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, game_view);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, board_and_moves);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, board_and_ending);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, board);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, graph);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, beside_board);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, move_list);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, typing);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, entry);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, card);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, buttons);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, review_bar);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, strip);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, review_buttons);
  gtk_widget_class_bind_template_child (widget_class, NimPlayPage, play_again);
  gtk_widget_class_bind_template_callback (widget_class, nim_play_page_play);
  gtk_widget_class_bind_template_callback (widget_class, on_menu_closed);
  gtk_widget_class_bind_template_callback (widget_class, stop_typing);
  gtk_widget_class_bind_template_callback (widget_class, nim_play_page_place_ending);
  gtk_widget_class_bind_template_callback (widget_class, on_felt_focused);
}

static void
nim_play_page_init (NimPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->editors = g_ptr_array_new ();
  nim_board_set_rule_is_known (self->board, TRUE);
  nim_play_page_init_actions (self);
  nim_adaptive_watch (self, adapt);
  nim_adaptive_set (self->review_bar, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  nim_adaptive_set (self->review_buttons, "homogeneous", TRUE, NULL);

  g_signal_connect_swapped (self->state, "notify::step", G_CALLBACK (on_step_changed), self);
  g_signal_connect_swapped (self->state, "game-changed", G_CALLBACK (on_game_changed), self);
  g_signal_connect_object (gtk_scrolled_window_get_hadjustment (self->scroller), "changed",
                           G_CALLBACK (on_board_resized), self, G_CONNECT_SWAPPED);
  on_step_changed (self);
}
