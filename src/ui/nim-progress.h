/* A thin bar with a segment for each step of a series. It keeps its height when it is empty. */

#pragma once

#include <gtk/gtk.h>

#define NIM_TYPE_PROGRESS (nim_progress_get_type ())
G_DECLARE_FINAL_TYPE (NimProgress, nim_progress, NIM, PROGRESS, GtkBox)

/* Lights the segments up to @index, from 0, of @length. */
void nim_progress_set (NimProgress *self, guint index, guint length);
