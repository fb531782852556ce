#include <glib/gi18n.h>

#include "learn/tasks/nim-tasks.h"
#include "play/nim-wording.h"

/* Any seed does; a fixed one makes a lesson the same for everyone in a class. */
#define SEED 1902

NimAttempt *
nim_attempt_new (const NimTask *task)
{
  NimAttempt *self = g_new0 (NimAttempt, 1);

  self->task = task;
  self->film = g_ptr_array_new_with_free_func ((GDestroyNotify) nim_frame_unref);
  self->choices = g_ptr_array_new_with_free_func (g_free);
  self->found = g_ptr_array_new_with_free_func ((GDestroyNotify) nim_move_free);
  self->solver = nim_task_new_solver (task);
  self->random = g_rand_new_with_seed (SEED);
  self->flawless = TRUE;
  self->frame = nim_frame_spec_to_frame (&task->picture);
  if (task->picture.position != NULL)
    self->position = nim_position_ref (task->picture.position);

  task->klass->start (self);
  return self;
}

void
nim_attempt_free (NimAttempt *self)
{
  g_clear_pointer (&self->frame, nim_frame_unref);
  g_ptr_array_unref (self->film);
  g_clear_pointer (&self->grid, nim_grid_free);
  g_free (self->question);
  g_ptr_array_unref (self->choices);
  g_free (self->title);
  g_free (self->text);
  nim_solver_free (self->solver);
  g_clear_pointer (&self->position, nim_position_unref);
  g_clear_object (&self->game);
  g_rand_free (self->random);
  g_ptr_array_unref (self->found);
  g_free (self);
}

void
nim_attempt_ask (NimAttempt *self, char *question)
{
  const char *words = self->task->question != NULL ? self->task->question : question;

  g_free (self->question);
  self->question = self->position != NULL && self->position->misere
                       ? g_strjoin (" ", _ ("The last match loses."), words, NULL)
                       : g_strdup (words);
  self->nudged = FALSE;
  g_free (question);
}

void
nim_attempt_offer (NimAttempt *self, const char *choice)
{
  g_ptr_array_add (self->choices, g_strdup (choice));
}

void
nim_attempt_say (NimAttempt *self, NimTone tone, char *title, char *text)
{
  g_free (self->title);
  g_free (self->text);
  self->tone = tone;
  self->title = title;
  self->text = text;
  self->flawless = self->flawless && tone != NIM_TONE_WRONG;
}

void
nim_attempt_invite (NimAttempt *self, const char *how)
{
  nim_attempt_say (self, NIM_TONE_NEUTRAL, g_strdup (_ ("Your turn")), g_strdup (how));
}

void
nim_attempt_invite_move (NimAttempt *self)
{
  nim_attempt_invite (self, nim_position_instruct (self->position));
}

void
nim_attempt_give_hint (NimAttempt *self, char *text)
{
  nim_attempt_say (self, NIM_TONE_NEUTRAL, g_strdup (_ ("A hint")), text);
}

void
nim_attempt_finish (NimAttempt *self, char *title, char *text)
{
  nim_attempt_say (self, NIM_TONE_RIGHT, title,
                   g_strdup (self->task->done != NULL ? self->task->done : text));
  self->done = TRUE;
  g_free (text);
}

NimFrame *
nim_attempt_new_frame (const NimAttempt *self, NimPosition *position, NimShow show)
{
  const NimFrameSpec *picture = &self->task->picture;
  NimFrame *frame = nim_frame_new (position);

  frame->room = MAX (frame->room, self->task->room);
  if (picture->position != NULL)
    frame->room = MAX (frame->room, nim_position_get_longest_row (picture->position));
  frame->split = picture->split;
  nim_frame_show (frame, show);

  return frame;
}

NimFrame *
nim_attempt_show (NimAttempt *self, NimPosition *position, NimShow show)
{
  NimFrame *frame = nim_attempt_new_frame (self, position, show);

  g_clear_pointer (&self->frame, nim_frame_unref);
  self->frame = frame;
  return frame;
}

NimFrame *
nim_attempt_reset_board (NimAttempt *self)
{
  g_clear_object (&self->game);
  return nim_attempt_show (self, self->position, self->task->picture.show);
}

void
nim_attempt_take_position (NimAttempt *self, NimPosition *position)
{
  g_clear_pointer (&self->position, nim_position_unref);
  self->position = position;
  nim_attempt_reset_board (self);
}

static void
begin_turn (NimAttempt *self)
{
  g_ptr_array_set_size (self->film, 0);
  self->mistake = NULL;
}

