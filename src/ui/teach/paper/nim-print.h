/* Sends pages to a printer. */

#pragma once

#include <adwaita.h>

#include "teach/nim-printout.h"

/* @error is NULL if the pages were sent. */
typedef void (*NimPrinted) (GtkWindow *parent, const GError *error);

/* Shows the system's dialog. @printed is not called if the person cancels. */
void nim_print (GtkWindow *parent, NimPrintout *printout, gboolean of_key, NimPrinted printed);
