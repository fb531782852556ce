/* A task: the table with its board and grid, and a column of words. The column holds the "intro",
 * which is a widget, and then the question, the answers, the feedback and the buttons. */

#pragma once

#include <adwaita.h>

#include "learn/nim-attempt.h"

#define NIM_TYPE_TASK_VIEW (nim_task_view_get_type ())
G_DECLARE_FINAL_TYPE (NimTaskView, nim_task_view, NIM, TASK_VIEW, GtkBox)

/* Call this once, before the first attempt. @back_action may be NULL. */
void nim_task_view_add_buttons (NimTaskView *self, const char *back_action,
                                const char *next_action);
void nim_task_view_set_attempt (NimTaskView *self, NimAttempt *attempt, gboolean is_last);
NimAttempt *nim_task_view_get_attempt (NimTaskView *self);
