#include "ui/teach/paper/nim-notebook-dialog.h"

#include <glib/gi18n.h>

#include "ui/teach/paper/nim-format-row.h"

struct _NimNotebookDialog {
  NimPaperDialog parent_instance;

  NimFormatRow *format;
  GtkSwitch *proofs;
  GtkSwitch *glossary;
  AdwComboRow *paper;

  gboolean is_filled_in;
};

G_DEFINE_FINAL_TYPE (NimNotebookDialog, nim_notebook_dialog, NIM_TYPE_PAPER_DIALOG)

static void
on_changed (NimNotebookDialog *self)
{
  NimFormat format;

  if (!self->is_filled_in)
    return;

  format = nim_format_row_offer (self->format, NIM_FORMAT_PDF | NIM_FORMAT_HTML);
  gtk_widget_set_visible (GTK_WIDGET (self->paper), format == NIM_FORMAT_PDF);
  nim_paper_dialog_suggest_file (NIM_PAPER_DIALOG (self), _ ("Notebook"), format);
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
  g_type_ensure (NIM_TYPE_FORMAT_ROW);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/nimbery/Nimbery/teach/paper/nim-notebook-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, NimNotebookDialog, format);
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
  self->is_filled_in = TRUE;
  on_changed (self);
}

NimPaperDialog *
nim_notebook_dialog_new (void)
{
  return g_object_new (NIM_TYPE_NOTEBOOK_DIALOG, NULL);
}
