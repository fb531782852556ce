#include "ui/play/nim-move-list.h"

#include "play/nim-move-log.h"
#include "play/nim-play-state.h"
#include "ui/nim-widgets.h"

struct _NimMoveList {
  AdwBin parent_instance;

  GtkListView *view;
  GtkSingleSelection *selection;
  NimMoveLog *log;

  NimPlayState *state;
};

G_DEFINE_FINAL_TYPE (NimMoveList, nim_move_list, ADW_TYPE_BIN)

enum {
  PROP_STATE = 1,
};

static void
on_bind_move (GtkListItemFactory *factory, GtkListItem *item)
{
  NimLogEntry *entry = gtk_list_item_get_item (item);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                              GTK_ALIGN_CENTER, NULL);
  g_autofree char *name = g_strjoin (". ", entry->title, entry->verdict, NULL);

  gtk_box_append (box, nim_label_new (entry->title, "move"));
  if (entry->verdict != NULL)
    gtk_box_append (box, nim_label_new (entry->verdict, entry->is_blunder ? "mistake" : "lead"));
  nim_list_item_fill (item, GTK_WIDGET (box), name);
}

static void
on_move_chosen (NimMoveList *self)
{
  nim_game_go_to (nim_play_state_get_game (self->state),
                  gtk_single_selection_get_selected (self->selection));
}

/* Catches up with the game, and selects the position on its board. */
static void
update (NimMoveList *self)
{
  NimGame *game = nim_play_state_get_game (self->state);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_signal_handlers_block_by_func (self->selection, on_move_chosen, self);
  nim_move_log_update (self->log, game, nim_play_state_get_review (self->state));
  nim_list_view_select (self->view, nim_game_get_played (game));
  g_signal_handlers_unblock_by_func (self->selection, on_move_chosen, self);
}

static gboolean
nim_move_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return nim_widget_focus_past_list (widget, NIM_MOVE_LIST (widget)->view, direction);
}

static void
nim_move_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  NimMoveList *self = NIM_MOVE_LIST (object);

  self->state = g_value_dup_object (value);
  g_signal_connect_object (self->state, "game-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->state, "notify::review", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
}

static void
nim_move_list_dispose (GObject *object)
{
  g_clear_object (&NIM_MOVE_LIST (object)->state);

  G_OBJECT_CLASS (nim_move_list_parent_class)->dispose (object);
}

static void
nim_move_list_class_init (NimMoveListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = nim_move_list_set_property;
  G_OBJECT_CLASS (klass)->dispose = nim_move_list_dispose;
  widget_class->focus = nim_move_list_focus;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_STATE,
      g_param_spec_object ("state", NULL, NULL, NIM_TYPE_PLAY_STATE, G_PARAM_WRITABLE));

  g_type_ensure (NIM_TYPE_MOVE_LOG);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/play/nim-move-list.ui");
  gtk_widget_class_bind_template_child (widget_class, NimMoveList, view);
  gtk_widget_class_bind_template_child (widget_class, NimMoveList, selection);
  gtk_widget_class_bind_template_child (widget_class, NimMoveList, log);
  gtk_widget_class_bind_template_callback (widget_class, on_bind_move);
  gtk_widget_class_bind_template_callback (widget_class, on_move_chosen);
}

static void
nim_move_list_init (NimMoveList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "map", G_CALLBACK (update), NULL);
}
