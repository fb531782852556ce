/* Exports or prints what a window has on show. */

#pragma once

#include "ui/nim-activity.h"
#include "ui/teach/paper/nim-paper-dialog.h"

#define NIM_TYPE_EXPORT_DIALOG (nim_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (NimExportDialog, nim_export_dialog, NIM, EXPORT_DIALOG, NimPaperDialog)

/* Empties @subject, which must hold a step, a position or a deck. */
NimPaperDialog *nim_export_dialog_new (NimSubject *subject, gboolean only_print);
/* The same, with the whole deck and “Web Page” chosen. @subject must hold a deck. */
NimPaperDialog *nim_export_dialog_new_for_web_page (NimSubject *subject);
