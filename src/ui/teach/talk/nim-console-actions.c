/* The "talk" actions and their keys. */

#include "play/nim-edit.h"
#include "ui/nim-settings.h"
#include "ui/nim-widgets.h"
#include "ui/teach/talk/nim-console-private.h"

/* A step behind a black screen would be lost on the audience. Freezing is for looking ahead. */
static void
step (NimConsole *self, int direction)
{
  if (nim_talk_is_blank (self->talk))
    nim_talk_set_blank (self->talk, FALSE);
  else
    nim_talk_step (self->talk, direction);
}

static void
next (NimConsole *self)
{
  step (self, 1);
}

static void
previous (NimConsole *self)
{
  step (self, -1);
}

static void
next_cue (NimConsole *self)
{
  nim_talk_go_to (self->talk, nim_talk_get_cue (self->talk) + 1);
}

static void
previous_cue (NimConsole *self)
{
  nim_talk_go_to (self->talk, nim_talk_get_cue (self->talk) - 1);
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
restore (NimConsole *self)
{
  nim_talk_go_to (self->talk, nim_talk_get_cue (self->talk));
}

static void
resize_row (NimConsole *self, gboolean longer)
{
  const NimPosition *position = nim_talk_get_position (self->talk);
  guint row = nim_board_get_current_row (nim_stage_get_board (self->stage));
  g_autoptr (NimPosition) other = NULL;
  g_autoptr (GError) error = NULL;
  guint64 size;

  /* A blank stage keeps the board that it had, which may be of another position. */
  if (position == NULL || row >= position->n_rows)
    return;

  size = position->rows[row];
  other = nim_edit_set_size (position, row,
                             MIN (longer ? size + 1 : MAX (size, 1) - 1, NIM_MAX_MATCHES), &error);
  if (other != NULL)
    nim_talk_set_position (self->talk, other);
  else
    nim_talk_refuse (self->talk, error->message);
}

static void
add_match (NimConsole *self)
{
  resize_row (self, TRUE);
}

static void
remove_match (NimConsole *self)
{
  resize_row (self, FALSE);
}

static void
type_position (NimConsole *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  gtk_editable_select_region (GTK_EDITABLE (self->entry), 0, -1);
}

static void
point_left (NimConsole *self)
{
  nim_talk_point_along (self->talk, TRUE);
}

static void
point_right (NimConsole *self)
{
  nim_talk_point_along (self->talk, FALSE);
}

static void
toggle_blank (NimConsole *self)
{
  nim_talk_set_blank (self->talk, !nim_talk_is_blank (self->talk));
}

static void
toggle_freeze (NimConsole *self)
{
  nim_talk_set_frozen (self->talk, !nim_talk_is_frozen (self->talk));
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
  g_signal_emit_by_name (self, "left");
}

static const NimCommand commands[] = {
  { "next", G_CALLBACK (next), "Page_Down|KP_Page_Down", NIM_COMMAND_FIRST },
  { "previous", G_CALLBACK (previous), "Page_Up|KP_Page_Up", NIM_COMMAND_FIRST },
  { "next-position", G_CALLBACK (next_cue), "<Control>Page_Down", NIM_COMMAND_FIRST },
  { "previous-position", G_CALLBACK (previous_cue), "<Control>Page_Up", NIM_COMMAND_FIRST },
  { "reveal", G_CALLBACK (reveal), "w" },
  { "reply", G_CALLBACK (reply), "c" },
  { "undo", G_CALLBACK (undo), "<Control>z" },
  { "restore", G_CALLBACK (restore), "r" },
  { "add-match", G_CALLBACK (add_match), "plus|equal|KP_Add" },
  { "remove-match", G_CALLBACK (remove_match), "minus|KP_Subtract" },
  { "type-position", G_CALLBACK (type_position), "<Control>l" },
  { "point-left", G_CALLBACK (point_left), "bracketleft" },
  { "point-right", G_CALLBACK (point_right), "bracketright" },
  { "blank", G_CALLBACK (toggle_blank), "b|period", NIM_COMMAND_TOGGLE },
  { "freeze", G_CALLBACK (toggle_freeze), "f", NIM_COMMAND_TOGGLE },
  { "windowed", G_CALLBACK (toggle_windowed), "<Control>F5",
    NIM_COMMAND_TOGGLE | NIM_COMMAND_FIRST },
  { "swap", G_CALLBACK (swap), "s" },
  { "projector-contrast", NULL, "k" },
  { "leave", G_CALLBACK (leave), "Escape" },
};

void
nim_console_init_actions (NimConsole *self)
{
  g_autoptr (GAction) contrast =
      g_settings_create_action (nim_settings_get (), "projector-contrast");

  self->actions =
      nim_widget_add_commands (GTK_WIDGET (self), "talk", commands, G_N_ELEMENTS (commands));
  g_action_map_add_action (G_ACTION_MAP (self->actions), contrast);
}

void
nim_console_share_keys (NimConsole *self, GtkWidget *stage)
{
  /* Some clickers send these, and the audience's board has no use for them. */
  static const NimCommand arrows[] = {
    { "next", NULL, "Right|Down|space", NIM_COMMAND_FIRST },
    { "previous", NULL, "Left|Up", NIM_COMMAND_FIRST },
  };

  gtk_widget_insert_action_group (stage, "talk", G_ACTION_GROUP (self->actions));
  nim_widget_add_keys (stage, "talk", commands, G_N_ELEMENTS (commands));
  nim_widget_add_keys (stage, "talk", arrows, G_N_ELEMENTS (arrows));
}

void
nim_console_update_actions (NimConsole *self)
{
  NimTalk *talk = self->talk;
  gboolean has_board = nim_talk_get_position (talk) != NULL;
  gboolean alone = nim_console_is_arranged (self, NIM_ARRANGED_ALONE);
  const NimActionState enabled[] = {
    { "next", nim_talk_can_step (talk, 1) || nim_talk_is_blank (talk) },
    { "previous", nim_talk_can_step (talk, -1) || nim_talk_is_blank (talk) },
    { "next-position", nim_talk_get_cue (talk) + 1 < nim_talk_get_cues (talk)->len },
    { "previous-position", nim_talk_get_cue (talk) > 0 },
    { "reply", nim_talk_can_reply (talk) },
    { "undo", nim_talk_has_strayed (talk) },
    { "restore", nim_talk_has_strayed (talk) },
    { "add-match", has_board },
    { "remove-match", has_board },
    { "type-position", !alone },
    { "freeze", !alone },
    { "swap", nim_console_is_arranged (self, NIM_ARRANGED_APART) },
    { NULL },
  };
  const NimActionState states[] = {
    { "blank", nim_talk_is_blank (talk) },
    { "freeze", nim_talk_is_frozen (talk) },
    { "windowed", nim_console_is_arranged (self, NIM_ARRANGED_WINDOWED) },
    { NULL },
  };

  nim_actions_enable (self->actions, enabled);
  nim_actions_set_states (self->actions, states);
}
