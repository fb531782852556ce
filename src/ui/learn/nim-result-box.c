#include "ui/learn/nim-result-box.h"

#include "base/nim-scripts.h"
#include "base/nim-text.h"
#include "ui/nim-widgets.h"

GtkWidget *
nim_result_box_new_label (const char *text, const char *style)
{
  GtkWidget *label = nim_label_new ("", style);
  g_autofree char *joined = nim_scripts_join_formulas (text);
  g_autofree char *markup = nim_scripts_dup_markup (joined);
  g_autofree char *spoken = nim_spoken (text);

  gtk_label_set_markup (GTK_LABEL (label), markup);
  gtk_widget_set_hexpand (label, TRUE);
  nim_accessible_set_name (label, spoken);
  return label;
}

GtkWidget *
nim_result_box_new (const char *name, const char *statement, const char *method, GtkWidget *corner)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_add_css_class (box, "result-box");
  gtk_widget_set_hexpand (box, FALSE);
  gtk_box_append (GTK_BOX (box), heading);
  if (name != NULL)
    gtk_box_append (GTK_BOX (heading), nim_result_box_new_label (name, "result-name"));
  if (corner != NULL)
    gtk_box_append (GTK_BOX (heading), corner);

  gtk_box_append (GTK_BOX (box), nim_result_box_new_label (statement, "result-statement"));
  if (method != NULL)
    gtk_box_append (GTK_BOX (box), nim_result_box_new_label (method, "result-method"));
  return box;
}
