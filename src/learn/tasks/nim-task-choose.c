/* <choose>: pick one of the author's options. With ask="lost" or ask="won" the options are
 * positions, and the solver says which are right. */

#include "learn/nim-attempt-private.h"

#define MAX_OPTIONS 5U

enum {
  ASK_AUTHOR,
  ASK_LOST,
  ASK_WON,
};

static gboolean
read_child (NimTaskItem *item, const NimXml *option, const NimXml *child, GError **error)
{
  if (g_str_equal (child->name, "label") && item->label == NULL)
    return nim_prose_read (child, &item->label, NULL, error);
  if (g_str_equal (child->name, "why") && item->text == NULL)
    return nim_prose_read (child, &item->text, NULL, error);
  return nim_xml_fail_child (option, child, error);
}

static gboolean
read_option (NimTask *task, NimXml *option, GError **error)
{
  NimTaskItem *item = g_new0 (NimTaskItem, 1);
  NimTask own = *task;
  guint right = 0;

  g_ptr_array_add (task->items, item);
  if (!nim_frame_spec_read (&item->spec, option, error))
    return FALSE;
  for (guint i = 0; i < option->children->len; i++) {
    if (!read_child (item, option, option->children->pdata[i], error))
      return FALSE;
  }

  if (task->variant == ASK_AUTHOR) {
    if (!nim_xml_take_word (option, "right", "no yes", &right, error))
      return FALSE;
    item->right = right == 1;
    return (item->label != NULL && (item->right || item->text != NULL)) ||
           nim_xml_fail (option, error, _ ("An option needs a <label>, and a wrong one a <why>."));
  }

  own.spec = item->spec;
  if (!nim_task_check_position (&own, option, 0, error))
    return FALSE;
  if (item->label == NULL)
    item->label = nim_prose_dup_rows (item->spec.position, item->spec.split);
  item->right = (nim_task_judge_start (&own) == NIM_OUTCOME_LOSS) == (task->variant == ASK_LOST);
  return TRUE;
}

static gboolean
read_task (NimTask *task, NimXml *element, GError **error)
{
  guint right = 0;

  if (!nim_xml_take_word (element, "ask", "author lost won", &task->variant, error))
    return FALSE;

  for (guint i = 0; i < element->children->len && task->items->len <= MAX_OPTIONS; i++) {
    NimXml *child = element->children->pdata[i];

    if (!g_str_equal (child->name, task->klass->item))
      continue;
    if (!read_option (task, child, error))
      return FALSE;
    right += ((NimTaskItem *) task->items->pdata[task->items->len - 1])->right ? 1 : 0;
  }

  if (task->items->len > MAX_OPTIONS || right == 0 || right == task->items->len)
    return nim_xml_fail (
        /* Translators: the placeholder is the limit, a number. */
        element, error, _ ("<choose> needs a right option and a wrong one, and at most %u in all."),
        MAX_OPTIONS);
  return task->variant != ASK_AUTHOR || task->question != NULL ||
         nim_xml_fail (element, error, _ ("<choose> needs a <question>."));
}

static void
start (NimAttempt *self)
{
  for (guint i = 0; i < self->task->items->len; i++)
    nim_attempt_offer (self, ((NimTaskItem *) self->task->items->pdata[i])->label);
  nim_attempt_ask (self, self->task->variant == ASK_LOST
                             ? _ ("Which of these is a trap?")
                             : _ ("It’s your move. From which of these can you win?"));
  nim_attempt_invite (self, _ ("Choose an answer."));
}

static char *
dup_mistake (const NimTask *task, const NimTaskItem *item)
{
  if (task->variant == ASK_AUTHOR)
    return g_strdup (_ ("Not quite"));
  /* Translators: %s is a position, such as (1, 2, 3). */
  return g_strdup_printf (task->variant == ASK_LOST
                              ? _ ("%s isn’t a trap")
                              /* Translators: %s is a position, such as (1, 2, 3). */
                              : _ ("%s is a trap"),
                          item->label);
}

static void
answer (NimAttempt *self, NimAnswer given)
{
  const NimTaskItem *item = self->task->items->pdata[given.count];
  const NimFrameSpec *spec = item->spec.position != NULL ? &item->spec : &self->task->spec;
  g_autofree char *reason = NULL;
  char *text;

  if (self->task->variant == ASK_AUTHOR) {
    nim_attempt_show_spec (self, spec);
  } else {
    nim_attempt_take_position (self, nim_position_ref (spec->position));
    reason = nim_attempt_explain_outcome (self);
    self->frame->split = self->frame->table == NIM_TABLE_NONE ? spec->split : 0;
  }

  text = g_strdup (item->text != NULL ? item->text : reason != NULL ? reason : "");
  if (given.shown)
    nim_attempt_finish (self, g_strdup (item->label), text);
  else if (item->right)
    /* Translators: %s is the answer that was given, which may be "No". */
    nim_attempt_finish (self, g_strdup_printf (_ ("“%s” is right"), item->label), text);
  else
    nim_attempt_say (self, NIM_TONE_WRONG, dup_mistake (self->task, item), text);
}

static NimAnswer
solve (NimAttempt *self)
{
  return (NimAnswer){ NIM_ANSWER_CHOICE, nim_task_items_find (self->task->items, TRUE) };
}

static void
hint (NimAttempt *self)
{
  guint index = nim_task_items_find (self->task->items, FALSE);
  const NimTaskItem *wrong = self->task->items->pdata[index];

  answer (self, (NimAnswer){ NIM_ANSWER_CHOICE, index });
  /* Translators: a wrong option, and a sentence on why. */
  nim_attempt_give_hint (self, _ ("You can rule out “%s”. %s"), wrong->label,
                         nim_attempt_get_feedback (self)->text);
}

const NimTaskClass nim_task_choose = {
  .element = "choose",
  .item = "option",
  .read = read_task,
  .start = start,
  .answer = answer,
  .solve = solve,
  .hint = hint,
};
