/* Goes through every answer that a question allows, to see which mistakes it would show up. */

#include "game/nim-sites.h"
#include "learn/nim-attempt-private.h"

static void
add_answers (GArray *answers, NimAnswerKind kind, guint row, guint64 end)
{
  for (guint64 count = 0; count < end; count++)
    g_array_append_vals (answers, &(NimAnswer){ kind, count, row }, 1);
}

/* Every amount from the end of each row, legal or not, and the legal moves of any other shape. */
static void
add_moves (GArray *answers, const NimPosition *position)
{
  g_auto (NimMoveIter) iter = { .position = position };
  gboolean has_board = nim_sites_are_in (position);

  for (guint row = 0; !has_board && row < position->n_rows; row++) {
    for (guint64 count = 1; count <= position->rows[row]; count++) {
      NimCut cut = { .row = row, .kept = position->rows[row] - count, .taken = count };

      g_array_append_vals (
          answers, &(NimAnswer){ .kind = NIM_ANSWER_MOVE, .n_cuts = 1, .cuts = { cut } }, 1);
    }
  }

  while (nim_move_iter_next (&iter)) {
    NimAnswer answer = nim_answer_for_move (iter.move);

    if (has_board || answer.n_cuts > 1 || nim_cut_count_right (answer.cuts, position) > 0)
      g_array_append_val (answers, answer);
  }
}

static void
add_taps (GArray *answers, const NimFrame *frame)
{
  for (guint row = 0; row < frame->position->n_rows; row++) {
    for (guint column = 0; column < frame->n_columns; column++)
      g_array_append_vals (answers, &(NimAnswer){ NIM_ANSWER_TAP, nim_bit (column), row }, 1);
  }
}

GArray *
nim_attempt_list_answers (NimAttempt *self)
{
  const NimPrompt *prompt = nim_attempt_get_prompt (self);
  GArray *answers = g_array_new (FALSE, FALSE, sizeof (NimAnswer));

  add_answers (answers, NIM_ANSWER_CHOICE, 0, prompt->choices->len);
  if ((prompt->inputs & NIM_INPUT_NUMBER) != 0)
    add_answers (answers, NIM_ANSWER_NUMBER, 0, NIM_MAX_ANSWER + 1);
  if ((prompt->inputs & NIM_INPUT_ANY_MOVE) != 0)
    add_moves (answers, self->frame->position);
  if ((prompt->inputs & NIM_INPUT_TAPS) != 0)
    add_taps (answers, self->frame);
  for (guint row = 0; (prompt->inputs & NIM_INPUT_SIZES) != 0 && row < self->position->n_rows;
       row++) {
    if ((prompt->fixed_rows >> row & 1) == 0)
      add_answers (answers, NIM_ANSWER_RESIZE, row, self->task->room + 1);
  }

  return answers;
}

gboolean
nim_attempt_is_right (NimAttempt *self, NimAnswer answer)
{
  g_autoptr (NimMove) move = nim_answer_dup_move (&answer, self->position);
  NimAnswer wanted;

  if (move != NULL)
    return nim_move_check (move, self->position, NULL) &&
           nim_solver_move_wins (self->solver, self->position, move);

  wanted = self->task->klass->solve (self);
  return wanted.kind == answer.kind && wanted.count == answer.count;
}

NimAnswer
nim_attempt_solve_outcome (NimAttempt *self, const NimPosition *position)
{
  gboolean lost = nim_attempt_is_lost (self, position);

  return (NimAnswer){ NIM_ANSWER_CHOICE, lost ? NIM_CHOICE_LOSE : NIM_CHOICE_WIN };
}

NimMistakes
nim_attempt_find_exposed_mistakes (NimAttempt *self)
{
  g_autoptr (GArray) answers = nim_attempt_list_answers (self);
  NimMistakes misleading = 0;
  NimMistakes lucky = 0;

  /* The right number's binary digits soon outgrow the numbers that are listed. */
  if ((nim_attempt_get_prompt (self)->inputs & NIM_INPUT_NUMBER) != 0) {
    guint64 digits = nim_mistakes_misread_digits (self->task->klass->solve (self).count);

    g_array_append_vals (answers, &(NimAnswer){ NIM_ANSWER_NUMBER, digits }, 1);
  }

  for (guint i = 0; self->task->klass->diagnose != NULL && i < answers->len; i++) {
    NimAnswer answer = g_array_index (answers, NimAnswer, i);
    NimMistakes followed = self->task->klass->diagnose (self, answer);

    if (followed != 0 && nim_attempt_is_right (self, answer))
      lucky |= followed;
    else if (followed != 0)
      misleading |= nim_mistakes_get_first (followed)->flag;
  }

  return misleading & ~lucky;
}
