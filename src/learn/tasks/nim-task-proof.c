#include "learn/tasks/nim-task-proof.h"

#include "learn/tasks/nim-proof-reader.h"
#include "learn/tasks/nim-sum-grid.h"

/* An attempt's progress goes up by one as a step is settled, and by one more as the next is
 * reached. */
NimProofPlace
nim_task_proof_get_place (NimAttempt *attempt)
{
  return (NimProofPlace){ .n_reached = attempt->progress / 2 + 1,
                          .n_settled = (attempt->progress + 1) / 2,
                          .on_show = attempt->progress / 2 - attempt->steps_back };
}

static const NimProofStep *
get_step (const NimAttempt *self, guint index)
{
  return nim_task_as_proof (self->task)->steps->pdata[index];
}

static const NimProofStep *
get_step_on_show (NimAttempt *self)
{
  return get_step (self, nim_task_proof_get_place (self).on_show);
}

static guint
count_steps (const NimAttempt *self)
{
  return nim_task_as_proof (self->task)->steps->len;
}

static gboolean
is_asking (NimAttempt *self)
{
  NimProofPlace place = nim_task_proof_get_place (self);

  return place.on_show == place.n_settled;
}

gboolean
nim_task_proof_is_reciting (NimAttempt *attempt)
{
  return nim_task_as_proof (attempt->task) != NULL &&
         g_strcmp0 (nim_attempt_get_feedback (attempt)->text, get_step_on_show (attempt)->text) ==
             0;
}

static void
show_grid (NimAttempt *self, const NimProofGrid *grid)
{
  g_clear_pointer (&self->grid, nim_grid_free);
  self->grid = nim_sum_grid_new (grid->size);
  for (guint cell = 0; cell < grid->size * grid->size; cell++) {
    NimCell *place = &self->grid->cells[cell];

    place->related = (grid->marked & nim_bit (cell)) != 0;
    if ((grid->given & nim_bit (cell)) != 0)
      nim_sum_grid_fill (place, nim_attempt_add (self, cell / grid->size, cell % grid->size));
    else if (place->related)
      nim_cell_fill (place, "?", NIM_CELL_NEUTRAL);
  }
}

/* A step with no picture of its own keeps the one before it. */
static void
show_picture (NimAttempt *self, guint index)
{
  const NimProofStep *step = get_step (self, index);
  NimFrame *frame;

  while (step->spec.position == NULL && step->grid.size == 0)
    step = get_step (self, --index);

  if (step->grid.size > 0)
    show_grid (self, &step->grid);
  else if (nim_task_as_proof (self->task)->has_grids)
    g_clear_pointer (&self->grid, nim_grid_free);

  g_clear_pointer (&self->position, nim_position_unref);
  frame = nim_attempt_show_spec (self, &step->spec);
  if (frame == NULL)
    return;

  self->position = nim_position_ref (step->spec.position);
  /* The matches keep their size, and the table its columns, from step to step. */
  frame->room = self->task->room;
  nim_frame_spec_show (frame, step->spec.show);
}

static void
ask (NimAttempt *self, const NimProofStep *step)
{
  for (guint i = 0; i < step->options->len; i++)
    nim_attempt_offer (self, ((NimTaskItem *) step->options->pdata[i])->label);
  if (step->kind == NIM_PROOF_STEP_MOVE)
    nim_attempt_accept (self, NIM_INPUT_MOVES);

  nim_attempt_ask (self, "%s",
                   step->question != NULL              ? step->question
                   : step->kind == NIM_PROOF_STEP_MOVE ? _ ("Make that move on the board.")
                                                       : _ ("Why?"));
}

static void
update_prompt (NimAttempt *self)
{
  NimProofPlace place = nim_task_proof_get_place (self);

  nim_attempt_clear_prompt (self);
  if (is_asking (self))
    ask (self, get_step_on_show (self));
  else if (place.n_settled < count_steps (self))
    nim_attempt_offer_to_read_on (self, _ ("Next Step"));
  else
    nim_attempt_ask (self, _ ("That completes the proof."));
  nim_attempt_set_done (self, place.n_settled == count_steps (self));
}

static void
go_to (NimAttempt *self, guint index)
{
  const NimProofStep *step = get_step (self, index);

  self->progress = MAX (self->progress, 2 * index + (step->kind == NIM_PROOF_STEP_TOLD ? 1 : 0));
  self->steps_back = self->progress / 2 - index;
  show_picture (self, index);
  nim_attempt_report (
      self,
      /* Translators: which one this is, or how many, and how many there are in all. */
      g_strdup_printf (_ ("Step %u of %u"), index + 1, count_steps (self)), g_strdup (step->text));
  update_prompt (self);
}

static void
start (NimAttempt *self)
{
  go_to (self, 0);
}

