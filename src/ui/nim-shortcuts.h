/* The window that lists the keys. */

#pragma once

#include <gtk/gtk.h>

void nim_shortcuts_show (GtkApplicationWindow *parent);
