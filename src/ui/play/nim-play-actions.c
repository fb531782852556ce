/* The "play" actions, their keys, and which of them the card offers in each mode. */

#include <glib/gi18n.h>

#include "ui/nim-settings.h"
#include "ui/nim-widgets.h"
#include "ui/play/nim-new-game-dialog.h"
#include "ui/play/nim-play-page-private.h"

/* Autoplay leaves a step on show for long enough to read it. */
#define AUTOPLAY_BASE_MS 1200
#define AUTOPLAY_MS_A_CHARACTER 35

static NimGame *
get_game (NimPlayPage *self)
{
  return nim_play_state_get_game (self->state);
}

static gboolean
is_in (NimPlayPage *self, NimPlayMode mode)
{
  return nim_play_state_get_mode (self->state) == mode;
}

static void
restart (NimPlayPage *self, NimPlayer starter)
{
  g_autoptr (NimGame) game = nim_game_new (nim_game_get_position_at (get_game (self), 0),
                                           nim_game_get_opponent (get_game (self)), starter);

  nim_play_page_start (self, game);
}

static void
new_game (NimPlayPage *self)
{
  GtkWindow *dialog =
      nim_new_game_dialog_new (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));

  g_signal_connect_object (dialog, "start", G_CALLBACK (nim_play_page_start), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

static void
play_again (NimPlayPage *self)
{
  restart (self, nim_game_get_player_at (get_game (self), 0));
}

static void
restore (NimPlayPage *self)
{
  g_autoptr (NimGame) game = g_steal_pointer (&self->replaced);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.page", "s", "play");
  nim_play_page_start (self, game);
}

static void
undo (NimPlayPage *self)
{
  if (nim_play_state_can_undo (self->state))
    nim_play_state_undo (self->state);
  else
    restore (self);
}

static void
redo (NimPlayPage *self)
{
  nim_game_redo (get_game (self));
}

static void
show_mistake (NimPlayPage *self)
{
  nim_game_go_to (get_game (self), nim_play_state_find_regret (self->state));
}

static void
play_on (NimPlayPage *self)
{
  nim_game_truncate (get_game (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
retry (NimPlayPage *self)
{
  nim_play_state_retry (self->state);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
type_position (NimPlayPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  gtk_editable_select_region (GTK_EDITABLE (self->entry), 0, -1);
}

static void
hint (NimPlayPage *self)
{
  nim_play_state_hint (self->state);
}

static gboolean
shows_winning (NimPlayPage *self)
{
  gboolean shown;

  g_object_get (self->state, "show-winning", &shown, NULL);
  return shown && !is_in (self, NIM_PLAY_MODE_EXPLAINING);
}

static void
toggle_winning_moves (NimPlayPage *self)
{
  g_object_set (self->state, "show-winning", !shows_winning (self), NULL);
}

static void
stop_autoplay (NimPlayPage *self)
{
  g_clear_handle_id (&self->autoplay_timer, g_source_remove);
  nim_action_set_state (self->actions, "autoplay", FALSE);
}

static void
toggle_explanation (NimPlayPage *self)
{
  nim_play_state_set_explaining (self->state, !is_in (self, NIM_PLAY_MODE_EXPLAINING));
}

/* A clicker has only Next and Back, so the first press of Next opens the explanation. */
static void
step (NimPlayPage *self, int direction)
{
  stop_autoplay (self);
  nim_board_cancel_choice (self->board);
  if (direction > 0 && !is_in (self, NIM_PLAY_MODE_EXPLAINING))
    toggle_explanation (self);
  else
    nim_play_state_step (self->state, direction);
}

static gboolean
on_key (NimPlayPage *self, guint key, guint code, GdkModifierType state)
{
  int direction;

  if (!is_in (self, NIM_PLAY_MODE_EXPLAINING) ||
      !nim_board_yields_key (self->board, key, state, &direction))
    return GDK_EVENT_PROPAGATE;

  if (direction != 0)
    g_action_group_activate_action (G_ACTION_GROUP (self->actions),
                                    direction > 0 ? "next-step" : "previous-step", NULL);
  return GDK_EVENT_STOP;
}

static void wait_for_reader (NimPlayPage *self);

static void
on_step_read (gpointer data)
{
  NimPlayPage *self = data;

  self->autoplay_timer = 0;
  if (nim_play_state_can_step (self->state, 1))
    nim_play_state_step (self->state, 1);
  wait_for_reader (self);
}

static void
wait_for_reader (NimPlayPage *self)
{
  const char *text = nim_board_state_get_step (NIM_BOARD_STATE (self->state))->text;

  if (nim_play_state_can_step (self->state, 1))
    self->autoplay_timer = g_timeout_add_once (
        AUTOPLAY_BASE_MS + AUTOPLAY_MS_A_CHARACTER * (guint) g_utf8_strlen (text, -1), on_step_read,
        self);
  else
    stop_autoplay (self);
}

static void
toggle_autoplay (NimPlayPage *self)
{
  if (self->autoplay_timer != 0) {
    stop_autoplay (self);
    return;
  }

  nim_action_set_state (self->actions, "autoplay", TRUE);
  if (nim_play_state_can_step (self->state, 1)) {
    on_step_read (self);
  } else {
    nim_play_state_set_explaining (self->state, TRUE);
    wait_for_reader (self);
  }
}

static void
toggle_misere (NimPlayPage *self)
{
  const NimPosition *draft = nim_play_state_get_position (self->state);
  g_autoptr (NimPosition) other = nim_position_new_with_misere (draft, !draft->misere);

  nim_play_state_edit (self->state, other);
}

/* Leaves the explanation or the editor. */
static void
leave (NimPlayPage *self)
{
  if (is_in (self, NIM_PLAY_MODE_EDITING))
    nim_play_page_toggle_editing (self);
  else
    toggle_explanation (self);
}

static const NimCommand commands[] = {
  { "new-game", G_CALLBACK (new_game), "<Control>n" },
  { "again", G_CALLBACK (play_again) },
  { "computer-begins", G_CALLBACK (restart), .argument = NIM_PLAYER_TWO },
  { "restore", G_CALLBACK (restore) },
  { "undo", G_CALLBACK (undo), "<Control>z" },
  { "redo", G_CALLBACK (redo), "<Control><Shift>z|<Control>y" },
  { "show-mistake", G_CALLBACK (show_mistake) },
  { "retry", G_CALLBACK (retry) },
  { "play-on", G_CALLBACK (play_on) },
  { "type-position", G_CALLBACK (type_position), "<Control>l" },
  { "hint", G_CALLBACK (hint), "h" },
  { "winning-moves", G_CALLBACK (toggle_winning_moves), "w", NIM_COMMAND_TOGGLE },
  { "explain", G_CALLBACK (toggle_explanation), "e" },
  { "next-step", G_CALLBACK (step), "Page_Down|KP_Page_Down", NIM_COMMAND_FIRST, 1 },
  { "previous-step", G_CALLBACK (step), "Page_Up|KP_Page_Up", NIM_COMMAND_FIRST, -1 },
  { "autoplay", G_CALLBACK (toggle_autoplay), "a", NIM_COMMAND_TOGGLE },
  { "edit", G_CALLBACK (nim_play_page_toggle_editing), "<Control>e", NIM_COMMAND_TOGGLE },
  { "add-row", G_CALLBACK (nim_play_page_add_row) },
  { "misere", G_CALLBACK (toggle_misere), NULL, NIM_COMMAND_TOGGLE },
  { "leave", G_CALLBACK (leave), "Escape" },
  { "show-table", NULL, "t" },
  { "show-moves", NULL, "m" },
};

#define IN(mode) (1U << NIM_PLAY_MODE_##mode)
/* Stands for IN (OVER) when a mistake has lost the game. */
#define IN_DEFEAT (1U << 16)

typedef enum {
  PLAIN,
  MAIN,
  TOGGLE,
  CHECK,
} Kind;

/* The card's buttons, in their order. */
static const struct {
  const char *action;
  Kind kind;
  guint modes;
  const char *label;
  const char *icon; /* It stands for the label. */
} buttons[] = {
  { "play.hint", PLAIN, IN (PLAYING), N_ ("Hint") },
  { "play.winning-moves", TOGGLE, IN (PLAYING) | IN (LOOKING_BACK), N_ ("Winning Moves") },
  { "play.explain", PLAIN, IN (PLAYING) | IN (LOOKING_BACK) | IN (LOST_START), N_ ("Explain") },
  { "play.computer-begins", MAIN, IN (LOST_START), N_ ("Let the Computer Begin") },
  { "play.play-on", MAIN, IN (LOOKING_BACK), N_ ("Retry from Here") },
  { "play.again", PLAIN, IN (OVER) | IN_DEFEAT, N_ ("Play Again") },
  { "play.show-mistake", PLAIN, IN_DEFEAT, N_ ("Show That Move") },
  { "play.retry", MAIN, IN_DEFEAT, N_ ("Retry from There") },
  { "play.new-game", MAIN, IN (OVER), N_ ("New Game") },
  { "play.autoplay", TOGGLE, IN (EXPLAINING), N_ ("Play the Steps"),
    "media-playback-start-symbolic" },
  { "play.previous-step", PLAIN, IN (EXPLAINING), N_ ("Back") },
  { "play.next-step", MAIN, IN (EXPLAINING), N_ ("Next") },
  { "play.leave", PLAIN, IN (EXPLAINING), N_ ("Close the Explanation"), "window-close-symbolic" },
  { "play.misere", CHECK, IN (EDITING), N_ ("Last match loses") },
  { "play.add-row", PLAIN, IN (EDITING), N_ ("Add Row") },
  { "play.edit", MAIN, IN (EDITING), N_ ("Done") },
};

static void
add_buttons (NimPlayPage *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++) {
    GType type = buttons[i].kind == CHECK    ? GTK_TYPE_CHECK_BUTTON
                 : buttons[i].kind == TOGGLE ? GTK_TYPE_TOGGLE_BUTTON
                                             : GTK_TYPE_BUTTON;
    GtkWidget *button = g_object_new (type, "action-name", buttons[i].action, NULL);

    if (buttons[i].icon != NULL)
      g_object_set (button, "icon-name", buttons[i].icon, "tooltip-text", _ (buttons[i].label),
                    "has-frame", FALSE, NULL);
    else
      g_object_set (button, "label", _ (buttons[i].label), NULL);
    nim_widget_set_css_class (button, "suggested-action", buttons[i].kind == MAIN);
    gtk_box_append (GTK_BOX (self->buttons), button);
  }
}

void
nim_play_page_init_actions (NimPlayPage *self)
{
  g_autoptr (GAction) table = g_settings_create_action (nim_settings_get (), "show-table");
  g_autoptr (GAction) opponent = g_settings_create_action (nim_settings_get (), "opponent");
  g_autoptr (GPropertyAction) moves =
      g_property_action_new ("show-moves", self->move_panel, "visible");

  add_buttons (self);
  nim_widget_catch_keys (GTK_WIDGET (self), G_CALLBACK (on_key), self);
  self->actions =
      nim_widget_add_commands (GTK_WIDGET (self), "play", commands, G_N_ELEMENTS (commands));
  g_action_map_add_action (G_ACTION_MAP (self->actions), table);
  g_action_map_add_action (G_ACTION_MAP (self->actions), opponent);
  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (moves));
}

static void
offer_buttons (NimPlayPage *self, gboolean has_regret)
{
  guint mode = 1U << nim_play_state_get_mode (self->state);
  GtkWidget *button = gtk_widget_get_first_child (self->buttons);

  if (mode == IN (OVER) && has_regret)
    mode = IN_DEFEAT;
  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++, button = gtk_widget_get_next_sibling (button))
    gtk_widget_set_visible (button, (buttons[i].modes & mode) != 0);
}

void
nim_play_page_update_actions (NimPlayPage *self)
{
  NimPlayState *state = self->state;
  gboolean editing = is_in (self, NIM_PLAY_MODE_EDITING);
  gboolean explaining = is_in (self, NIM_PLAY_MODE_EXPLAINING);
  gboolean in_game = !editing && !nim_game_is_over (get_game (self));
  gboolean has_regret = nim_play_state_find_regret (state) != NIM_NO_MOVE;
  gboolean can_restore =
      !editing && self->replaced != NULL && nim_game_get_length (get_game (self)) == 0;
  const NimActionState enabled[] = {
    { "undo", nim_play_state_can_undo (state) || can_restore },
    { "restore", self->replaced != NULL },
    { "redo", !editing && nim_game_can_redo (get_game (self)) },
    { "show-mistake", has_regret },
    { "retry", has_regret },
    { "hint", nim_play_state_can_hint (state) },
    { "winning-moves", in_game },
    { "explain", in_game },
    { "next-step", explaining ? nim_play_state_can_step (state, 1) : in_game },
    { "previous-step", nim_play_state_can_step (state, -1) },
    { "autoplay", explaining },
    { "add-row", editing },
    { "misere", editing },
    { "leave", editing || explaining },
    { NULL },
  };
  GtkWidget *focus = gtk_widget_get_focus_child (self->buttons);

  if (!explaining)
    stop_autoplay (self);
  nim_actions_enable (self->actions, enabled);
  nim_action_set_state (self->actions, "winning-moves", shows_winning (self));
  nim_action_set_state (self->actions, "edit", editing);
  nim_action_set_state (self->actions, "misere", nim_play_state_get_position (state)->misere);
  offer_buttons (self, has_regret);
  if (focus != NULL && !(gtk_widget_get_visible (focus) && gtk_widget_get_sensitive (focus)))
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
}
