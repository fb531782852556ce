/* Shows a NimAttempt, and feeds it the person's answers: the board, a grid, the question, and the
 * card. */

#pragma once

#include <gtk/gtk.h>

#include "learn/nim-attempt.h"

#define NIM_TYPE_TASK_VIEW (nim_task_view_get_type ())
G_DECLARE_FINAL_TYPE (NimTaskView, nim_task_view, NIM, TASK_VIEW, GtkBox)

/* Adds to the card. The last button is the way on, which this view labels and focuses. */
void nim_task_view_add_button (NimTaskView *self, const char *label, const char *action);
/* It is task @index of @length, or one of an endless series if @length is 0. */
void nim_task_view_set_attempt (NimTaskView *self, NimAttempt *attempt, guint index, guint length);
NimAttempt *nim_task_view_get_attempt (NimTaskView *self);
