/* The felt of a task. It shows the attempt's board and its grid, and gives most of the room to the
 * one that the page is about. A task in which bundles are tapped gets a NimBundleBoard instead. */

#pragma once

#include <gtk/gtk.h>

#include "learn/nim-attempt.h"

#define NIM_TYPE_TASK_STAGE (nim_task_stage_get_type ())
G_DECLARE_FINAL_TYPE (NimTaskStage, nim_task_stage, NIM, TASK_STAGE, GtkWidget)

/* Borrows @attempt until the next call. */
void nim_task_stage_set_attempt (NimTaskStage *self, NimAttempt *attempt);
/* Call this after each change in the attempt. */
void nim_task_stage_update (NimTaskStage *self);
/* Whether it stacks two pictures, and so needs more height than most. */
gboolean nim_task_stage_is_crowded (NimTaskStage *self);

/* For keys that answer for the selected cell. */
void nim_task_stage_catch_keys (NimTaskStage *self, GCallback on_key, gpointer owner);
