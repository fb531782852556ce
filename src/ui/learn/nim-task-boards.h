/* The boards that some kinds of task bring with them, to fill the felt in place of the usual one.
 * Such a widget has the property "attempt". If it takes the focus, a page starts there. */

#pragma once

#include <gtk/gtk.h>

#include "learn/nim-attempt.h"

/* NULL if the task is done on the usual board. */
GtkWidget *nim_task_boards_new (NimAttempt *attempt);
