/* <pair>: tap two bundles of one size to pair them, until no more pairs can be made. */

#include "learn/tasks/nim-handling.h"

static guint64
get_unpaired (const NimAttempt *self, guint row)
{
  return self->handwork->tied[row] & ~nim_handwork_get_paired (self->handwork, row);
}

/* The sizes that at least two of @rows have. */
static guint64
find_shared (const guint64 *rows, guint n_rows)
{
  guint64 seen = 0;
  guint64 shared = 0;

  for (guint row = 0; row < n_rows; row++) {
    shared |= seen & rows[row];
    seen |= rows[row];
  }

  return shared;
}

/* The sizes of which another pair can be made. */
static guint64
find_open_sizes (const NimAttempt *self)
{
  guint64 unpaired[NIM_MAX_HANDLED_ROWS] = { 0 };

  for (guint row = 0; row < self->position->n_rows; row++)
    unpaired[row] = get_unpaired (self, row);
  return find_shared (unpaired, self->position->n_rows);
}

static guint
find_picked_row (const NimAttempt *self)
{
  for (guint row = 0; row < self->position->n_rows; row++) {
    if (self->handwork->picked[row] != 0)
      return row;
  }

  return NIM_NO_ROW;
}

static gboolean
read_task (NimTask *task, NimXml *element, GError **error)
{
  if (!nim_handling_check (task, element, 2, NIM_MAX_HANDLED_ROWS, error))
    return FALSE;
  return find_shared (task->spec.position->rows, task->spec.position->n_rows) != 0 ||
         nim_xml_fail (element, error, _ ("No two bundles here are the same size."));
}

/* A size is summed up under its bundles once all its pairs have been made. */
static NimHandwork *
show (NimAttempt *self)
{
  NimFrame *frame = nim_handling_show (self, self->position, NIM_SHOW_BUNDLES);
  guint64 open = find_open_sizes (self);

  frame->summed =
      open == 0 ? G_MAXUINT64 : find_shared (self->position->rows, self->position->n_rows) & ~open;
  return frame->handwork;
}

static void
start (NimAttempt *self)
{
  nim_handling_begin (self, NIM_HANDWORK_PAIRING);
  show (self);
  nim_attempt_ask (self, _ ("Make as many pairs as you can."));
  nim_attempt_invite (self, _ ("Pick a bundle, and then another of the same size."));
}

static void
finish (NimAttempt *self)
{
  guint64 left_over = nim_handling_get_left_over (self);
  NimHandwork *shown = show (self);

  for (guint row = 0; row < self->position->n_rows; row++)
    shown->lit[row] = get_unpaired (self, row);
  if (left_over == 0)
    nim_attempt_finish (self, g_strdup (_ ("Every bundle has a partner")),
                        g_strdup (_ ("Nothing is left over, so this is a trap.")));
  else
    nim_attempt_finish (self, g_strdup (_ ("That’s all the pairs")),
                        nim_handling_dup_left_over (left_over));
}

static void
pair (NimAttempt *self, guint first, guint second, guint64 size)
{
  self->handwork->pairs[first][second] |= size;
  self->handwork->pairs[second][first] |= size;
  if (find_open_sizes (self) == 0) {
    finish (self);
    return;
  }

  show (self);
  nim_attempt_say (
      self, NIM_TONE_RIGHT, g_strdup (_ ("That’s a pair")),
      /* Translators: the letters of two rows, and a number of matches. */
      g_strdup_printf (_ ("Rows %s and %s each have a bundle of %s. Can you find another pair?"),
                       NIM_ROW_NAME (MIN (first, second)), NIM_ROW_NAME (MAX (first, second)),
                       NIM_NUMBER (size)));
}

static void
refute (NimAttempt *self, guint first, guint64 picked, NimAnswer given)
{
  NimHandwork *shown = show (self);

  shown->wrong[first] |= picked;
  shown->wrong[given.row] |= given.count;
  nim_attempt_say (self, NIM_TONE_WRONG, g_strdup (_ ("Those aren’t the same size")),
                   /* Translators: both are numbers of matches. */
                   g_strdup_printf (_ ("One holds %s and the other holds %s. Partners stand above "
                                       "each other, and have the same colour."),
                                    NIM_NUMBER (picked), NIM_NUMBER (given.count)));
}

static void
pick_up (NimAttempt *self, NimAnswer given)
{
  self->handwork->picked[given.row] = given.count;
  show (self);
  /* Translators: %s is a number of matches. */
  nim_attempt_report (
      self, g_strdup_printf (_ ("A bundle of %s"), NIM_NUMBER (given.count)),
      g_strdup (_ ("Now pick its partner. If it has none, pick it again to put it down.")));
}

static void
answer (NimAttempt *self, NimAnswer given)
{
  guint first = find_picked_row (self);
  guint64 picked = first != NIM_NO_ROW ? self->handwork->picked[first] : 0;
  gboolean is_bundle = given.count == nim_top_bit (given.count) &&
                       (self->handwork->tied[given.row] & given.count) != 0;

  if (!is_bundle || (get_unpaired (self, given.row) & given.count) == 0) {
    show (self);
    nim_attempt_report (
        self,
        g_strdup (is_bundle ? _ ("That one has a partner already") : _ ("There’s no bundle there")),
        g_strdup (_ ("Pick a bundle that’s still on its own.")));
    return;
  }
  if (first == NIM_NO_ROW) {
    pick_up (self, given);
    return;
  }

  self->handwork->picked[first] = 0;
  if (picked != given.count) {
    refute (self, first, picked, given);
  } else if (first != given.row) {
    pair (self, first, given.row, picked);
  } else {
    show (self);
    nim_attempt_invite (self, _ ("Pick a bundle, and then another of the same size."));
  }
}

/* A bundle that is picked up and has no partner is put down again. */
static NimAnswer
solve (NimAttempt *self)
{
  guint first = find_picked_row (self);
  guint64 size =
      first != NIM_NO_ROW ? self->handwork->picked[first] : nim_top_bit (find_open_sizes (self));

  for (guint row = 0; row < self->position->n_rows; row++) {
    if (row != first && (get_unpaired (self, row) & size) != 0)
      return (NimAnswer){ NIM_ANSWER_TAP, size, row };
  }

  return (NimAnswer){ NIM_ANSWER_TAP, size, first };
}

static void
hint (NimAttempt *self)
{
  guint64 size = nim_top_bit (find_open_sizes (self));
  NimHandwork *shown = show (self);

  for (guint row = 0; row < self->position->n_rows; row++)
    shown->lit[row] = get_unpaired (self, row) & size;
  /* Translators: %s is a number of matches. */
  nim_attempt_give_hint (self, _ ("Look at the bundles of %s. Two of them can be partners."),
                         NIM_NUMBER (size));
}

const NimTaskClass nim_task_pair = {
  .element = "pair",
  .read = read_task,
  .start = start,
  .answer = answer,
  .solve = solve,
  .hint = hint,
};
