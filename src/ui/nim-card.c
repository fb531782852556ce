#include "ui/nim-card.h"

#include "ui/nim-speech.h"
#include "ui/nim-step-bar.h"

struct _NimCard {
  AdwBin parent_instance;

  NimStepBar *progress;
  GtkLabel *title;
  GtkLabel *text;
  AdwBin *actions;
};

G_DEFINE_FINAL_TYPE (NimCard, nim_card, ADW_TYPE_BIN)

enum {
  PROP_ACTIONS = 1,
};

static void
announce (NimCard *self)
{
  g_autofree char *both =
      g_strjoin ("\n", gtk_label_get_text (self->title), gtk_label_get_text (self->text), NULL);

  nim_announce (GTK_WIDGET (self), both);
}

void
nim_card_say (NimCard *self, const char *title, const char *text)
{

  if (g_str_equal (title, gtk_label_get_text (self->title)) &&
      g_str_equal (text, gtk_label_get_text (self->text)))
    return;

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->text, text);
  announce (self);
}

void
nim_card_amend (NimCard *self, const char *title, const char *text)
{
  if (g_str_equal (title, gtk_label_get_text (self->title)))
    gtk_label_set_text (self->text, text);
  else
    nim_card_say (self, title, text);
}

void
nim_card_set_progress (NimCard *self, guint index, guint length)
{
  nim_step_bar_set (self->progress, index, length);
}

static void
nim_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  adw_bin_set_child (NIM_CARD (object)->actions, g_value_get_object (value));
}

static void
nim_card_class_init (NimCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = nim_card_set_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_ACTIONS,
                                   g_param_spec_object ("actions", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (NIM_TYPE_STEP_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/nimbery/Nimbery/nim-card.ui");
  gtk_widget_class_bind_template_child (widget_class, NimCard, progress);
  gtk_widget_class_bind_template_child (widget_class, NimCard, title);
  gtk_widget_class_bind_template_child (widget_class, NimCard, text);
  gtk_widget_class_bind_template_child (widget_class, NimCard, actions);
}

static void
nim_card_init (NimCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "map", G_CALLBACK (announce), NULL);
}
