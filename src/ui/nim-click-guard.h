/* Keeps a double click from pressing two different things. */

#pragma once

#include <gtk/gtk.h>

/* Within @widget, the second half of a double click is dropped if the first half took a button
 * from under the pointer, or put one there. */
void nim_click_guard_add (GtkWidget *widget);
/* Says that the buttons in @widget now do something new, such as answer the next question. */
void nim_click_guard_renew (GtkWidget *widget);
