/* Sets the key to worksheets on pages. It opens with the answer grid if there are several sheets,
 * and then the worked answers to each sheet start a new page. */

#pragma once

#include "teach/export/nim-booklet.h"
#include "teach/worksheet/nim-worksheets.h"

NimBooklet *nim_key_pages_new (const NimWorksheets *worksheets, NimPaperSize size);