static void
consider (NimAttempt *self, guint index)
{
  if (index < nim_task_proof_get_place (self).n_reached)
    go_to (self, index);
}

/* Takes @text. */
static void
settle (NimAttempt *self, NimAnswer given, char *text)
{
  self->progress++;
  nim_attempt_say (self, NIM_TONE_RIGHT, g_strdup (given.shown ? _ ("Here’s how") : _ ("Right")),
                   text);
  update_prompt (self);
}

static const NimTaskItem *
get_option (NimAttempt *self, guint64 index)
{
  return get_step_on_show (self)->options->pdata[index];
}

static void
answer_with_reason (NimAttempt *self, NimAnswer given)
{
  const NimTaskItem *option = get_option (self, given.count);

  if (!option->right)
    nim_attempt_say (self, NIM_TONE_WRONG, g_strdup (_ ("Not quite")), g_strdup (option->text));
  else
    settle (self, given, g_strdup (option->text != NULL ? option->text : option->label));
}

static void
answer_with_move (NimAttempt *self, NimAnswer given)
{
  const NimProofStep *step = get_step_on_show (self);
  g_autoptr (NimMove) move = nim_answer_dup_move (&given, self->position);
  g_autoptr (NimPosition) result = nim_move_dup_result (move, self->position);
  g_autofree char *reason = nim_attempt_explain_move (self, move);

  if (nim_attempt_is_lost (self, result)) {
    nim_attempt_show (self, result, step->spec.show);
    settle (self, given, g_strdup (step->done != NULL ? step->done : reason));
  } else {
    nim_attempt_say (self, NIM_TONE_WRONG, g_strdup (_ ("Not that move")),
                     g_steal_pointer (&reason));
  }
  self->frame->split = self->frame->table == NIM_TABLE_NONE ? step->spec.split : 0;
}

static void
answer (NimAttempt *self, NimAnswer given)
{
  if (!is_asking (self))
    go_to (self, nim_task_proof_get_place (self).on_show + 1);
  else if (given.kind == NIM_ANSWER_MOVE)
    answer_with_move (self, given);
  else
    answer_with_reason (self, given);
}

static NimAnswer
solve (NimAttempt *self)
{
  g_autoptr (NimMove) move = NULL;

  if (!is_asking (self))
    return (NimAnswer){ NIM_ANSWER_CHOICE, 0 };
  if (get_step_on_show (self)->kind == NIM_PROOF_STEP_REASON)
    return (NimAnswer){ NIM_ANSWER_CHOICE,
                        nim_task_items_find (get_step_on_show (self)->options, TRUE) };

  move = nim_attempt_find_winning_move (self, self->position);
  return nim_answer_for_move (move);
}

static void
rule_out (NimAttempt *self, const NimTaskItem *wrong)
{
  /* Translators: a wrong option, and a sentence on why. */
  nim_attempt_give_hint (self, _ ("You can rule out “%s”. %s"), wrong->label, wrong->text);
}

static void
hint (NimAttempt *self)
{
  const NimProofStep *step = get_step_on_show (self);

  show_picture (self, nim_task_proof_get_place (self).on_show);
  if (step->hint != NULL)
    nim_attempt_give_hint (self, "%s", step->hint);
  else if (step->kind == NIM_PROOF_STEP_MOVE)
    nim_attempt_hint_at_move (self);
  else
    rule_out (self, get_option (self, nim_task_items_find (step->options, FALSE)));
}

static gboolean read_task (NimTask *task, NimXml *element, GError **error);

#define PROOF_TASK(is_optional)                                                                    \
  {                                                                                                \
    .element = "proof", .item = "step title text method", .optional = (is_optional),               \
    .looks_back = TRUE, .states_terms = TRUE, .task_size = sizeof (NimProofTask),                  \
    .read = read_task, .clear = nim_proof_reader_clear, .start = start, .answer = answer,          \
    .solve = solve, .hint = hint, .consider = consider                                             \
  }

/* A proof that asks nothing can be skipped. */
const NimTaskClass nim_task_proof = PROOF_TASK (TRUE);
static const NimTaskClass asking_proof = PROOF_TASK (FALSE);

static gboolean
read_task (NimTask *task, NimXml *element, GError **error)
{
  NimProofTask *proof = (NimProofTask *) task;

  if (!nim_proof_reader_read (proof, element, error))
    return FALSE;

  for (guint i = 0; i < proof->steps->len; i++) {
    const NimProofStep *step = proof->steps->pdata[i];

    if (step->kind != NIM_PROOF_STEP_TOLD)
      task->klass = &asking_proof;
    proof->has_grids = proof->has_grids || step->grid.size > 0;
  }

  return TRUE;
}

const NimProofTask *
nim_task_as_proof (const NimTask *task)
{
  return task->klass->read == read_task ? (const NimProofTask *) task : NULL;
}
