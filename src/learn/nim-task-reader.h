/* Reads a task from its XML element. This is the one place that knows all the kinds. */

#pragma once

#include "learn/nim-task.h"

/* Whether there is a kind of task called @element. */
gboolean nim_task_is_kind (const char *element);
NimTask *nim_task_read (NimXml *element, NimLessonLevel theory, GError **error);
