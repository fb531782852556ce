/* The manual, in the system's help viewer. */

#pragma once

#include <adwaita.h>

/* @page is the id of a page in help/C. If it cannot be shown, a toast says how else to read it. */
void nim_help_show (AdwToastOverlay *toasts, const char *page);
