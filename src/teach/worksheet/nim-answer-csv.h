/* The answers to worksheets as a table for a spreadsheet, with the columns sheet, question,
 * position and answer. */

#pragma once

#include "teach/worksheet/nim-worksheets.h"

GBytes *nim_answer_csv_write (const NimWorksheets *worksheets);
