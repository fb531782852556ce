/* <bundle>: tie a row into bundles of 1, 2, 4 …, no size twice. Any bundle that fits may be tied,
 * so the learner can get stuck, untie, and find out why the biggest comes first. */

#include "learn/tasks/nim-handling.h"

#define LONGEST_ROW 31U
#define FEWEST_SIZES 3U

static guint64
count_loose (const NimAttempt *self)
{
  return self->position->rows[0] - self->handwork->tied[0];
}

static gboolean
read_task (NimTask *task, NimXml *element, GError **error)
{
  const NimPosition *position = task->spec.position;

  if (position == NULL || position->n_rows > 1 || !nim_position_is_plain_nim (position) ||
      position->rows[0] == 0 || position->rows[0] > LONGEST_ROW)
    /* Translators: the placeholder is the limit, a number. */
    return nim_xml_fail (element, error, _ ("<bundle> takes one Nim row of 1 to %u matches."),
                         LONGEST_ROW);
  return TRUE;
}

/* There is always a size that the row doesn't need. */
static NimHandwork *
show (NimAttempt *self)
{
  NimFrame *frame = nim_handling_show (self, self->position, NIM_SHOW_BUNDLES);

  frame->tying = TRUE;
  frame->n_columns = MAX (nim_count_digits (self->position->rows[0] + 1), FEWEST_SIZES);
  return frame->handwork;
}

static void
ask (NimAttempt *self)
{
  nim_attempt_ask (self, _ ("Tie all the matches into bundles. Use each size only once."));
}

static void
start (NimAttempt *self)
{
  nim_handling_begin (self, NIM_HANDWORK_TYING);
  self->handwork->tied[0] = 0;
  show (self);
  ask (self);
  nim_attempt_invite (self, _ ("Pick an empty box to fill it, or drag across some matches."));
}

/* Whether every size that would fit the loose matches has been used. */
static gboolean
is_stuck (const NimAttempt *self)
{
  guint64 fitting = 2 * nim_top_bit (count_loose (self)) - 1;

  return (fitting & ~self->handwork->tied[0]) == 0;
}

static void
tie (NimAttempt *self, guint64 size)
{
  g_autofree char *powers = nim_dup_powers (self->position->rows[0], "+");
  g_autofree char *loose = nim_handling_dup_loose (count_loose (self) - size);

  self->handwork->tied[0] |= size;
  show (self);
  if (count_loose (self) == 0)
    nim_attempt_finish (self,
                        g_strdup_printf ("%s = %s", NIM_NUMBER (self->position->rows[0]), powers),
                        g_strdup (_ ("Every match is in a bundle, and no size comes twice.")));
  else if (is_stuck (self))
    nim_attempt_say (self, NIM_TONE_WRONG, g_strdup (_ ("You’re stuck")),
                     g_strjoin (" ", loose,
                                _ ("You’ve used every size that would fit. Pick your bundles to "
                                   "untie them, and start with a bigger one."),
                                NULL));
  else
    /* Translators: %s is a number of matches. */
    nim_attempt_report (self, g_strdup_printf (_ ("A bundle of %s"), NIM_NUMBER (size)),
                        g_steal_pointer (&loose));
}

static void
answer (NimAttempt *self, NimAnswer given)
{
  guint64 size = given.count;

  ask (self);
  if (size != nim_top_bit (size)) {
    show (self);
    /* Translators: %s is a number of matches. */
    nim_attempt_report (self, g_strdup_printf (_ ("No bundle holds %s"), NIM_NUMBER (size)),
                        g_strdup (_ ("The boxes show the sizes that you can use.")));
  } else if ((self->handwork->tied[0] & size) != 0) {
    self->handwork->tied[0] -= size;
    show (self);
    nim_attempt_report (self, g_strdup (_ ("Untied")), nim_handling_dup_loose (count_loose (self)));
  } else if (size > count_loose (self)) {
    g_autofree char *loose = nim_handling_dup_loose (count_loose (self));

    show (self)->wrong[0] = size;
    nim_attempt_say (self, NIM_TONE_WRONG,
                     /* Translators: %s is a number of matches. */
                     g_strdup_printf (_ ("Not enough for a bundle of %s"), NIM_NUMBER (size)),
                     g_steal_pointer (&loose));
  } else {
    tie (self, size);
  }
}

static NimAnswer
solve (NimAttempt *self)
{
  return nim_handling_work_towards (self, 0, self->position->rows[0]);
}

static void
hint (NimAttempt *self)
{
  guint64 spare = self->handwork->tied[0] & ~self->position->rows[0];

  show (self)->lit[0] = spare;
  if (spare != 0)
    /* Translators: %s is a number of matches. */
    nim_attempt_give_hint (self, _ ("The bundle of %s is in the way. Pick it to untie it."),
                           NIM_NUMBER (nim_top_bit (spare)));
  else
    nim_attempt_give_hint (self, _ ("Count the loose matches. What’s the biggest box they fill?"));
}

const NimTaskClass nim_task_bundle = {
  .element = "bundle",
  .read = read_task,
  .start = start,
  .answer = answer,
  .solve = solve,
  .hint = hint,
};
