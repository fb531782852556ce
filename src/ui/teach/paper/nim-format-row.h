/* The row of a dialog that chooses a file's format. It emits "changed" when a person chooses. */

#pragma once

#include <adwaita.h>

#include "teach/export/nim-page-source.h"

#define NIM_TYPE_FORMAT_ROW (nim_format_row_get_type ())
G_DECLARE_FINAL_TYPE (NimFormatRow, nim_format_row, NIM, FORMAT_ROW, AdwComboRow)

/* Lists @formats, which include PDF. Returns the one that is chosen, which stays if it can. */
NimFormat nim_format_row_offer (NimFormatRow *self, NimFormat formats);
/* Chooses @format, if it is on offer, as a person would. */
void nim_format_row_select (NimFormatRow *self, NimFormat format);
