#include "ui/play/nim-ending-card.h"

#include "ui/nim-speech.h"
#include "ui/nim-widgets.h"
#include "ui/play/games/nim-struck-match.h"

struct _NimEndingCard {
  GtkBox parent_instance;

  NimStruckMatch *match;
  GtkLabel *title;
  GtkLabel *text;
  GtkButton *go_on;
  GtkWidget *lesson;

  NimFlame flame;
};

G_DEFINE_FINAL_TYPE (NimEndingCard, nim_ending_card, GTK_TYPE_BOX)

void
nim_ending_card_show (NimEndingCard *self, const NimEnding *ending)
{
  g_autofree char *text = g_strjoin ("\n", ending->reason, ending->remark, NULL);
  g_autofree char *speech = g_strjoin ("\n", ending->title, text, NULL);

  if (ending->flame != self->flame)
    nim_struck_match_strike (self->match, ending->flame);
  self->flame = ending->flame;

  gtk_label_set_label (self->title, ending->title);
  gtk_label_set_label (self->text, text);
  gtk_button_set_label (self->go_on, ending->offer);
  gtk_widget_set_visible (self->lesson, ending->lesson != NULL);
  if (ending->lesson != NULL)
    gtk_actionable_set_action_target (GTK_ACTIONABLE (self->lesson), "s", ending->lesson);
  nim_announce (GTK_WIDGET (self), speech);
}

static gboolean
nim_ending_card_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (NIM_ENDING_CARD (widget)->go_on));
}

static void
nim_ending_card_class_init (NimEndingCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = nim_ending_card_grab_focus;
  widget_class->focus = nim_widget_focus_children;

  g_type_ensure (NIM_TYPE_STRUCK_MATCH);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/play/nim-ending-card.ui");
  gtk_widget_class_bind_template_child (widget_class, NimEndingCard, match);
  gtk_widget_class_bind_template_child (widget_class, NimEndingCard, title);
  gtk_widget_class_bind_template_child (widget_class, NimEndingCard, text);
  gtk_widget_class_bind_template_child (widget_class, NimEndingCard, go_on);
  gtk_widget_class_bind_template_child (widget_class, NimEndingCard, lesson);
}

static void
nim_ending_card_init (NimEndingCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
