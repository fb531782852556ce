/* The answers to a class's worksheets on one page, with a line for each sheet and a column for each
 * question. Rather than be too small to read, it goes on to further pages. */

#pragma once

#include "teach/export/nim-booklet.h"
#include "teach/worksheet/nim-worksheets.h"

NimBooklet *nim_answer_grid_new (const NimWorksheets *worksheets, NimPaperSize size);
/* Adds the same as a section of @booklet. */
void nim_answer_grid_put (NimBooklet *booklet, const NimWorksheets *worksheets);
