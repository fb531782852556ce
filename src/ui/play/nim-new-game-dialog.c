#include "ui/play/nim-new-game-dialog.h"

#include <glib/gi18n.h>

#include "play/games/nim-presets.h"
#include "ui/board/nim-thumbnail.h"
#include "ui/nim-settings.h"
#include "ui/nim-widgets.h"

#define PRESETS_IN_A_LINE 5
/* The height of all but the presets, which scroll in a low window. */
#define OTHER_HEIGHT 290
#define LEAST_PRESETS_HEIGHT 190

struct _NimNewGameDialog {
  AdwWindow parent_instance;

  GtkScrolledWindow *scroller;
  GtkGrid *presets;
  GtkLabel *summary;
  AdwComboRow *opponent;
  AdwComboRow *starter;
  AdwComboRow *ending;
  GtkWidget *start;

  const NimPreset *preset;
};

G_DEFINE_FINAL_TYPE (NimNewGameDialog, nim_new_game_dialog, ADW_TYPE_WINDOW)

static NimOpponent
get_opponent (NimNewGameDialog *self)
{
  return (NimOpponent) adw_combo_row_get_selected (self->opponent);
}

static NimPlayer
get_starter (NimNewGameDialog *self)
{
  return get_opponent (self) == NIM_OPPONENT_NONE
             ? NIM_PLAYER_ONE
             : (NimPlayer) adw_combo_row_get_selected (self->starter);
}

static NimPosition *
create_position (NimNewGameDialog *self, const NimPreset *preset)
{
  g_autoptr (NimPosition) classic = nim_preset_dup_classic (preset);

  return nim_position_new_with_misere (classic, adw_combo_row_get_selected (self->ending) == 1);
}

static void
on_choice_changed (NimNewGameDialog *self)
{
  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->presets)); button != NULL;
       button = gtk_widget_get_next_sibling (button)) {
    g_autoptr (NimPosition) position =
        create_position (self, g_object_get_data (G_OBJECT (button), "preset"));

    nim_thumbnail_set_position (g_object_get_data (G_OBJECT (button), "thumbnail"), position);
  }
}

static void
on_preset_toggled (NimNewGameDialog *self, GtkToggleButton *button)
{
  if (!gtk_toggle_button_get_active (button))
    return;

  self->preset = g_object_get_data (G_OBJECT (button), "preset");
  gtk_label_set_text (self->summary, _ (self->preset->summary));
  adw_combo_row_set_selected (self->ending,
                              g_str_has_prefix (self->preset->classic, "misere") ? 1 : 0);
}

static void
on_start (NimNewGameDialog *self)
{
  GSettings *settings = nim_settings_get ();
  g_autoptr (NimPosition) position = create_position (self, self->preset);
  g_autoptr (NimGame) game = nim_game_new (position, get_opponent (self), get_starter (self));

  g_signal_emit_by_name (self, "start", game);
  g_settings_set_string (settings, "preset", self->preset->id);
  g_settings_set_boolean (settings, "computer-starts",
                          adw_combo_row_get_selected (self->starter) == NIM_PLAYER_TWO);
  g_settings_set_boolean (settings, "misere", position->misere);
  gtk_window_close (GTK_WINDOW (self));
}

/* A preset's button would keep Enter for itself, and only be selected by it. */
static gboolean
on_preset_key (NimNewGameDialog *self, guint key)
{
  if (key != GDK_KEY_Return && key != GDK_KEY_KP_Enter && key != GDK_KEY_ISO_Enter)
    return GDK_EVENT_PROPAGATE;

  g_object_set (gtk_widget_get_focus_child (GTK_WIDGET (self->presets)), "active", TRUE, NULL);
  on_start (self);
  return GDK_EVENT_STOP;
}

static GtkToggleButton *
add_preset (NimNewGameDialog *self, const NimPreset *preset, int index)
{
  GtkWidget *group = gtk_widget_get_first_child (GTK_WIDGET (self->presets));
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  NimThumbnail *thumbnail = nim_thumbnail_new ();
  GtkToggleButton *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "group", group,
                                          "tooltip-text", _ (preset->summary), NULL);

  gtk_box_append (GTK_BOX (box), GTK_WIDGET (thumbnail));
  gtk_box_append (GTK_BOX (box), gtk_label_new (_ (preset->title)));
  gtk_widget_add_css_class (GTK_WIDGET (button), "preset");
  nim_accessible_set_name (button, _ (preset->title));
  g_object_set_data (G_OBJECT (button), "preset", (gpointer) preset);
  g_object_set_data (G_OBJECT (button), "thumbnail", thumbnail);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_preset_toggled), self);
  gtk_grid_attach (self->presets, GTK_WIDGET (button), index % PRESETS_IN_A_LINE,
                   index / PRESETS_IN_A_LINE, 1, 1);

  return button;
}

static void
nim_new_game_dialog_class_init (NimNewGameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_signal_new ("start", NIM_TYPE_NEW_GAME_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, NIM_TYPE_GAME);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/play/nim-new-game-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, NimNewGameDialog, scroller);
  gtk_widget_class_bind_template_child (widget_class, NimNewGameDialog, presets);
  gtk_widget_class_bind_template_child (widget_class, NimNewGameDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, NimNewGameDialog, opponent);
  gtk_widget_class_bind_template_child (widget_class, NimNewGameDialog, starter);
  gtk_widget_class_bind_template_child (widget_class, NimNewGameDialog, ending);
  gtk_widget_class_bind_template_child (widget_class, NimNewGameDialog, start);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
}

static void
nim_new_game_dialog_init (NimNewGameDialog *self)
{
  GSettings *settings = nim_settings_get ();
  g_autofree char *last = g_settings_get_string (settings, "preset");
  guint n_presets;
  const NimPreset *presets = nim_presets_list (&n_presets);

  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < n_presets; i++) {
    GtkToggleButton *button = add_preset (self, &presets[i], (int) i);

    if (i == 0 || g_str_equal (presets[i].id, last))
      gtk_toggle_button_set_active (button, TRUE);
  }

  adw_combo_row_set_selected (self->opponent, (guint) g_settings_get_enum (settings, "opponent"));
  adw_combo_row_set_selected (self->starter, g_settings_get_boolean (settings, "computer-starts")
                                                 ? NIM_PLAYER_TWO
                                                 : NIM_PLAYER_ONE);
  adw_combo_row_set_selected (self->ending, g_settings_get_boolean (settings, "misere") ? 1 : 0);
  on_choice_changed (self);
  nim_widget_catch_keys (GTK_WIDGET (self->presets), G_CALLBACK (on_preset_key), self);
  gtk_window_set_focus (GTK_WINDOW (self), self->start);
}

GtkWindow *
nim_new_game_dialog_new (GtkWindow *parent)
{
  NimNewGameDialog *self = g_object_new (NIM_TYPE_NEW_GAME_DIALOG, "transient-for", parent, NULL);

  gtk_scrolled_window_set_max_content_height (
      self->scroller,
      MAX (gtk_widget_get_height (GTK_WIDGET (parent)) - OTHER_HEIGHT, LEAST_PRESETS_HEIGHT));
  return GTK_WINDOW (self);
}
