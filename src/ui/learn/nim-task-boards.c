#include "ui/learn/nim-task-boards.h"

#include "ui/learn/nim-bundle-board.h"

static const struct {
  const char *element;
  GType (*get_type) (void);
} boards[] = {
  { "bundle", nim_bundle_board_get_type },
  { "pair", nim_bundle_board_get_type },
  { "untie", nim_bundle_board_get_type },
  { "flip", nim_bundle_board_get_type },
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
