/* A thin bar with a segment for each step of a series. It keeps its height when it is empty. */

#pragma once

#include <gtk/gtk.h>

#define NIM_TYPE_STEP_BAR (nim_step_bar_get_type ())
G_DECLARE_FINAL_TYPE (NimStepBar, nim_step_bar, NIM, STEP_BAR, GtkBox)

/* Lights the segments up to @index, from 0, of @length. */
void nim_step_bar_set (NimStepBar *self, guint index, guint length);
/* For steps that can be skipped: lights those whose bits are in @done, and outlines @index. */
void nim_step_bar_set_done (NimStepBar *self, guint index, guint length, guint64 done);
