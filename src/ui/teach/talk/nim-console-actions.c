/* The "talk" actions and their keys. */

#include "ui/nim-settings.h"
#include "ui/nim-widgets.h"
#include "ui/teach/talk/nim-console-private.h"

/* A clicker's blank button is the key that has the period on an English keyboard, whatever the
 * layout puts there. On Wayland, some clickers send a key of their own for it. */
#define PERIOD_KEYCODE 60
#define KEY_DISPLAY_TOGGLE 0x100811af

/* A step behind a black screen would be lost on the audience. Freezing is for looking ahead, which
 * needs a console. */
static void
step (NimConsole *self, int direction)
{
  nim_board_cancel_choice (nim_stage_get_board (self->stage));
  if (nim_talk_is_blank (self->talk))
    g_object_set (self->talk, "blank", FALSE, NULL);
  else if (nim_talk_is_frozen (self->talk) && nim_console_is_watched (self))
    g_object_set (self->talk, "frozen", FALSE, NULL);
  else
    nim_talk_step (self->talk, direction);
}

/* A @distance of 0 starts this cue afresh. */
static void
skip (NimConsole *self, int distance)
{
  nim_talk_go_to (self->talk, nim_talk_get_cue (self->talk) + (guint) distance);
}

static void
restore (NimConsole *self)
{
  if (nim_talk_has_volunteer (self->talk))
    nim_talk_restart_volunteer (self->talk, NIM_PLAYER_ONE);
  else
    skip (self, 0);
}

static void
toggle_vote (NimConsole *self)
{
  nim_board_cancel_choice (nim_stage_get_board (self->stage));
  g_object_set (self->talk, "voting", !nim_talk_is_voting (self->talk), NULL);
}

static void
toggle_volunteer (NimConsole *self)
{
  nim_board_cancel_choice (nim_stage_get_board (self->stage));
  g_object_set (self->talk, "volunteer", !nim_talk_has_volunteer (self->talk), NULL);
}

static void
reveal (NimConsole *self)
{
  nim_talk_reveal (self->talk);
}

static void
reply (NimConsole *self)
{
  nim_talk_reply (self->talk);
}

static void
undo (NimConsole *self)
{
  nim_talk_undo (self->talk);
}

static void
resize_row (NimConsole *self, gboolean longer)
{
  nim_talk_resize_row (self->talk, nim_board_get_current_row (nim_stage_get_board (self->stage)),
                       longer);
}

static void
type_position (NimConsole *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  gtk_editable_select_region (GTK_EDITABLE (self->entry), 0, -1);
}

static void
point_along (NimConsole *self, gboolean left)
{
  nim_talk_point_along (self->talk, left);
}

static void
toggle_windowed (NimConsole *self)
{
  nim_projector_set_windowed (self->projector,
                              !nim_console_is_arranged (self, NIM_ARRANGED_WINDOWED));
}

static void
swap (NimConsole *self)
{
  nim_projector_swap (self->projector);
}

static void
leave (NimConsole *self)
{
  g_signal_emit_by_name (self, "left", self->talk, !nim_projector_stays_private (self->projector));
}

/* It ends what the speaker has started before it ends the talk. */
static void
escape (NimConsole *self)
{
  if (nim_talk_has_volunteer (self->talk))
    toggle_volunteer (self);
  else if (nim_talk_is_voting (self->talk) && nim_talk_get_attempt (self->talk) == NULL)
    toggle_vote (self);
  else
    leave (self);
}

static const NimCommand commands[] = {
  { "next", G_CALLBACK (step), "Page_Down|KP_Page_Down", NIM_COMMAND_FIRST, 1 },
  { "previous", G_CALLBACK (step), "Page_Up|KP_Page_Up", NIM_COMMAND_FIRST, -1 },
  { "next-position", G_CALLBACK (skip), "<Control>Page_Down", NIM_COMMAND_FIRST, 1 },
  { "previous-position", G_CALLBACK (skip), "<Control>Page_Up", NIM_COMMAND_FIRST, -1 },
  { "reveal", G_CALLBACK (reveal), "w" },
  { "reply", G_CALLBACK (reply), "c" },
  { "undo", G_CALLBACK (undo), "<Control>z" },
  { "restore", G_CALLBACK (restore), "r" },
  { "vote", G_CALLBACK (toggle_vote), "v", NIM_COMMAND_TOGGLE },
  { "volunteer", G_CALLBACK (toggle_volunteer), "p", NIM_COMMAND_TOGGLE },
  { "add-match", G_CALLBACK (resize_row), "plus|equal|KP_Add", .argument = TRUE },
  { "remove-match", G_CALLBACK (resize_row), "minus|KP_Subtract", .argument = FALSE },
  { "type-position", G_CALLBACK (type_position), "<Control>l" },
  { "point-left", G_CALLBACK (point_along), "bracketleft", .argument = TRUE },
  { "point-right", G_CALLBACK (point_along), "bracketright", .argument = FALSE },
  { "blank", NULL, "b|period" },
  { "freeze", NULL, "f" },
  { "windowed", G_CALLBACK (toggle_windowed), "<Control>F5",
    NIM_COMMAND_TOGGLE | NIM_COMMAND_FIRST },
  { "swap", G_CALLBACK (swap), "s" },
  { "projector-contrast", NULL, "k" },
  { "leave", G_CALLBACK (leave) },
  { "escape", G_CALLBACK (escape), "Escape" },
};

