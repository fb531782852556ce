/* A task: a column of words, and the felt beside it or, in a narrow window, above it. In reading
 * order the column holds the "intro", which is a widget, the question, the answers, the feedback,
 * and the "outro", another widget. The buttons stand at its foot. */

#pragma once

#include <adwaita.h>

#include "learn/nim-attempt.h"

#define NIM_TYPE_TASK_VIEW (nim_task_view_get_type ())
G_DECLARE_FINAL_TYPE (NimTaskView, nim_task_view, NIM, TASK_VIEW, GtkWidget)

/* Call this once, before the first attempt. @back_action may be NULL. */
void nim_task_view_add_buttons (NimTaskView *self, const char *back_action,
                                const char *next_action);
void nim_task_view_set_attempt (NimTaskView *self, NimAttempt *attempt, gboolean is_last);
/* Offers @action as the next thing to do in place of going on; NULL withdraws the offer. */
void nim_task_view_set_detour (NimTaskView *self, const char *label, const char *action);
