/* Sets worksheets, and their key, on pages. Each sheet, and the key to each, starts a new page. */

#pragma once

#include "teach/export/nim-booklet.h"
#include "teach/worksheet/nim-worksheets.h"

NimBooklet *nim_worksheets_set_sheets (const NimWorksheets *self, NimPaperSize size);
NimBooklet *nim_worksheets_set_key (const NimWorksheets *self, NimPaperSize size);
