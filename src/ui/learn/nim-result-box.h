/* The box in which a result is stated, in a lesson and in the notebook. */

#pragma once

#include <gtk/gtk.h>

/* A label for text with formulas in it, which a screen reader can say. */
GtkWidget *nim_result_box_new_label (const char *text, const char *style);
/* All but @statement may be NULL. @corner stands beside the name. */
GtkWidget *nim_result_box_new (const char *name, const char *statement, const char *method,
                               GtkWidget *corner);
