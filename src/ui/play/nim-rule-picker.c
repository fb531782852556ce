#include "ui/play/nim-rule-picker.h"

#include "rules/nim-registry.h"
#include "ui/nim-compat.h"

struct _NimRulePicker {
  GtkPopover parent_instance;

  GtkBox *common;
  GtkEditable *amounts;
  GtkLabel *problem;
};

G_DEFINE_FINAL_TYPE (NimRulePicker, nim_rule_picker, GTK_TYPE_POPOVER)

static void
pick (NimRulePicker *self, NimRule *rule)
{
  gtk_widget_set_visible (GTK_WIDGET (self->problem), FALSE);
  gtk_popover_popdown (GTK_POPOVER (self));
  g_signal_emit_by_name (self, "picked", rule);
}

static void
on_common (NimRulePicker *self, GObject *button)
{
  pick (self, g_object_get_data (button, "rule"));
}

static void
on_amounts (NimRulePicker *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NimRule) rule =
      nim_rule_class_subtraction.parse (gtk_editable_get_text (self->amounts), NULL, &error);

  if (rule != NULL) {
    pick (self, rule);
    return;
  }

  gtk_label_set_text (self->problem, error->message);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), TRUE);
  nim_announce (GTK_WIDGET (self), error->message);
}

/* Takes @rule. */
static void
add_common (NimRulePicker *self, NimRule *rule)
{
  g_autofree char *words = nim_rule_describe (rule);
  GtkWidget *button = gtk_button_new_with_label (words);

  gtk_widget_add_css_class (button, "flat");
  gtk_widget_set_halign (gtk_button_get_child (GTK_BUTTON (button)), GTK_ALIGN_START);
  g_object_set_data_full (G_OBJECT (button), "rule", rule, (GDestroyNotify) nim_rule_unref);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_common), self);
  gtk_box_append (self->common, button);
}

static void
nim_rule_picker_class_init (NimRulePickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_signal_new ("picked", NIM_TYPE_RULE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/play/nim-rule-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, NimRulePicker, common);
  gtk_widget_class_bind_template_child (widget_class, NimRulePicker, amounts);
  gtk_widget_class_bind_template_child (widget_class, NimRulePicker, problem);
  gtk_widget_class_bind_template_callback (widget_class, on_amounts);
}

static void
nim_rule_picker_init (NimRulePicker *self)
{
  static const char *const sets[] = { "1,2", "1,2,3", "1,3,4" };

  gtk_widget_init_template (GTK_WIDGET (self));

  add_common (self, nim_rule_new_nim ());
  for (gsize i = 0; i < G_N_ELEMENTS (sets); i++)
    add_common (self, nim_rule_class_subtraction.parse (sets[i], NULL, NULL));
}

GtkWidget *
nim_rule_picker_new (void)
{
  return g_object_new (NIM_TYPE_RULE_PICKER, NULL);
}
