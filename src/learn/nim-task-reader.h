/* Reads a task from its XML element. This is the one place that knows all the kinds. */

#pragma once

#include "learn/nim-task.h"

/* Whether there is a kind of task called @element. */
gboolean nim_task_is_kind (const char *element);
NimTask *nim_task_read (NimXml *element, NimLessonLevel theory, GError **error);

/* A task of the same kind on a fresh position, which is not @previous; or NULL if @self has no
 * recipe, or none was found. @previous may be NULL. */
NimTask *nim_task_deal (const NimTask *self, const NimPosition *previous, GRand *random);
