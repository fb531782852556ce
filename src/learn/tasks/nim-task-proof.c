/* <proof>: steps to go through on the board, forwards and backwards. It can be skipped. */

#include "learn/nim-attempt-private.h"

enum {
  CHOICE_BACK,
  CHOICE_ON,
};

static gboolean
read_task (NimTask *task, NimXml *element, GError **error)
{
  for (guint i = 0; i < element->children->len; i++) {
    NimXml *step = element->children->pdata[i];
    NimTaskItem *item;

    if (!g_str_equal (step->name, task->klass->item))
      continue;

    item = g_new0 (NimTaskItem, 1);
    g_ptr_array_add (task->items, item);
    if (!nim_frame_spec_read (&item->picture, step, error))
      return FALSE;
    if (item->picture.position == NULL)
      return nim_xml_fail (step, error, _ ("<%s> needs a position, such as position=\"3 4 5\"."),
                           step->name);
    if (!nim_prose_read (step, &item->text, NULL, error))
      return FALSE;
    task->room = MAX (task->room, nim_position_get_longest_row (item->picture.position));
  }

  return task->items->len >= 2 ||
         nim_xml_fail (element, error, _ ("<proof> needs at least two of <step>."));
}

static void
show_step (NimAttempt *self, guint index)
{
  const NimTaskItem *step = self->task->items->pdata[index];
  guint length = self->task->items->len;
  NimFrame *frame = nim_attempt_show_spec (self, &step->picture);

  self->progress = index;
  /* The matches keep their size, and the table its columns, from step to step. */
  frame->room = self->task->room;
  nim_frame_spec_show (frame, step->picture.show);
  nim_attempt_set_done (self, index + 1 == length);
  nim_attempt_set_idle_choices (self, (index == 0 ? 1U << CHOICE_BACK : 0) |
                                          (index + 1 == length ? 1U << CHOICE_ON : 0));
  nim_attempt_say (self, NIM_TONE_NEUTRAL,
                   /* Translators: which one this is, or how many, and how many there are in all. */
                   g_strdup_printf (_ ("Step %u of %u"), index + 1, length), g_strdup (step->text));
}

static void
start (NimAttempt *self)
{
  nim_attempt_offer (self, _ ("Step Back"));
  nim_attempt_offer (self, _ ("Next Step"));
  nim_attempt_ask (self, _ ("Follow it on the board, or skip it."));
  show_step (self, 0);
}

static void
answer (NimAttempt *self, NimAnswer given)
{
  show_step (self, given.count == CHOICE_ON ? MIN (self->progress + 1, self->task->items->len - 1)
                                            : MAX (self->progress, 1) - 1);
}

static NimAnswer
solve (NimAttempt *self)
{
  return (NimAnswer){ NIM_ANSWER_CHOICE, CHOICE_ON };
}

const NimTaskClass nim_task_proof = {
  .element = "proof",
  .item = "step",
  .optional = TRUE,
  .read = read_task,
  .start = start,
  .answer = answer,
  .solve = solve,
};
