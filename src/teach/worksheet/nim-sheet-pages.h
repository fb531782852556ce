/* Sets worksheets on pages. Each starts a new leaf, even when they are printed on both sides. */

#pragma once

#include "teach/export/nim-booklet.h"
#include "teach/worksheet/nim-worksheets.h"

NimBooklet *nim_sheet_pages_new (const NimWorksheets *worksheets, NimPaperSize size);
