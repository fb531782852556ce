/* The "play" actions, their keys, and when each can be used. */

#include <glib/gi18n.h>

#include "ui/nim-settings.h"
#include "ui/nim-toasts.h"
#include "ui/nim-widgets.h"
#include "ui/play/nim-play-page-private.h"

/* Autoplay leaves a step on show for long enough to read it. */
#define AUTOPLAY_BASE_MS 1200
#define AUTOPLAY_MS_A_CHARACTER 35

static NimGame *
get_game (NimPlayPage *self)
{
  return nim_play_state_get_game (self->state);
}

static NimRound *
get_round (NimPlayPage *self)
{
  return nim_play_state_get_round (self->state);
}

/* Takes @round. */
static void
start (NimPlayPage *self, NimRound *round)
{
  nim_play_page_start_round (self, round);
  nim_round_unref (round);
}

static void
on_challenge (GSimpleAction *action, GVariant *id, gpointer self)
{
  const NimChallenge *challenge = nim_challenges_find (g_variant_get_string (id, NULL));

  if (challenge != NULL)
    start (self,
           nim_round_new_challenge (challenge, nim_game_get_position_at (get_game (self), 0)));
}

static void
on_preset (GSimpleAction *action, GVariant *id, gpointer self)
{
  const NimPreset *preset = nim_presets_find (g_variant_get_string (id, NULL));

  if (preset != NULL)
    start (self, nim_round_new_preset (preset, nim_settings_get_opponent ()));
}

static void
on_opponent (GSimpleAction *action, GVariant *name, gpointer data)
{
  NimPlayPage *self = data;
  gboolean was_challenge = get_round (self)->challenge != NULL;
  NimOpponent opponent;

  if (!nim_opponent_parse (g_variant_get_string (name, NULL), &opponent))
    return;

  nim_play_state_set_opponent (self->state, opponent);
  nim_play_page_remember_opponent (self);
  if (was_challenge && get_round (self)->challenge == NULL)
    nim_toast (nim_play_page_get_toasts (self),
               _ ("Against another opponent, this game earns no flame"));
}

static void
choose_starter (NimPlayPage *self, NimPlayer starter)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  nim_round_set_starter (get_round (self), starter);
}

static void
play_again (NimPlayPage *self)
{
  start (self, nim_round_new_again (get_round (self)));
}

static void
go_on (NimPlayPage *self)
{
  g_autoptr (NimEnding) ending = nim_play_state_dup_ending (self->state);

  if (nim_round_is_decided (get_round (self)))
    start (self, nim_ending_new_next_round (ending, get_round (self)));
  else
    nim_play_page_show_games (self, TRUE);
}

static void
restore (NimPlayPage *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.page", "s", "play");
  start (self, nim_round_ref (self->replaced));
}

static void
undo (NimPlayPage *self)
{
  if (nim_play_state_can_undo (self->state))
    nim_play_state_undo (self->state);
  else if (self->unedited != NULL)
    start (self, nim_round_ref (self->unedited));
  else
    restore (self);
}

static void
redo (NimPlayPage *self)
{
  nim_game_redo (get_game (self));
}

static void
open_review (NimPlayPage *self)
{
  nim_play_state_open_review (self->state);
  gtk_widget_grab_focus (GTK_WIDGET (self->strip));
}

