/* The list of keyboard shortcuts. GTK's own is too wide for a small screen. */

#pragma once

#include <adwaita.h>

#define NIM_TYPE_SHORTCUTS (nim_shortcuts_get_type ())
G_DECLARE_FINAL_TYPE (NimShortcuts, nim_shortcuts, NIM, SHORTCUTS, AdwWindow)

void nim_shortcuts_show (GtkWindow *parent);
