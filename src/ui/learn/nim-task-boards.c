#include "ui/learn/nim-task-boards.h"

static const struct {
  const char *element;
  GType (*get_type) (void);
} boards[] = {
  { NULL },
};

GtkWidget *
nim_task_boards_new (NimAttempt *attempt)
{
  for (gsize i = 0; boards[i].element != NULL; i++) {
    if (g_str_equal (boards[i].element, nim_attempt_get_task (attempt)->klass->element))
      return g_object_new (boards[i].get_type (), "attempt", attempt, NULL);
  }

  return NULL;
}
