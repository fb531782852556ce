/* Everything that is done differently on old and new versions of GTK and libadwaita. */

#pragma once

#include <adwaita.h>

/* Has a screen reader say @text. */
void nim_announce (GtkWidget *widget, const char *text);

void nim_show_about (GtkWindow *parent);
