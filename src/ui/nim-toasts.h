/* Toasts of plain text, which a screen reader hears too. */

#pragma once

#include <adwaita.h>

/* Dismisses the toasts that the functions below have added. */
void nim_toasts_dismiss (AdwToastOverlay *overlay, gboolean problems_too);
/* A passing toast of plain text, in place of the last. */
void nim_toast (AdwToastOverlay *overlay, const char *text);
void nim_toast_with_button (AdwToastOverlay *overlay, const char *text, const char *button,
                            const char *action);
/* A toast that gives the cause, and stays until it is dismissed. */
void nim_toast_problem (AdwToastOverlay *overlay, const char *summary, const GError *cause);
