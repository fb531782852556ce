/* What a screen reader says unasked. */

#pragma once

#include <gtk/gtk.h>

/* Has a screen reader say @text in a moment, each line as a sentence, if @widget is on screen by
 * then. What several widgets say meanwhile is read in order; of each, only its latest words. */
void nim_announce (GtkWidget *widget, const char *text);
