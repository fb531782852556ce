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

NimAnswer
nim_answer_for_move (const NimMove *move)
{
  NimAnswer answer = { .kind = NIM_ANSWER_MOVE, .n_cuts = MIN (move->n_cuts, NIM_MAX_LESSON_ROWS) };

  memcpy (answer.cuts, move->cuts, answer.n_cuts * sizeof (NimCut));
  return answer;
}

NimMove *
nim_answer_dup_move (const NimAnswer *answer, const NimPosition *position)
{
  NimMove *move;

  if (answer->kind != NIM_ANSWER_MOVE)
    return NULL;

  move = nim_move_new (position, nim_position_find_part (position, answer->cuts[0].row));
  move->n_cuts = MIN (answer->n_cuts, position->parts[move->part].n_rows);
  memcpy (move->cuts, answer->cuts, move->n_cuts * sizeof (NimCut));
  return move;
}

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

void
nim_task_free (NimTask *self)
{
  nim_frame_spec_clear (&self->picture);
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
nim_position_has_joined_rows (const NimPosition *position)
{
  return position->n_parts < position->n_rows;
}

/* About the most work that @part can cause, with every row as long as @least_row: a search meets
 * each of its positions, and otherwise only its moves are gone through. */
static double
estimate_work (const NimPart *part, guint64 least_row, gboolean searched)
{
  gboolean joins_rows = part->rule->klass->joins_rows;
  g_autofree guint64 *rows = g_new (guint64, part->n_rows);
  double count;

  if (!searched && !joins_rows)
    return 1;

  for (guint row = 0; row < part->n_rows; row++)
    rows[row] = MAX (part->rows[row], least_row);
  count = nim_part_count_positions (&(NimPart){ part->rule, rows, .n_rows = part->n_rows });

  if (searched && nim_rule_splits (part->rule))
    return count * (double) nim_bit ((guint) MIN (count - 1, NIM_MAX_LESSON_MATCHES) / 2);
  return searched && joins_rows ? count * count : count;
}

gboolean
nim_task_check_position (const NimTask *self, const NimXml *element, guint64 least_row,
                         guint64 extra_row, GError **error)
{
  const NimPosition *position = self->picture.position;
  gboolean searched;
  double count;

  if (position == NULL)
    /* Translators: %s is an XML element's name. */
    return nim_xml_fail (element, error, _ ("<%s> needs a position, such as position=\"3 4 5\"."),
                         element->name);
  /* A game of several rows has no formula for its value in a sum. */
  searched = self->theory == NIM_LESSON_LEVEL_NONE ||
             (position->misere && !nim_position_is_plain_nim (position)) ||
             (nim_position_has_joined_rows (position) && (position->n_parts > 1 || extra_row > 0));
  count = searched ? (double) extra_row + 1 : 1;
  for (guint i = 0; i < position->n_parts; i++)
    count *= estimate_work (&position->parts[i], least_row, searched);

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

  if (self->theory == NIM_LESSON_LEVEL_NONE)
    nim_solver_forget_theory (solver);
  return solver;
}

NimOutcome
nim_task_judge_start (const NimTask *self)
{
  g_autoptr (NimSolver) solver = nim_task_new_solver (self);

  return nim_solver_judge (solver, self->picture.position);
}
