#include "learn/nim-attempt-private.h"

/* A search is done while the learner waits, so the positions that it can meet are counted first. */
#define MAX_POSITIONS_SEARCHED 150000.0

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

void
nim_task_item_free (NimTaskItem *self)
{
  g_free (self->label);
  g_free (self->text);
  nim_frame_spec_clear (&self->spec);
  g_free (self);
}

guint
nim_task_items_find (const GPtrArray *items, gboolean right)
{
  guint index = 0;

  while (((NimTaskItem *) items->pdata[index])->right != right)
    index++;
  return index;
}

void
nim_task_free (NimTask *self)
{
  if (self->klass->clear != NULL)
    self->klass->clear (self);
  nim_frame_spec_clear (&self->spec);
  g_free (self->question);
  g_ptr_array_unref (self->hints);
  g_free (self->done);
  g_ptr_array_unref (self->items);
  g_free (self->recipe);
  g_clear_pointer (&self->mould, nim_xml_free);
  g_free (self);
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
nim_task_check_position (const NimTask *self, const NimXml *element, guint64 extra_row,
                         GError **error)
{
  const NimPosition *position = self->spec.position;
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
    count *= estimate_work (&position->parts[i], self->room, searched);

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

  return nim_solver_judge (solver, self->spec.position);
}

gboolean
nim_task_has_winning_move (const NimTask *self)
{
  return !nim_position_is_over (self->spec.position) &&
         nim_task_judge_start (self) == NIM_OUTCOME_WIN;
}

gboolean
nim_task_check_winning_move (const NimTask *self, const NimXml *element, GError **error)
{
  return nim_task_has_winning_move (self) ||
         nim_xml_fail (element, error, _ ("This position has no winning move."));
}
