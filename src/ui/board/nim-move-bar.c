#include "ui/board/nim-move-bar.h"

struct _NimMoveBar {
  GtkBox parent_instance;

  GtkLabel *words;
  GtkWidget *take;
};

G_DEFINE_FINAL_TYPE (NimMoveBar, nim_move_bar, GTK_TYPE_BOX)

static void
on_take (NimMoveBar *self)
{
  g_signal_emit_by_name (self, "take");
}

static void
on_cancel (NimMoveBar *self)
{
  g_signal_emit_by_name (self, "cancel");
}

static void
nim_move_bar_class_init (NimMoveBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_signal_new ("take", NIM_TYPE_MOVE_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("cancel", NIM_TYPE_MOVE_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/board/nim-move-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, NimMoveBar, words);
  gtk_widget_class_bind_template_child (widget_class, NimMoveBar, take);
  gtk_widget_class_bind_template_callback (widget_class, on_take);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
}

static void
nim_move_bar_init (NimMoveBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

NimMoveBar *
nim_move_bar_new (void)
{
  return g_object_new (NIM_TYPE_MOVE_BAR, NULL);
}

void
nim_move_bar_show (NimMoveBar *self, const char *words, gboolean legal)
{
  gtk_label_set_text (self->words, words);
  (legal ? gtk_widget_remove_css_class : gtk_widget_add_css_class) (GTK_WIDGET (self->words),
                                                                    "error");
  gtk_widget_set_sensitive (self->take, legal);
}
