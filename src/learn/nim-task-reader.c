#include "learn/nim-task-reader.h"

#include "learn/nim-prose.h"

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

/* Reads the words that any task may have, and leaves its options or steps for its kind. */
static gboolean
read_child (NimTask *self, const NimXml *element, const NimXml *child, GError **error)
{
  if (g_str_equal (child->name, "question") && self->question == NULL)
    return nim_prose_read (child, &self->question, NULL, error);
  if (g_str_equal (child->name, "done") && self->done == NULL)
    return nim_prose_read (child, &self->done, NULL, error);
  if (!g_str_equal (child->name, "hint"))
    return g_strcmp0 (child->name, self->klass->item) == 0 ||
           nim_xml_fail_child (element, child, error);

  g_ptr_array_add (self->hints, NULL);
  return nim_prose_read (child, (char **) &self->hints->pdata[self->hints->len - 1], NULL, error);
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

  if (!nim_frame_spec_read (&self->picture, element, error))
    return NULL;
  for (guint i = 0; i < element->children->len; i++) {
    if (!read_child (self, element, element->children->pdata[i], error))
      return NULL;
  }

  return klass->read (self, element, error) ? g_steal_pointer (&self) : NULL;
}