/* An illegal move is no answer, but may show a mistake all the same. */
static gboolean
refuse_illegal_move (NimAttempt *self, NimAnswer answer)
{
  const NimPosition *position = self->frame->position;
  g_autoptr (NimMove) move = nim_answer_dup_move (&answer, position);
  g_autoptr (GError) error = NULL;

  if (nim_move_check (move, position, &error))
    return FALSE;

  if (self->game == NULL)
    self->mistake = nim_diagnose (self, answer);
  nim_attempt_say (self, self->mistake != NULL ? NIM_TONE_WRONG : NIM_TONE_NEUTRAL,
                   g_strdup (error->message), g_strdup (_ ("Choose another move.")));
  return TRUE;
}

void
nim_attempt_answer (NimAttempt *self, NimAnswer answer)
{
  g_return_if_fail (!self->done || self->task->klass->optional);
  g_return_if_fail (answer.kind != NIM_ANSWER_MOVE ||
                    (self->takes_moves && answer.n_cuts > 0 &&
                     answer.cuts[0].row < self->frame->position->n_rows));
  g_return_if_fail (answer.kind != NIM_ANSWER_CHOICE || answer.count < self->choices->len);
  g_return_if_fail (answer.kind != NIM_ANSWER_NUMBER || self->takes_number);
  g_return_if_fail (answer.kind != NIM_ANSWER_RESIZE ||
                    (answer.row < self->resizable_rows && answer.count <= self->task->room));

  begin_turn (self);
  if (answer.kind == NIM_ANSWER_MOVE && refuse_illegal_move (self, answer))
    return;

  self->task->klass->answer (self, answer);
  if (self->tone == NIM_TONE_WRONG && self->game == NULL)
    self->mistake = nim_diagnose (self, answer);
}

static void
add_answers (GArray *answers, NimAnswerKind kind, guint row, guint64 first, guint64 end)
{
  for (guint64 count = first; count < end; count++)
    g_array_append_vals (answers, &(NimAnswer){ kind, count, row }, 1);
}

/* Every amount from the end of each row, legal or not, and the legal moves of any other shape. */
static void
add_moves (GArray *answers, const NimPosition *position)
{
  g_auto (NimMoveIter) iter = { .position = position };

  for (guint row = 0; row < position->n_rows; row++) {
    for (guint64 count = 1; count <= position->rows[row]; count++) {
      NimCut cut = { .row = row, .kept = position->rows[row] - count, .taken = count };

      g_array_append_vals (
          answers, &(NimAnswer){ .kind = NIM_ANSWER_MOVE, .n_cuts = 1, .cuts = { cut } }, 1);
    }
  }

  while (nim_move_iter_next (&iter)) {
    NimAnswer answer = nim_answer_for_move (iter.move);

    if (answer.n_cuts > 1 || nim_cut_count_right (answer.cuts, position) > 0)
      g_array_append_val (answers, answer);
  }
}

GArray *
nim_attempt_list_answers (const NimAttempt *self)
{
  GArray *answers = g_array_new (FALSE, FALSE, sizeof (NimAnswer));

  add_answers (answers, NIM_ANSWER_CHOICE, 0, 0, self->choices->len);
  add_answers (answers, NIM_ANSWER_NUMBER, 0, 0, self->takes_number ? NIM_MAX_ANSWER + 1 : 0);
  if (self->takes_moves)
    add_moves (answers, self->frame->position);
  for (guint row = 0; row < self->resizable_rows; row++)
    add_answers (answers, NIM_ANSWER_RESIZE, row, 0, self->task->room + 1);

  return answers;
}

void
nim_attempt_consider (NimAttempt *self, guint what)
{
  if (self->task->klass->consider == NULL)
    return;

  g_ptr_array_set_size (self->film, 0);
  self->task->klass->consider (self, what);
}

gboolean
nim_attempt_can_help (const NimAttempt *self)
{
  return !self->done && !self->task->klass->optional;
}

gboolean
nim_attempt_will_show (const NimAttempt *self)
{
  return self->hints_read >= self->task->hints->len && self->nudged;
}

void
nim_attempt_show_answer (NimAttempt *self)
{
  self->showing = TRUE;
  nim_attempt_answer (self, self->task->klass->solve (self));
  self->showing = FALSE;
}

void
nim_attempt_help (NimAttempt *self)
{
  g_return_if_fail (nim_attempt_can_help (self));

  begin_turn (self);
  self->flawless = FALSE;

  if (nim_attempt_will_show (self)) {
    nim_attempt_show_answer (self);
  } else if (self->hints_read < self->task->hints->len) {
    nim_attempt_give_hint (self, g_strdup (self->task->hints->pdata[self->hints_read++]));
  } else {
    self->task->klass->hint (self);
    self->nudged = TRUE;
  }
}
