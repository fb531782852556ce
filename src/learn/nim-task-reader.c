#include "learn/nim-task-reader.h"

#include "learn/tasks/nim-cells.h"

/* Each is defined in tasks/. */
extern const NimTaskClass nim_task_judge, nim_task_move, nim_task_all_moves, nim_task_win,
    nim_task_sides, nim_task_number, nim_task_choose, nim_task_bundle, nim_task_digits,
    nim_task_strip, nim_task_grid, nim_task_table, nim_task_proof, nim_task_try;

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
  nim_frame_spec_clear (&item->picture);
  g_free (item);
}

/* Reads the words that any task may have, and leaves the other children for its kind. */
static gboolean
read_words (NimTask *self, NimXml *element, GError **error)
{
  const char *item = self->klass->item;
  for (guint i = 0; i < element->children->len; i++) {
    const NimXml *child = element->children->pdata[i];
    char *hint = NULL;
    char **words = g_str_equal (child->name, "question") ? &self->question
                   : g_str_equal (child->name, "done")   ? &self->done
                   : g_str_equal (child->name, "hint")   ? &hint
                                                         : NULL;

    if (words == NULL && g_strcmp0 (child->name, item) == 0)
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
nim_task_read (NimXml *element, NimLessonLevel theory, GError **error)
{
  const NimTaskClass *klass = find_kind (element->name);
  g_autoptr (NimTask) self = NULL;

  g_return_val_if_fail (klass != NULL, NULL);

  self = g_malloc0 (MAX (klass->task_size, sizeof (NimTask)));
  self->klass = klass;
  self->theory = theory;
  self->hints = g_ptr_array_new_with_free_func (g_free);
  self->items = g_ptr_array_new_with_free_func (free_item);

  if (!nim_frame_spec_read (&self->picture, element, error) || !read_words (self, element, error) ||
      !self->klass->read (self, element, error))
    return NULL;

  return g_steal_pointer (&self);
}

gboolean
nim_task_has_grid (const NimTask *task)
{
  return task->klass->answer == nim_cells_answer;
}

gboolean
nim_task_is_given_grid (const NimTask *task)
{
  return nim_task_has_grid (task) && ((const NimCellsTask *) task)->asked == 0;
}
