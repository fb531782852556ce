#include "ui/play/nim-move-list.h"

#include "play/nim-move-log.h"
#include "ui/nim-widgets.h"

struct _NimMoveList {
  AdwBin parent_instance;

  GtkListView *list;
  GtkSingleSelection *selection;
  NimMoveLog *log;
};

G_DEFINE_FINAL_TYPE (NimMoveList, nim_move_list, ADW_TYPE_BIN)

static void
on_bind (GtkListItemFactory *factory, GtkListItem *item)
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
on_selected (NimMoveList *self)
{
  g_signal_emit_by_name (self, "chosen", gtk_single_selection_get_selected (self->selection));
}

void
nim_move_list_show (NimMoveList *self, NimGame *game, const NimReview *review)
{
  guint selected = gtk_single_selection_get_selected (self->selection);

  g_signal_handlers_block_by_func (self->selection, on_selected, self);
  nim_move_log_update (self->log, game, review);
  if (selected != nim_game_get_played (game) ||
      selected != gtk_single_selection_get_selected (self->selection))
    nim_list_view_select (self->list, nim_game_get_played (game));
  g_signal_handlers_unblock_by_func (self->selection, on_selected, self);
}

static gboolean
nim_move_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return nim_widget_focus_past_list (widget, NIM_MOVE_LIST (widget)->list, direction);
}

static void
nim_move_list_class_init (NimMoveListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = nim_move_list_focus;
  g_signal_new ("chosen", NIM_TYPE_MOVE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_UINT);

  g_type_ensure (NIM_TYPE_MOVE_LOG);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/play/nim-move-list.ui");
  gtk_widget_class_bind_template_child (widget_class, NimMoveList, list);
  gtk_widget_class_bind_template_child (widget_class, NimMoveList, selection);
  gtk_widget_class_bind_template_child (widget_class, NimMoveList, log);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
}

static void
nim_move_list_init (NimMoveList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
