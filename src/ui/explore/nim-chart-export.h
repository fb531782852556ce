/* Saves a chart as a picture, or its values as CSV. */

#pragma once

#include <gtk/gtk.h>

#include "draw/nim-chart.h"

/* Asks where to save, suggesting a name with @extension: "csv", "pdf", "svg" or "png". The file is
 * written on another thread, and a toast above @owner says how that went. */
void nim_chart_export (GtkWidget *owner, NimChart *chart, const char *extension);
