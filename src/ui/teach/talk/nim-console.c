/* Keeps the console and the audience's window in step with the talk. */

#include <glib/gi18n.h>

#include "ui/nim-activity.h"
#include "ui/nim-adaptive.h"
#include "ui/nim-settings.h"
#include "ui/nim-speech.h"
#include "ui/nim-widgets.h"
#include "ui/teach/talk/nim-console-private.h"

#define REMOTE_MS 2500

static void init_activity (NimActivityInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (NimConsole, nim_console, GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (NIM_TYPE_ACTIVITY, init_activity))

static gboolean
shows_graph (NimConsole *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (nim_stage_get_graph (self->stage)));
}

static gboolean
nim_console_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (NIM_CONSOLE (widget)->stage));
}

static void
announce (NimConsole *self, const NimScreen *screen)
{
  char *words = nim_screen_dup_speech (screen);

  if (g_strcmp0 (words, self->announced) != 0)
    nim_announce (GTK_WIDGET (self), words);
  g_free (self->announced);
  self->announced = words;
}

static void
show_screens (NimConsole *self)
{
  gboolean held = nim_console_is_held (self);
  gboolean contrast = g_settings_get_boolean (nim_settings_get (), "projector-contrast");
  g_autoptr (NimScreen) screen = nim_talk_dup_screen (self->talk);
  g_autoptr (NimScreen) audiences = nim_talk_dup_audience_screen (self->talk);

  /* Where the audience watches this very board, it too stays blank or frozen. */
  nim_board_set_state (nim_stage_get_board (self->stage),
                       held ? NULL : NIM_BOARD_STATE (self->talk));
  nim_stage_set_high_contrast (self->stage, contrast);
  nim_stage_show (self->stage, held ? audiences : screen);
  if (self->audience != NULL) {
    nim_stage_set_high_contrast (self->audience, contrast);
    nim_stage_show (self->audience, audiences);
  }

  nim_console_update_panel (self);
  nim_console_update_actions (self);
  if (gtk_widget_is_focus (GTK_WIDGET (self->stage)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  nim_widget_rescue_focus (GTK_WIDGET (self));
  announce (self, screen);
}

static void
on_step_changed (NimConsole *self)
{
  NimPosition *position = nim_talk_get_position (self->talk);
  guint index;
  guint length = nim_talk_count_screens (self->talk, &index);

  nim_step_bar_set (self->progress, index, length);
  gtk_widget_set_sensitive (GTK_WIDGET (self->entry),
                            position != NULL && !nim_talk_has_volunteer (self->talk));
  nim_position_entry_show (self->entry, position);
  show_screens (self);
}

static void
on_cue_changed (NimConsole *self)
{
  guint cue = nim_talk_get_cue (self->talk);
  /* Translators: which position or page of a talk this is. */
  g_autofree char *place =
      g_strdup_printf (_ ("%u of %u"), cue + 1, nim_talk_get_cues (self->talk)->len);

  adw_window_title_set_subtitle (self->title, place);
  nim_console_reveal_cue (self);
}

static gboolean
on_tick (gpointer data)
{
  NimConsole *self = data;
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  /* Translators: the time of day, as for g_date_time_format(). */
  g_autofree char *time = g_date_time_format (now, _ ("%H:%M"));
  guint seconds = (guint) ((g_get_monotonic_time () - self->started) / G_USEC_PER_SEC);
  g_autofree char *text =
      /* Translators: the time of day, and the minutes and seconds since the talk began. */
      g_strdup_printf (_ ("%s · %u:%02u so far"), time, seconds / 60, seconds % 60);

  gtk_label_set_text (self->clock, text);
  return G_SOURCE_CONTINUE;
}

static void
on_arranged (NimConsole *self)
{
  GtkWindow *window = nim_projector_get_audience (self->projector);
  gboolean alone = nim_console_is_watched (self);

  if (window == NULL) {
    g_clear_weak_pointer (&self->audience);
  } else if (gtk_window_get_child (window) == NULL) {
    g_set_weak_pointer (&self->audience, g_object_new (NIM_TYPE_STAGE, "can-focus", FALSE,
                                                       "can-target", FALSE, NULL));
    gtk_window_set_child (window, GTK_WIDGET (self->audience));
    nim_console_listen_to (self, window);
  }

  g_clear_handle_id (&self->clock_timer, g_source_remove);
  if (!alone && on_tick (self))
    self->clock_timer = g_timeout_add_seconds (1, on_tick, self);
  gtk_widget_set_visible (self->remote, FALSE);
  gtk_widget_set_visible (self->header, !alone); /* The controls and the panel are bound to it. */
  nim_widget_set_css_class (GTK_WIDGET (self), "alone", alone);
  on_step_changed (self);
}

static void
hide_remote (gpointer data)
{
  NimConsole *self = data;

  self->remote_timer = 0;
  /* The room sees this very board, where a pointer that has come to rest has chosen nothing. */
  nim_board_stop_hovering (nim_stage_get_board (self->stage));
  if ((gtk_widget_get_state_flags (self->remote) & GTK_STATE_FLAG_PRELIGHT) == 0)
    gtk_widget_set_visible (self->remote, FALSE);
}

static void
show_remote (NimConsole *self)
{
  if (!nim_console_is_watched (self))
    return;

  gtk_widget_set_visible (self->remote, TRUE);
  g_clear_handle_id (&self->remote_timer, g_source_remove);
  self->remote_timer = g_timeout_add_once (REMOTE_MS, hide_remote, self);
}

static void
on_entered_stage (NimConsole *self, double x, double y)
{
  self->pointer = (graphene_point_t){ (float) x, (float) y };
}

static void
on_pointed (NimConsole *self, double x, double y)
{
  NimBoard *board = nim_stage_get_board (self->stage);
  graphene_point_t pointer = { (float) x, (float) y };
  guint64 column = 0;
  guint row = NIM_NO_ROW;

  /* GTK repeats the last motion after a redraw, and a pointer at rest is not pointing. */
  if (graphene_point_near (&pointer, &self->pointer, 0.5F))
    return;

  self->pointer = pointer;
  show_remote (self);
  if (shows_graph (self))
    return;
  if (gtk_widget_get_mapped (GTK_WIDGET (board)) &&
      gtk_widget_compute_point (GTK_WIDGET (self->stage), GTK_WIDGET (board), &self->pointer,
                                &pointer) &&
      gtk_widget_contains (GTK_WIDGET (board), pointer.x, pointer.y))
    row = nim_board_locate (board, pointer.x, pointer.y, &column);
  nim_talk_point (self->talk, column != 0 ? NIM_NO_ROW : row, column);
}

static void
on_clicked (NimConsole *self, int n_presses, double x, double y)
{
  nim_console_pick (self, nim_stage_find_choice (self->stage, x, y));
}

static void
on_left_stage (NimConsole *self)
{
  if (self->projector != NULL)
    nim_talk_point (self->talk, NIM_NO_ROW, 0);
}

static void
on_key_released (NimConsole *self, guint key)
{
  if (self->projector != NULL && !shows_graph (self) && (key == GDK_KEY_Up || key == GDK_KEY_Down))
    nim_talk_point (self->talk, nim_board_get_current_row (nim_stage_get_board (self->stage)), 0);
}

static void
on_node_chosen (NimConsole *self, guint node)
{
  nim_talk_point (self->talk, node == NIM_NO_NODE ? NIM_NO_ROW : node, 0);
}

static void
on_node_activated (NimConsole *self, const NimMove *move)
{
  if (!nim_console_is_watched (self) || !nim_talk_is_frozen (self->talk))
    nim_board_state_play (NIM_BOARD_STATE (self->talk), move);
}

static void
on_entered (NimConsole *self, NimPosition *position)
{
  nim_talk_set_position (self->talk, position);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
nim_console_start (NimConsole *self, gboolean windowed)
{
  self->started = g_get_monotonic_time ();
  self->projector = nim_projector_new (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
  g_signal_connect_swapped (self->projector, "changed", G_CALLBACK (on_arranged), self);
  g_signal_connect_swapped (nim_stage_get_graph (self->stage), "chosen",
                            G_CALLBACK (on_node_chosen), self);
  g_signal_connect_swapped (nim_stage_get_graph (self->stage), "activated",
                            G_CALLBACK (on_node_activated), self);
  g_signal_connect_swapped (self->talk, "notify::cue", G_CALLBACK (on_cue_changed), self);
  g_signal_connect_swapped (self->talk, "notify::step", G_CALLBACK (on_step_changed), self);
  g_signal_connect_swapped (self->talk, "notify::preview", G_CALLBACK (show_screens), self);
  g_signal_connect_swapped (self->talk, "notify::blank", G_CALLBACK (show_screens), self);
  g_signal_connect_swapped (self->talk, "notify::frozen", G_CALLBACK (show_screens), self);
  g_signal_connect_swapped (nim_settings_get (), "changed::projector-contrast",
                            G_CALLBACK (show_screens), self);

  nim_projector_set_windowed (self->projector, windowed);
  on_cue_changed (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
nim_console_stop (NimConsole *self)
{
  g_signal_handlers_disconnect_by_data (nim_settings_get (), self);
  g_signal_handlers_disconnect_by_data (self->talk, self);
  g_clear_handle_id (&self->clock_timer, g_source_remove);
  g_clear_handle_id (&self->remote_timer, g_source_remove);
  g_clear_weak_pointer (&self->audience);
  g_clear_object (&self->projector);
}

gboolean
nim_console_is_watched (NimConsole *self)
{
  return self->projector == NULL || !nim_projector_is_private (self->projector);
}

static void
describe (NimActivity *activity, NimSubject *subject)
{
  NimStep *step = nim_board_state_get_step (NIM_BOARD_STATE (NIM_CONSOLE (activity)->talk));

  subject->step = step->frame != NULL ? nim_step_ref (step) : NULL;
  subject->help_page = "presenting";
}

static void
init_activity (NimActivityInterface *iface)
{
  iface->describe = describe;
}

static void
nim_console_finalize (GObject *object)
{
  NimConsole *self = NIM_CONSOLE (object);

  g_object_unref (self->talk);
  g_free (self->announced);

  G_OBJECT_CLASS (nim_console_parent_class)->finalize (object);
}

static void
nim_console_class_init (NimConsoleClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nim_console_finalize;
  widget_class->focus = nim_widget_focus_children;
  widget_class->grab_focus = nim_console_grab_focus;
  g_signal_new ("left", NIM_TYPE_CONSOLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                NIM_TYPE_TALK, G_TYPE_BOOLEAN);

  g_type_ensure (NIM_TYPE_POSITION_ENTRY);
  g_type_ensure (NIM_TYPE_STEP_BAR);
  g_type_ensure (NIM_TYPE_STAGE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/teach/talk/nim-console.ui");
  gtk_widget_class_bind_template_child (widget_class, NimConsole, header);
  gtk_widget_class_bind_template_child (widget_class, NimConsole, title);
  gtk_widget_class_bind_template_child (widget_class, NimConsole, clock);
  gtk_widget_class_bind_template_child (widget_class, NimConsole, menu);
  gtk_widget_class_bind_template_child (widget_class, NimConsole, blank);
  gtk_widget_class_bind_template_child (widget_class, NimConsole, freeze);
  gtk_widget_class_bind_template_child (widget_class, NimConsole, warning);
  gtk_widget_class_bind_template_child (widget_class, NimConsole, desk);
  gtk_widget_class_bind_template_child (widget_class, NimConsole, stage);
  gtk_widget_class_bind_template_child (widget_class, NimConsole, remote);
  gtk_widget_class_bind_template_child (widget_class, NimConsole, progress);
  gtk_widget_class_bind_template_child (widget_class, NimConsole, entry);
  gtk_widget_class_bind_template_child (widget_class, NimConsole, keys);
  gtk_widget_class_bind_template_child (widget_class, NimConsole, room_buttons);
  gtk_widget_class_bind_template_child (widget_class, NimConsole, cards);
  gtk_widget_class_bind_template_child (widget_class, NimConsole, ahead);
  gtk_widget_class_bind_template_child (widget_class, NimConsole, list);
  gtk_widget_class_bind_template_child (widget_class, NimConsole, selection);
  gtk_widget_class_bind_template_callback (widget_class, on_entered_stage);
  gtk_widget_class_bind_template_callback (widget_class, on_pointed);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_left_stage);
  gtk_widget_class_bind_template_callback (widget_class, on_key_released);
  gtk_widget_class_bind_template_callback (widget_class, show_remote);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
  gtk_widget_class_bind_template_callback (widget_class, nim_console_grab_focus);
}

static gboolean
take_focus (gpointer self)
{
  if (gtk_widget_get_mapped (self))
    gtk_widget_grab_focus (self);
  return G_SOURCE_REMOVE;
}

/* The keys go back to the board. That has to wait, since GTK is about to focus the button. */
static void
on_menu_closed (NimConsole *self)
{
  g_idle_add_full (G_PRIORITY_DEFAULT, take_focus, g_object_ref (self), g_object_unref);
}

static void
nim_console_init (NimConsole *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (gtk_menu_button_get_popover (self->menu), "closed",
                           G_CALLBACK (on_menu_closed), self, G_CONNECT_SWAPPED);
  nim_adaptive_stack (self->desk);
  nim_adaptive_stack (self->remote);
  nim_adaptive_set (self->room_buttons, "visible", FALSE, NULL);
  nim_adaptive_set (self->clock, "visible", FALSE, NULL);
  nim_adaptive_set (self->blank, "visible", FALSE, NULL);
  nim_adaptive_set (self->freeze, "visible", FALSE, NULL);
}

NimConsole *
nim_console_new (NimTalk *talk, const char *title)
{
  NimConsole *self = g_object_new (NIM_TYPE_CONSOLE, NULL);

  self->talk = g_object_ref (talk);
  adw_window_title_set_title (self->title, title);
  nim_console_init_panel (self);
  nim_console_init_actions (self);
  return self;
}