static void
play_on (NimPlayPage *self)
{
  nim_play_state_play_on (self->state);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
retry (NimPlayPage *self)
{
  nim_play_state_retry (self->state);
  gtk_widget_grab_focus (GTK_WIDGET (self));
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
  return shown && !nim_play_page_is_in (self, NIM_PLAY_MODE_EXPLAINING);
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
  nim_play_state_set_explaining (self->state,
                                 !nim_play_page_is_in (self, NIM_PLAY_MODE_EXPLAINING));
}

/* A clicker has only Next and Back, so the first press of Next opens the explanation. */
static void
step (NimPlayPage *self, int direction)
{
  stop_autoplay (self);
  nim_board_cancel_choice (self->board);
  if (direction > 0 && !nim_play_page_is_in (self, NIM_PLAY_MODE_EXPLAINING))
    toggle_explanation (self);
  else
    nim_play_state_step (self->state, direction);
}

static gboolean
on_key (NimPlayPage *self, guint key, guint code, GdkModifierType state)
{
  int direction;

  if (!nim_play_page_is_in (self, NIM_PLAY_MODE_EXPLAINING) ||
      !gtk_widget_get_visible (self->game_view) ||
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

/* Closes whatever stands between the person and their game. */
static void
leave (NimPlayPage *self)
{
  if (!gtk_widget_get_visible (self->game_view)) {
    nim_play_page_show_games (self, FALSE);
  } else if (nim_play_page_is_in (self, NIM_PLAY_MODE_EDITING)) {
    nim_play_page_cancel_editing (self);
  } else if (nim_play_page_is_in (self, NIM_PLAY_MODE_EXPLAINING)) {
    toggle_explanation (self);
  } else {
    nim_game_go_to (get_game (self), nim_game_get_length (get_game (self)));
    gtk_widget_grab_focus (GTK_WIDGET (self));
  }
}

static gboolean
shows_table (NimPlayPage *self)
{
  gboolean shown;

  g_object_get (self->state, "show-table", &shown, NULL);
  return shown;
}

static void
toggle_table (NimPlayPage *self)
{
  g_object_set (self->state, "show-table", !shows_table (self), NULL);
}

/* While a hint stands in its place, this brings the graph back. */
static void
toggle_graph (NimPlayPage *self)
{
  g_object_set (self->state, "show-graph", !gtk_widget_get_visible (self->graph), NULL);
}

static const NimCommand commands[] = {
  { "new-game", G_CALLBACK (nim_play_page_show_games), "<Control>n", .argument = TRUE },
  { "again", G_CALLBACK (play_again) },
  { "go-on", G_CALLBACK (go_on) },
  { "begin", G_CALLBACK (choose_starter), .argument = NIM_PLAYER_ONE },
  { "computer-begins", G_CALLBACK (choose_starter), "c", .argument = NIM_PLAYER_TWO },
  { "restore", G_CALLBACK (restore) },
  { "undo", G_CALLBACK (undo), "<Control>z" },
  { "redo", G_CALLBACK (redo), "<Control><Shift>z|<Control>y" },
  { "show-mistake", G_CALLBACK (open_review), "r" },
  { "retry", G_CALLBACK (retry) },
  { "play-on", G_CALLBACK (play_on) },
  { "type-position", G_CALLBACK (nim_play_page_start_typing), "<Control>l" },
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
  { "show-table", G_CALLBACK (toggle_table), "t", NIM_COMMAND_TOGGLE },
  { "show-graph", G_CALLBACK (toggle_graph), "g", NIM_COMMAND_TOGGLE },
  { "show-moves", G_CALLBACK (nim_play_page_toggle_moves), "m", NIM_COMMAND_TOGGLE },
};

void
nim_play_page_init_actions (NimPlayPage *self)
{
  static const GActionEntry choices[] = {
    { "challenge", on_challenge, "s" },
    { "preset", on_preset, "s" },
    { "opponent", NULL, "s", "'none'", on_opponent },
  };

  nim_play_page_add_buttons (self);
  nim_widget_catch_keys (GTK_WIDGET (self), G_CALLBACK (on_key), self);
  self->actions =
      nim_widget_add_commands (GTK_WIDGET (self), "play", commands, G_N_ELEMENTS (commands));
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), choices, G_N_ELEMENTS (choices),
                                   self);
}

/* While the games are on show, no key acts on the board behind them. */
static void
enable_actions (NimPlayPage *self)
{
  NimPlayState *state = self->state;
  gboolean shows_game = gtk_widget_get_visible (self->game_view);
  gboolean editing = shows_game && nim_play_page_is_in (self, NIM_PLAY_MODE_EDITING);
  gboolean explaining = shows_game && nim_play_page_is_in (self, NIM_PLAY_MODE_EXPLAINING);
  gboolean playing = shows_game && !editing;
  gboolean in_game = playing && !nim_game_is_over (get_game (self));
  gboolean can_go_back = playing && (self->replaced != NULL || self->unedited != NULL) &&
                         nim_game_get_length (get_game (self)) == 0;
  const NimActionState enabled[] = {
    { "go-on", nim_play_page_is_in (self, NIM_PLAY_MODE_OVER) },
    { "begin", nim_play_page_is_in (self, NIM_PLAY_MODE_CHOOSING) },
    { "computer-begins", shows_game && nim_play_state_can_pass_start (state) },
    { "undo", (shows_game && nim_play_state_can_undo (state)) || can_go_back },
    { "restore", self->replaced != NULL },
    { "redo", playing && nim_game_can_redo (get_game (self)) },
    { "show-mistake", playing && nim_play_state_get_review (state) != NULL &&
                          nim_round_is_decided (get_round (self)) },
    { "retry", playing && nim_play_state_find_regret (state) != NIM_NO_MOVE },
    { "play-on", nim_play_page_is_in (self, NIM_PLAY_MODE_LOOKING_BACK) },
    { "hint", shows_game && nim_play_state_can_hint (state) },
    { "winning-moves", in_game },
    { "explain", in_game },
    { "next-step", explaining ? nim_play_state_can_step (state, 1) : in_game },
    { "previous-step", explaining && nim_play_state_can_step (state, -1) },
    { "autoplay", explaining },
    { "add-row", editing },
    { "misere", editing },
    { "leave", !playing || explaining || nim_play_page_is_in (self, NIM_PLAY_MODE_LOOKING_BACK) },
    { "show-table", shows_game },
    { "show-graph", in_game },
    { "show-moves", shows_game },
    { NULL },
  };

  if (!explaining)
    stop_autoplay (self);
  nim_actions_enable (self->actions, enabled);
}

void
nim_play_page_update_actions (NimPlayPage *self)
{
  GtkWidget *focus = gtk_widget_get_focus_child (self->buttons);
  GAction *opponent = g_action_map_lookup_action (G_ACTION_MAP (self->actions), "opponent");

  enable_actions (self);
  nim_action_set_state (self->actions, "winning-moves", shows_winning (self));
  nim_action_set_state (self->actions, "show-table", shows_table (self));
  nim_action_set_state (self->actions, "show-moves", self->wants_moves);
  nim_action_set_state (self->actions, "edit", nim_play_page_is_in (self, NIM_PLAY_MODE_EDITING));
  nim_action_set_state (self->actions, "misere", nim_play_state_get_position (self->state)->misere);
  g_simple_action_set_state (
      G_SIMPLE_ACTION (opponent),
      g_variant_new_string (nim_opponent_to_string (nim_game_get_opponent (get_game (self)))));
  nim_play_page_update_buttons (self, focus);
}
