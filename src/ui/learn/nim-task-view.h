/* Shows a NimAttempt and feeds it the person's answers: the board, a grid, the question, and the
 * card. Its owner adds buttons to the card as children of the type "button".
 *
 * It emits "changed" after everything that the person does. */

#pragma once

#include <gtk/gtk.h>

#include "learn/nim-attempt.h"

#define NIM_TYPE_TASK_VIEW (nim_task_view_get_type ())
G_DECLARE_FINAL_TYPE (NimTaskView, nim_task_view, NIM, TASK_VIEW, GtkBox)

/* Borrows both until the next call. @figure, which may be NULL, shows if @attempt has no grid. */
void nim_task_view_set_attempt (NimTaskView *self, NimAttempt *attempt, const NimGrid *figure);
/* Whether the task is done, and the last moves have been shown. */
gboolean nim_task_view_is_done (NimTaskView *self);
void nim_task_view_set_progress (NimTaskView *self, guint index, guint length);

/* Makes @button the way on: "Skip" while the task is open, and @label, with the focus, after. */
void nim_task_view_dress_next (NimTaskView *self, GtkButton *button, const char *label);
