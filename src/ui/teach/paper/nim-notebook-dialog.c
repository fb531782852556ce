#include "ui/teach/paper/nim-notebook-dialog.h"

#include <glib/gi18n.h>

struct _NimNotebookDialog {
  NimPaperDialog parent_instance;

  GtkSwitch *proofs;
  GtkSwitch *glossary;
  AdwComboRow *paper;

  gboolean is_filled_in;
};

G_DEFINE_FINAL_TYPE (NimNotebookDialog, nim_notebook_dialog, NIM_TYPE_PAPER_DIALOG)

static void
on_changed (NimNotebookDialog *self)
{
  if (!self->is_filled_in)
    return;

  nim_printout_new_for_notebook_async (
      (gtk_switch_get_active (self->proofs) ? NIM_NOTEBOOK_PROOFS : 0U) |
          (gtk_switch_get_active (self->glossary) ? NIM_NOTEBOOK_GLOSSARY : 0U),
      adw_combo_row_get_selected (self->paper),
      nim_paper_dialog_start_work (NIM_PAPER_DIALOG (self)), nim_paper_dialog_on_printout_ready,
      self);
}

static void
nim_notebook_dialog_class_init (NimNotebookDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NIM_PAPER_DIALOG_CLASS (klass)->help_page = "course";
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/nimbery/Nimbery/teach/paper/nim-notebook-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, NimNotebookDialog, proofs);
  gtk_widget_class_bind_template_child (widget_class, NimNotebookDialog, glossary);
  gtk_widget_class_bind_template_child (widget_class, NimNotebookDialog, paper);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
nim_notebook_dialog_init (NimNotebookDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_combo_row_set_selected (self->paper, nim_paper_get_default_size ());
  nim_paper_dialog_suggest_file (NIM_PAPER_DIALOG (self), _ ("Notebook"), NIM_FORMAT_PDF);
  self->is_filled_in = TRUE;
  on_changed (self);
}

NimPaperDialog *
nim_notebook_dialog_new (void)
{
  return g_object_new (NIM_TYPE_NOTEBOOK_DIALOG, NULL);
}
