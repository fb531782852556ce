/* Prints the notebook, or saves it as a PDF. */

#pragma once

#include "ui/teach/paper/nim-paper-dialog.h"

#define NIM_TYPE_NOTEBOOK_DIALOG (nim_notebook_dialog_get_type ())
G_DECLARE_FINAL_TYPE (NimNotebookDialog, nim_notebook_dialog, NIM, NOTEBOOK_DIALOG, NimPaperDialog)

NimPaperDialog *nim_notebook_dialog_new (void);
