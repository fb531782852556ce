/* Shows a printout a page at a time, or why there is none. */

#pragma once

#include <adwaita.h>

#include "teach/nim-printout.h"

#define NIM_TYPE_PREVIEW (nim_preview_get_type ())
G_DECLARE_FINAL_TYPE (NimPreview, nim_preview, NIM, PREVIEW, AdwBin)

/* Either may be NULL. @message stands under the page, or in its place. */
void nim_preview_show (NimPreview *self, NimPrintout *printout, const char *message);

/* May be NULL. */
NimPrintout *nim_preview_get_printout (NimPreview *self);
NimPrintoutVolume nim_preview_get_volume (NimPreview *self);
