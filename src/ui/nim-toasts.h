/* Toasts of plain text, which a screen reader hears too. */

#pragma once

#include <adwaita.h>

/* Has @overlay show its toasts where they hide no piece, no main button and no page's tab. One
 * that passes lies just under @header, which is inside the overlay, or over it in a narrow window.
 * A problem stays, so the window makes room for it at its foot. */
void nim_toasts_keep_clear (AdwToastOverlay *overlay, GtkWidget *header);
/* For a page with buttons in its top corner: while that is shown, toasts lie at the bottom. */
void nim_toasts_keep_low_on (AdwToastOverlay *overlay, GtkWidget *page);

/* Dismisses the toasts that the functions below have added. */
void nim_toasts_dismiss (AdwToastOverlay *overlay, gboolean problems_too);
/* A toast that goes away by itself. It replaces the last one of that kind. */
void nim_toast (AdwToastOverlay *overlay, const char *text);
void nim_toast_with_button (AdwToastOverlay *overlay, const char *text, const char *button,
                            const char *action);
/* Says how an attempt ended. A failure, with its @cause, stays up until it is dismissed or until
 * a later attempt with the same @summary succeeds, which a NULL @cause tells. */
void nim_toast_problem (AdwToastOverlay *overlay, const char *summary, const GError *cause);
/* The same for what the app keeps trying by itself, where only the first failure is news. */
void nim_toast_problem_once (AdwToastOverlay *overlay, const char *summary, const GError *cause);
