/* Sends pages to a printer. */

#pragma once

#include <adwaita.h>

#include "teach/nim-printout.h"

/* Shows the system's dialog for printing. */
void nim_print_async (GtkWindow *parent, NimPrintout *printout, NimPrintoutVolume volume,
                      GAsyncReadyCallback callback, gpointer user_data);
/* Whether the pages were sent. The error is G_IO_ERROR_CANCELLED if the person cancelled, or only
 * looked at a preview. */
gboolean nim_print_finish (GtkWindow *parent, GAsyncResult *result, GError **error);
