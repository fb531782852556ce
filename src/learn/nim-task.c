#include "learn/nim-task.h"

#include <glib/gi18n.h>

#include "learn/nim-prose.h"
#include "learn/tasks/nim-tasks.h"

/* A search is done while the learner waits, so the positions that it can meet are counted first. */
#define MAX_POSITIONS_SEARCHED 150000.0

static const NimTaskClass *const kinds[] = {
  &nim_task_judge,  &nim_task_move,   &nim_task_all_moves, &nim_task_win,    &nim_task_sides,
  &nim_task_number, &nim_task_choose, &nim_task_bundle,    &nim_task_digits, &nim_task_strip,
  &nim_task_grid,   &nim_task_table,  &nim_task_proof,     &nim_task_try,
};

static const NimTaskClass *
find_kind (const char *element)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++) {
    if (g_str_equal (kinds[i]->element, element))
      return kinds[i];
  }

  return NULL;
}

gboolean
nim_task_is_kind (const char *element)
{
  return find_kind (element) != NULL;
}

static void
free_item (gpointer data)
{
  NimTaskItem *item = data;

  g_free (item->label);
  g_free (item->text);
  nim_picture_clear (&item->picture);
  g_free (item);
}

void
nim_task_free (NimTask *self)
{
  nim_picture_clear (&self->picture);
  g_free (self->question);
  g_ptr_array_unref (self->hints);
  g_free (self->done);
  g_ptr_array_unref (self->items);
  g_free (self);
}

/* Reads the words that any task may have, and leaves the other children for its kind. */
static gboolean
read_words (NimTask *self, NimXml *element, GError **error)
{
  for (guint i = 0; i < element->children->len; i++) {
    const NimXml *child = element->children->pdata[i];
    char *hint = NULL;
    char **words = g_str_equal (child->name, "question") ? &self->question
                   : g_str_equal (child->name, "done")   ? &self->done
                   : g_str_equal (child->name, "hint")   ? &hint
                                                         : NULL;

    if (words == NULL && g_strcmp0 (child->name, self->klass->item) == 0)
      continue;
    if (words == NULL || *words != NULL)
      return nim_xml_fail_child (element, child, error);

    *words = nim_prose_read (child, NULL, error);
    if (*words == NULL)
      return FALSE;
    if (hint != NULL)
      g_ptr_array_add (self->hints, hint);
  }

  return TRUE;
}

NimTask *
nim_task_read (NimXml *element, NimTheory theory, GError **error)
{
  g_autoptr (NimTask) self = g_new0 (NimTask, 1);

  self->klass = find_kind (element->name);
  self->theory = theory;
  self->hints = g_ptr_array_new_with_free_func (g_free);
  self->items = g_ptr_array_new_with_free_func (free_item);
  g_return_val_if_fail (self->klass != NULL, NULL);

  if (!nim_picture_read (&self->picture, element, error) || !read_words (self, element, error) ||
      !self->klass->read (self, element, error))
    return NULL;

  return g_steal_pointer (&self);
}

gboolean
nim_task_check_position (const NimTask *self, const NimXml *element, guint64 least_row,
                         guint64 extra_row, GError **error)
{
  const NimPosition *position = self->picture.position;
  double count = (double) extra_row + 1;

  if (position == NULL)
    return nim_xml_fail (element, error, _ ("<%s> needs a position, such as position=\"3 4 5\"."),
                         element->name);
  if (self->theory != NIM_THEORY_NONE &&
      (!position->misere || nim_position_is_plain_nim (position)))
    return TRUE;

  for (guint row = 0; row < position->n_rows; row++)
    count *= (double) MAX (position->rows[row], least_row) + 1;

  return count <= MAX_POSITIONS_SEARCHED ||
         nim_xml_fail (element, error,
                       _ ("This position must be searched, and is too large for that in a lesson. "
                          "Use fewer or shorter rows."));
}

NimSolver *
nim_task_new_solver (const NimTask *self)
{
  /* nim_task_check_position() has bounded the work, so no answer is ever unknown. */
  NimSolver *solver = nim_solver_new (G_MAXUINT64, NULL);

  if (self->theory == NIM_THEORY_NONE)
    nim_solver_forget_theory (solver);
  return solver;
}

NimOutcome
nim_task_judge_start (const NimTask *self)
{
  g_autoptr (NimSolver) solver = nim_task_new_solver (self);

  return nim_solver_judge (solver, self->picture.position);
}
