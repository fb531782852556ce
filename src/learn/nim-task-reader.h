/* Reads a task from its XML element. This is the one place that knows all the kinds. */

#pragma once

#include "learn/nim-task.h"

/* Whether there is a kind of task called @element. */
gboolean nim_task_is_kind (const char *element);
NimTask *nim_task_read (NimXml *element, NimLessonLevel theory, GError **error);

gboolean nim_task_has_grid (const NimTask *task);
/* Whether it is a grid in which nothing is asked, which may stand beside another task. */
gboolean nim_task_is_given_grid (const NimTask *task);
