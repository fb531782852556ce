#include "learn/nim-task-reader.h"

#include "learn/nim-attempt-private.h"
#include "play/games/nim-recipe.h"

#define MOST_DEALS 200U

/* Each is defined in tasks/. */
extern const NimTaskClass nim_task_judge, nim_task_move, nim_task_all_moves, nim_task_win,
    nim_task_sides, nim_task_challenge, nim_task_number, nim_task_choose, nim_task_bundle,
    nim_task_digits, nim_task_strip, nim_task_grid, nim_task_sum_grid, nim_task_proof, nim_task_try,
    nim_task_graph, nim_task_rows, nim_task_pair, nim_task_untie, nim_task_flip, nim_task_game;

static const NimTaskClass *const kinds[] = {
  &nim_task_judge,     &nim_task_move,   &nim_task_all_moves, &nim_task_win,    &nim_task_sides,
  &nim_task_challenge, &nim_task_number, &nim_task_choose,    &nim_task_bundle, &nim_task_digits,
  &nim_task_strip,     &nim_task_grid,   &nim_task_sum_grid,  &nim_task_proof,  &nim_task_try,
  &nim_task_graph,     &nim_task_rows,   &nim_task_pair,      &nim_task_untie,  &nim_task_flip,
  &nim_task_game,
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

static gboolean
is_own_element (const NimTaskClass *klass, const char *name)
{
  g_auto (GStrv) names = g_strsplit (klass->item != NULL ? klass->item : "", " ", -1);

  return g_strv_contains ((const char *const *) names, name);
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
    return is_own_element (self->klass, child->name) || nim_xml_fail_child (element, child, error);

  g_ptr_array_add (self->hints, NULL);
  return nim_prose_read (child, (char **) &self->hints->pdata[self->hints->len - 1], NULL, error);
}

static NimTask *
read_as_written (NimXml *element, NimLessonLevel theory, GError **error)
{
  const NimTaskClass *klass = find_kind (element->name);
  g_autoptr (NimTask) self = NULL;

  g_return_val_if_fail (klass != NULL, NULL);

  self = g_malloc0 (MAX (klass->task_size, sizeof (NimTask)));
  self->klass = klass;
  self->theory = theory;
  self->hints = g_ptr_array_new_with_free_func (g_free);
  self->items = g_ptr_array_new_with_free_func ((GDestroyNotify) nim_task_item_free);

  if (!nim_frame_spec_read (&self->spec, element, error))
    return NULL;
  for (guint i = 0; i < element->children->len; i++) {
    if (!read_child (self, element, element->children->pdata[i], error))
      return NULL;
  }

  return klass->read (self, element, error) ? g_steal_pointer (&self) : NULL;
}

static NimTask *
read_filled (const NimXml *mould, const char *recipe, NimLessonLevel theory, GRand *random,
             GError **error)
{
  g_autofree char *position = nim_recipe_fill (recipe, random);
  g_autoptr (NimXml) element = nim_xml_copy (mould);
  g_autoptr (NimTask) task = NULL;

  if (position == NULL) {
    nim_xml_fail (mould, error,
                  _ ("“deal” is a position with blanks in square brackets, as in "
                     "deal=\"[2..5] [4..8]\"."));
    return NULL;
  }

  nim_xml_set (element, "position", position);
  task = read_as_written (element, theory, error);
  return task != NULL && nim_xml_check_all_read (element, error) ? g_steal_pointer (&task) : NULL;
}

/* Deals until a position suits the task. If none does, the error is the last one's. */
static NimTask *
read_first_that_suits (const NimXml *mould, const char *recipe, NimLessonLevel theory,
                       GError **error)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (0);
  NimTask *task = NULL;

  for (guint i = 1; task == NULL && i <= MOST_DEALS; i++)
    task = read_filled (mould, recipe, theory, random, i == MOST_DEALS ? error : NULL);
  return task;
}

/* What was written for the task's own position would be false of any other. */
static void
forget_position (NimXml *mould)
{
  nim_xml_set (mould, "move", NULL);
  nim_xml_set (mould, "winning-move", NULL);
  nim_xml_remove_children (mould, "hint");
  nim_xml_remove_children (mould, "done");
}

/* A <challenge> takes its recipe from the ladder. */
static char *
take_recipe (NimXml *element)
{
  const char *id = g_hash_table_lookup (element->attributes, "id");
  const NimChallenge *challenge = id != NULL && find_kind (element->name) == &nim_task_challenge
                                      ? nim_challenges_find (id)
                                      : NULL;

  return challenge != NULL ? g_strdup (challenge->recipe) : nim_xml_take (element, "deal");
}

NimTask *
nim_task_read (NimXml *element, NimLessonLevel theory, GError **error)
{
  g_autofree char *recipe = take_recipe (element);
  gboolean has_position = g_hash_table_contains (element->attributes, "position");
  g_autoptr (NimXml) mould = NULL;
  g_autoptr (NimTask) dealt = NULL;
  NimTask *self;

  if (recipe == NULL)
    return read_as_written (element, theory, error);

  mould = nim_xml_copy (element);
  if (has_position)
    forget_position (mould);
  dealt = read_first_that_suits (mould, recipe, theory, error);
  if (dealt == NULL)
    return NULL;

  if (has_position) {
    self = read_as_written (element, theory, error);
  } else {
    /* All of it has been read, in the copy. */
    g_hash_table_remove_all (element->attributes);
    g_ptr_array_set_size (element->children, 0);
    self = g_steal_pointer (&dealt);
    self->is_dealt = TRUE;
  }

  if (self != NULL) {
    self->recipe = g_steal_pointer (&recipe);
    self->mould = g_steal_pointer (&mould);
  }
  return self;
}

NimTask *
nim_task_deal (const NimTask *self, const NimPosition *previous, GRand *random)
{
  NimOutcome wanted = g_rand_boolean (random) ? NIM_OUTCOME_WIN : NIM_OUTCOME_LOSS;

  for (guint i = 0; self->recipe != NULL && i < 2 * MOST_DEALS; i++) {
    g_autoptr (NimTask) task = read_filled (self->mould, self->recipe, self->theory, random, NULL);

    if (task == NULL || (previous != NULL && nim_position_equal (task->spec.position, previous)))
      continue;
    if (!self->klass->asks_outcome || i >= MOST_DEALS || nim_task_judge_start (task) == wanted)
      return g_steal_pointer (&task);
  }

  return NULL;
}
