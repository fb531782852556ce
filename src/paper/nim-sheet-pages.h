/* Sets worksheets, and their key, on pages. Each sheet, and the key to each, starts a new page. */

#pragma once

#include "paper/nim-booklet.h"
#include "paper/nim-worksheets.h"

NimBooklet *nim_worksheets_set_sheets (const NimWorksheets *self, NimPaperSize size);
NimBooklet *nim_worksheets_set_key (const NimWorksheets *self, NimPaperSize size);
