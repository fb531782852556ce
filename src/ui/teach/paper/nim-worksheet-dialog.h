/* Makes worksheets and their key, on a topic or from the open deck. */

#pragma once

#include "ui/nim-activity.h"
#include "ui/teach/paper/nim-paper-dialog.h"

#define NIM_TYPE_WORKSHEET_DIALOG (nim_worksheet_dialog_get_type ())
G_DECLARE_FINAL_TYPE (NimWorksheetDialog, nim_worksheet_dialog, NIM, WORKSHEET_DIALOG,
                      NimPaperDialog)

NimPaperDialog *nim_worksheet_dialog_new (const NimSubject *subject);
