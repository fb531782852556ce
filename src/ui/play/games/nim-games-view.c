#include "ui/play/games/nim-games-view.h"

#include <glib/gi18n.h>

#include "ui/nim-adaptive.h"
#include "ui/nim-settings.h"
#include "ui/nim-widgets.h"
#include "ui/play/games/nim-gallery.h"
#include "ui/play/games/nim-ladder.h"
#include "ui/play/games/nim-own-game-dialog.h"
#include "ui/play/nim-opponent-menu.h"

struct _NimGamesView {
  AdwBin parent_instance;

  GtkLabel *count;
  GtkWidget *pager;
  GtkWidget *left;
  GtkWidget *right;
  NimLadder *ladder;
  GtkWidget *free_play;
  GtkMenuButton *opponent;
  NimGallery *gallery;

  NimRecord *record;
};

G_DEFINE_FINAL_TYPE (NimGamesView, nim_games_view, ADW_TYPE_BIN)

static void
show_free_play (NimGamesView *self)
{
  const char *opponent = nim_opponent_menu_get_label (nim_settings_get_opponent ());
  /* Translators: the placeholder is an opponent, such as "Easy Computer" or "A Friend". */
  g_autofree char *name = g_strdup_printf (_ ("Opponent: %s"), opponent);

  gtk_menu_button_set_label (self->opponent, opponent);
  nim_accessible_set_name (self->opponent, name);
  nim_gallery_show_record (self->gallery, self->record, nim_settings_get_opponent ());
}

static void
show_record (NimGamesView *self)
{
  guint total = nim_challenges_count ();
  /* Translators: how many challenges were won, and how many there are. */
  g_autofree char *count = g_strdup_printf (ngettext ("Won %u of %u", "Won %u of %u", total),
                                            nim_record_count_won (self->record), total);

  gtk_label_set_text (self->count, count);
  nim_ladder_show_record (self->ladder, self->record);
  show_free_play (self);
}

static void
on_ladder_scrolled (NimGamesView *self, GtkAdjustment *adjustment)
{
  double value = gtk_adjustment_get_value (adjustment);
  double end = gtk_adjustment_get_upper (adjustment) - gtk_adjustment_get_page_size (adjustment);

  gtk_widget_set_sensitive (self->left, value > 0);
  gtk_widget_set_sensitive (self->right, value < end);
}

static void
on_turn_page (NimGamesView *self, GtkWidget *button)
{
  nim_ladder_turn_page (self->ladder, button == self->left ? -1 : 1);
}

static void
on_own_game_chosen (NimGamesView *self, NimGame *game)
{
  g_signal_emit_by_name (self, "game-chosen", game);
}

static void
on_own_game (NimGamesView *self)
{
  GtkWindow *dialog = nim_own_game_dialog_new (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                                               nim_settings_get_opponent ());

  g_signal_connect_object (dialog, "start", G_CALLBACK (on_own_game_chosen), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

static gboolean
nim_games_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (NIM_GAMES_VIEW (widget)->ladder));
}

static void
nim_games_view_finalize (GObject *object)
{
  g_clear_object (&NIM_GAMES_VIEW (object)->record);

  G_OBJECT_CLASS (nim_games_view_parent_class)->finalize (object);
}

static void
nim_games_view_class_init (NimGamesViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nim_games_view_finalize;
  widget_class->grab_focus = nim_games_view_grab_focus;
  widget_class->focus = nim_widget_focus_children;

  g_signal_new ("game-chosen", NIM_TYPE_GAMES_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, NIM_TYPE_GAME);

  g_type_ensure (NIM_TYPE_GALLERY);
  g_type_ensure (NIM_TYPE_LADDER);
  gtk_widget_class_set_css_name (widget_class, "games");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/play/games/nim-games-view.ui");
  gtk_widget_class_bind_template_child (widget_class, NimGamesView, count);
  gtk_widget_class_bind_template_child (widget_class, NimGamesView, pager);
  gtk_widget_class_bind_template_child (widget_class, NimGamesView, left);
  gtk_widget_class_bind_template_child (widget_class, NimGamesView, right);
  gtk_widget_class_bind_template_child (widget_class, NimGamesView, ladder);
  gtk_widget_class_bind_template_child (widget_class, NimGamesView, free_play);
  gtk_widget_class_bind_template_child (widget_class, NimGamesView, opponent);
  gtk_widget_class_bind_template_child (widget_class, NimGamesView, gallery);
  gtk_widget_class_bind_template_callback (widget_class, on_turn_page);
  gtk_widget_class_bind_template_callback (widget_class, on_own_game);
}

static void
add_opponents (NimGamesView *self)
{
  g_autoptr (GAction) action = g_settings_create_action (nim_settings_get (), "opponent");
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GMenuModel) menu = nim_opponent_menu_new ("games.opponent");

  g_action_map_add_action (G_ACTION_MAP (actions), action);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "games", G_ACTION_GROUP (actions));
  gtk_menu_button_set_menu_model (self->opponent, menu);
}

static void
nim_games_view_init (NimGamesView *self)
{
  GtkAdjustment *adjustment;

  gtk_widget_init_template (GTK_WIDGET (self));
  add_opponents (self);

  nim_widget_keep_left_to_right (self->pager);
  nim_adaptive_stack (self->free_play);
  nim_adaptive_set (self->opponent, "hexpand", TRUE, NULL);

  adjustment = nim_ladder_get_adjustment (self->ladder);
  g_signal_connect_object (adjustment, "changed", G_CALLBACK (on_ladder_scrolled), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (on_ladder_scrolled), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
nim_games_view_new (NimRecord *record)
{
  NimGamesView *self = g_object_new (NIM_TYPE_GAMES_VIEW, NULL);

  self->record = g_object_ref (record);
  g_signal_connect_object (record, "changed", G_CALLBACK (show_record), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (nim_settings_get (), "changed::opponent", G_CALLBACK (show_free_play),
                           self, G_CONNECT_SWAPPED);
  show_record (self);
  return GTK_WIDGET (self);
}
