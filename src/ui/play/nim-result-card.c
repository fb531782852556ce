#include "ui/play/nim-result-card.h"

#include "ui/nim-speech.h"
#include "ui/nim-widgets.h"
#include "ui/play/games/nim-struck-match.h"

struct _NimResultCard {
  GtkBox parent_instance;

  NimStruckMatch *match;
  GtkLabel *title;
  GtkLabel *text;
  GtkButton *go_on;
  GtkWidget *lesson;

  NimFlame flame;
};

G_DEFINE_FINAL_TYPE (NimResultCard, nim_result_card, GTK_TYPE_BOX)

void
nim_result_card_show (NimResultCard *self, const NimResult *result)
{
  g_autofree char *text = g_strjoin ("\n", result->reason, result->remark, NULL);
  g_autofree char *speech = g_strjoin ("\n", result->title, text, NULL);

  if (result->flame != self->flame)
    nim_struck_match_strike (self->match, result->flame);
  self->flame = result->flame;

  gtk_label_set_label (self->title, result->title);
  gtk_label_set_label (self->text, text);
  gtk_button_set_label (self->go_on, result->offer);
  gtk_widget_set_visible (self->lesson, result->lesson != NULL);
  if (result->lesson != NULL)
    gtk_actionable_set_action_target (GTK_ACTIONABLE (self->lesson), "s", result->lesson);
  nim_announce (GTK_WIDGET (self), speech);
}

static gboolean
nim_result_card_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (NIM_RESULT_CARD (widget)->go_on));
}

static void
nim_result_card_class_init (NimResultCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = nim_result_card_grab_focus;
  widget_class->focus = nim_widget_focus_children;

  g_type_ensure (NIM_TYPE_STRUCK_MATCH);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/play/nim-result-card.ui");
  gtk_widget_class_bind_template_child (widget_class, NimResultCard, match);
  gtk_widget_class_bind_template_child (widget_class, NimResultCard, title);
  gtk_widget_class_bind_template_child (widget_class, NimResultCard, text);
  gtk_widget_class_bind_template_child (widget_class, NimResultCard, go_on);
  gtk_widget_class_bind_template_child (widget_class, NimResultCard, lesson);
}

static void
nim_result_card_init (NimResultCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
