/* <bundle>: tie a row into bundles of 1, 2, 4 …, no size twice, in any order. */

#include "learn/nim-attempt-private.h"

#define LONGEST_ROW 31U

/* The attempt's progress counts the matches that are tied. Its binary digits are the bundles. */
static guint64
count_loose (const NimAttempt *self)
{
  return self->position->rows[0] - self->progress;
}

static gboolean
read_task (NimTask *task, NimXml *element, GError **error)
{
  const NimPosition *position = task->picture.position;

  if (position == NULL || position->n_rows > 1 || !nim_position_is_plain_nim (position) ||
      position->rows[0] == 0 || position->rows[0] > LONGEST_ROW)
    /* Translators: the placeholder is the limit, a number. */
    return nim_xml_fail (element, error, _ ("<bundle> takes one Nim row of 1 to %u matches."),
                         LONGEST_ROW);
  return TRUE;
}

static NimFrame *
show_progress (NimAttempt *self)
{
  NimFrame *frame = nim_attempt_show (self, self->position, NIM_SHOW_BUNDLES);

  g_array_index (frame->values, guint64, 0) = self->progress;
  frame->tying = TRUE;
  return frame;
}

static void
start (NimAttempt *self)
{
  for (guint column = nim_count_digits (self->position->rows[0]); column-- > 0;)
    nim_attempt_offer (self, NIM_NUMBER (nim_bit (column)));
  show_progress (self);
  nim_attempt_ask (self, _ ("Tie a bundle of how many?"));
  nim_attempt_invite (self, _ ("Tie up all the matches, using each size at most once."));
}

static char *
refute (NimAttempt *self, guint64 bundle)
{
  guint64 loose = count_loose (self);
  NimFrame *frame = show_progress (self);

  nim_frame_mark_row (frame, NIM_MARK_WRONG, 0, NULL)->cut =
      (NimCut){ .kept = self->progress, .taken = MIN (bundle, loose) };
  if ((self->progress & bundle) != 0)
    /* Translators: %s is a number of matches. */
    return g_strdup_printf (_ ("You have a bundle of %s already, and no size may come twice."),
                            NIM_NUMBER (bundle));
  if (bundle > loose)
    return g_strdup_printf (
        ngettext ("Only %s match is loose.", "Only %s matches are loose.", nim_plural (loose)),
        NIM_NUMBER (loose));
  /* Translators: %s is a number of matches. */
  return g_strdup_printf (_ ("That would leave %s loose, and they cannot be tied without using "
                             "some size twice. Try the largest bundle that fits."),
                          NIM_NUMBER (loose - bundle));
}

static void
answer (NimAttempt *self, NimAnswer given)
{
  guint64 size = self->position->rows[0];
  guint64 bundle = nim_bit (nim_count_digits (size) - 1 - (guint) given.count);
  g_autofree char *powers = nim_dup_powers (size, "+");
  guint64 loose = count_loose (self);

  if ((loose & bundle) == 0) {
    nim_attempt_say (self, NIM_TONE_WRONG, g_strdup_printf (_ ("Not %s"), NIM_NUMBER (bundle)),
                     refute (self, bundle));
    return;
  }

  self->progress += (guint) bundle;
  loose -= bundle;
  show_progress (self);
  if (loose == 0)
    nim_attempt_finish (self, g_strdup_printf ("%s = %s", NIM_NUMBER (size), powers),
                        g_strdup (_ ("Every match is in a bundle, and no size comes twice.")));
  else
    nim_attempt_say (self, NIM_TONE_RIGHT,
                     /* Translators: %s is a number of matches. */
                     g_strdup_printf (_ ("A bundle of %s"), NIM_NUMBER (bundle)),
                     g_strdup_printf (ngettext ("%s match is still loose.",
                                                "%s matches are still loose.", nim_plural (loose)),
                                      NIM_NUMBER (loose)));
}

static NimAnswer
solve (NimAttempt *self)
{
  return (NimAnswer){ NIM_ANSWER_CHOICE, nim_count_digits (self->position->rows[0]) -
                                             nim_count_digits (count_loose (self)) };
}

static void
hint (NimAttempt *self)
{
  /* Translators: %s is a number of matches. */
  nim_attempt_give_hint (self, _ ("Which is the largest bundle that fits into %s?"),
                         NIM_NUMBER (count_loose (self)));
}

const NimTaskClass nim_task_bundle = {
  .element = "bundle",
  .read = read_task,
  .start = start,
  .answer = answer,
  .solve = solve,
  .hint = hint,
};
