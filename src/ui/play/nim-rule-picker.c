#include "ui/play/nim-rule-picker.h"

#include <glib/gi18n.h>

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
  const char *problem;
  g_autoptr (NimRule) rule =
      nim_rule_class_subtraction.parse (gtk_editable_get_text (self->amounts), NULL, &error);

  if (rule != NULL) {
    pick (self, rule);
    return;
  }

  /* The notation's examples stand in braces, which this entry does without. */
  problem =
      strchr (error->message, '{') != NULL
          ? _ ("List the amounts that a move may take, as in 2, 5, 7, or a range, as in 1..5.")
          : error->message;
  gtk_label_set_text (self->problem, problem);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), TRUE);
  nim_announce (GTK_WIDGET (self), problem);
}

/* Takes @rule. */
static void
add_common (NimRulePicker *self, NimRule *rule)
{
  g_autofree char *words = nim_rule_describe (rule);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *tick = g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, NULL);

  gtk_box_append (GTK_BOX (box), gtk_label_new (words));
  gtk_box_append (GTK_BOX (box), tick);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, words,
                                  -1);
  gtk_widget_add_css_class (button, "flat");
  g_object_set_data (G_OBJECT (button), "tick", tick);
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

/* What stands between the braces of @rule's notation. */
static char *
dup_amounts (const NimRule *rule)
{
  const char *brace = strchr (rule->notation, '{');

  return brace != NULL ? g_strndup (brace + 1, strcspn (brace + 1, "}")) : g_strdup ("");
}

void
nim_rule_picker_set_current (NimRulePicker *self, const NimRule *rule)
{
  g_autofree char *amounts = dup_amounts (rule);
  gboolean common = FALSE;

  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->common)); button != NULL;
       button = gtk_widget_get_next_sibling (button)) {
    gboolean current = nim_rule_compare (g_object_get_data (G_OBJECT (button), "rule"), rule) == 0;

    gtk_widget_set_visible (g_object_get_data (G_OBJECT (button), "tick"), current);
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    current ? _ ("The current rule") : "", -1);
    common = common || current;
  }

  gtk_editable_set_text (self->amounts, common ? "" : amounts);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), FALSE);
}

GtkWidget *
nim_rule_picker_new (void)
{
  return g_object_new (NIM_TYPE_RULE_PICKER, NULL);
}