void
nim_console_pick (NimConsole *self, guint number)
{
  if (number >= 1 && number <= nim_talk_count_choices (self->talk) && !nim_console_is_held (self))
    nim_talk_pick (self->talk, number);
}

/* While a vote is open no number reaches the board. A French keyboard has its digits under Shift.
 */
static gboolean
takes_number (NimConsole *self, guint key, GdkModifierType state)
{
  int digit = g_unichar_digit_value (gdk_keyval_to_unicode (key));
  g_autoptr (NimScreen) screen = NULL;

  if (digit < 0 || !nim_talk_is_voting (self->talk) ||
      (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0 || nim_widget_is_typing (GTK_WIDGET (self)))
    return FALSE;

  screen = nim_talk_dup_screen (self->talk);
  nim_console_pick (self, nim_screen_find_choice (screen, (guint) digit));
  return TRUE;
}

/* The keys that a shortcut cannot name, or that the board would take. */
static gboolean
on_key (NimConsole *self, guint key, guint code, GdkModifierType state)
{
  gboolean plain = (state & gtk_accelerator_get_default_mod_mask ()) == 0 &&
                   !nim_widget_is_typing (GTK_WIDGET (self));
  int direction = 0;

  if (takes_number (self, key, state))
    return GDK_EVENT_STOP;

  if (key == KEY_DISPLAY_TOGGLE || (plain && code == PERIOD_KEYCODE))
    g_action_group_activate_action (G_ACTION_GROUP (self->actions), "blank", NULL);
  else if (key == NIM_KEY_PRESENTATION)
    leave (self);
  else if (!nim_board_yields_key (nim_stage_get_board (self->stage), key, state, &direction))
    return GDK_EVENT_PROPAGATE;
  else if (direction != 0)
    step (self, direction);
  return GDK_EVENT_STOP;
}

void
nim_console_init_actions (NimConsole *self)
{
  g_autoptr (GAction) contrast =
      g_settings_create_action (nim_settings_get (), "projector-contrast");
  g_autoptr (GPropertyAction) blank = g_property_action_new ("blank", self->talk, "blank");
  g_autoptr (GPropertyAction) freeze = g_property_action_new ("freeze", self->talk, "frozen");

  nim_widget_catch_keys (GTK_WIDGET (self), G_CALLBACK (on_key), self);
  self->actions =
      nim_widget_add_commands (GTK_WIDGET (self), "talk", commands, G_N_ELEMENTS (commands));
  g_action_map_add_action (G_ACTION_MAP (self->actions), contrast);
  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (blank));
  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (freeze));
}

/* Offers the key to the console's widgets in the order in which they would have seen it. */
static gboolean
forward_key (NimConsole *self, guint key, guint code, GdkModifierType state,
             GtkEventControllerKey *keys)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (gtk_event_controller_key_forward (keys, GTK_WIDGET (self)))
    return GDK_EVENT_STOP;
  /* A widget may pass on a key that has ended the talk, as Leave does when Enter is let go. */
  while (focus != NULL && gtk_widget_get_root (GTK_WIDGET (self)) != NULL &&
         !gtk_event_controller_key_forward (keys, focus))
    focus = gtk_widget_get_parent (focus);
  return GDK_EVENT_STOP;
}

static gboolean
on_audience_closed (NimConsole *self)
{
  leave (self);
  return GDK_EVENT_STOP;
}

void
nim_console_listen_to (NimConsole *self, GtkWindow *audience)
{
  GtkEventController *keys =
      nim_widget_catch_keys (GTK_WIDGET (audience), G_CALLBACK (forward_key), self);

  g_signal_connect_object (keys, "key-released", G_CALLBACK (forward_key), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (audience, "close-request", G_CALLBACK (on_audience_closed), self,
                           G_CONNECT_SWAPPED);
}

void
nim_console_update_actions (NimConsole *self)
{
  NimTalk *talk = self->talk;
  gboolean alone = nim_console_is_watched (self);
  /* Behind a blank screen nobody can see which row is chosen. */
  gboolean has_board = nim_talk_get_position (talk) != NULL && !(alone && nim_talk_is_blank (talk));
  gboolean in_charge = !nim_talk_has_volunteer (talk);
  gboolean held = nim_talk_is_blank (talk) || (alone && nim_talk_is_frozen (talk));
  const NimActionState enabled[] = {
    { "next", nim_talk_can_step (talk, 1) || held },
    { "previous", nim_talk_can_step (talk, -1) || held },
    { "next-position", in_charge && nim_talk_get_cue (talk) + 1 < nim_talk_get_cues (talk)->len },
    { "previous-position", in_charge && nim_talk_get_cue (talk) > 0 },
    { "reveal", in_charge },
    { "reply", nim_talk_can_reply (talk) },
    { "undo", nim_talk_has_strayed (talk) },
    { "restore", nim_talk_has_strayed (talk) || !in_charge },
    { "vote", nim_talk_can_vote (talk) },
    { "volunteer", nim_talk_can_call_volunteer (talk) || !in_charge },
    { "add-match", in_charge && has_board },
    { "remove-match", in_charge && has_board },
    { "type-position", in_charge && !alone },
    { "swap", nim_console_is_arranged (self, NIM_ARRANGED_APART) },
    { NULL },
  };

  nim_actions_enable (self->actions, enabled);
  nim_action_set_state (self->actions, "vote", nim_talk_is_voting (talk));
  nim_action_set_state (self->actions, "volunteer", !in_charge);
  nim_action_set_state (self->actions, "windowed",
                        nim_console_is_arranged (self, NIM_ARRANGED_WINDOWED));
}
