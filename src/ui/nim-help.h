/* The manual, in the system's help viewer. */

#pragma once

#include <gtk/gtk.h>

/* @page is the id of a page in help/C. The error says how else to read it. */
gboolean nim_help_show (GtkWidget *widget, const char *page, GError **error);
