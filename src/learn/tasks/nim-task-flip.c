/* <flip>: tap binary digits, which flip and resize their row. The aim is a row of a given size, a
 * last row that makes a trap, or a winning move. */

#include "learn/tasks/nim-handling.h"

enum {
  ASK_SIZE,
  ASK_TRAP,
  ASK_MOVE,
};

static gboolean
read_task (NimTask *task, NimXml *element, GError **error)
{
  static const guint least_rows[] = { [ASK_SIZE] = 1, [ASK_TRAP] = 1, [ASK_MOVE] = 2 };
  static const guint most_rows[] = {
    [ASK_SIZE] = 1, [ASK_TRAP] = NIM_MAX_HANDLED_ROWS - 1, [ASK_MOVE] = NIM_MAX_HANDLED_ROWS
  };

  if (!nim_xml_take_word (element, "ask", "size trap move", &task->variant, error) ||
      !nim_handling_check (task, element, least_rows[task->variant], most_rows[task->variant],
                           error))
    return FALSE;

  task->room = 2 * nim_top_bit (nim_position_get_longest_row (task->spec.position)) - 1;
  return nim_position_xor_sizes (task->spec.position) != 0 ||
         nim_xml_fail (element, error, _ ("This position has no winning move."));
}

/* The row that is being built, unless the aim is a move. It starts empty. */
static guint
get_own_row (const NimAttempt *self)
{
  return self->position->n_rows - 1;
}

static guint64
get_wanted_size (const NimAttempt *self)
{
  return nim_position_xor_sizes (self->task->spec.position);
}

static NimFrame *
show_as (NimAttempt *self, NimShow show)
{
  g_autoptr (NimPosition) flipped = nim_position_new_rows (
      self->position->parts[0].rule, self->handwork->tied, self->position->n_rows, FALSE);
  NimFrame *frame = nim_handling_show (self, flipped, show);

  if (self->task->variant == ASK_TRAP)
    nim_frame_mark_row (frame, NIM_MARK_FOCUS, get_own_row (self), NULL);
  return frame;
}

static NimFrame *
show (NimAttempt *self)
{
  NimShow wanted = self->task->spec.show;

  return show_as (self,
                  wanted == NIM_SHOW_DIGITS || wanted == NIM_SHOW_SUM ? wanted : NIM_SHOW_BINARY);
}

static void
ask (NimAttempt *self)
{
  if (self->task->variant == ASK_SIZE)
    /* Translators: %s is a number of matches. */
    nim_attempt_ask (self, _ ("Make a row of %s."), NIM_NUMBER (get_wanted_size (self)));
  else if (self->task->variant == ASK_TRAP)
    /* Translators: %s is a row's letter. */
    nim_attempt_ask (self, _ ("Flip the digits of row %s until the position is a trap."),
                     NIM_ROW_NAME (get_own_row (self)));
  else
    nim_attempt_ask (self, _ ("Flip the digits of one row to make a winning move."));
}

static void
start (NimAttempt *self)
{
  if (self->task->variant == ASK_SIZE)
    nim_attempt_take_position (self, nim_position_new_with_row (self->position, 0, 0));
  else if (self->task->variant == ASK_TRAP)
    nim_attempt_take_position (self, nim_attempt_dup_with_row (self->position, 0));

  nim_handling_begin (self, NIM_HANDWORK_FLIPPING);
  if (self->task->variant == ASK_TRAP)
    self->handwork->fixed_rows = (1U << get_own_row (self)) - 1;
  nim_attempt_offer (self, _ ("Check"));
  show (self);
  ask (self);
  nim_attempt_invite (self, _ ("Pick digits to flip them, then check your answer."));
}

static char *
dup_size (guint row, guint64 size)
{
  /* Translators: a row's letter, and a number. */
  return g_strdup_printf (ngettext ("Row %s has %s match", "Row %s has %s matches", size),
                          NIM_ROW_NAME (row), NIM_NUMBER (size));
}

static void
flip (NimAttempt *self, guint row, guint64 size)
{
  guint other = nim_handling_find_changed_row (self);
  guint64 *tied = &self->handwork->tied[row];
  g_autofree char *change = NULL;

  if (!nim_handwork_offers (self->frame, row, size)) {
    nim_attempt_report (
        self, g_strdup (_ ("That row stays as it is")),
        /* Translators: %s is a row's letter. */
        g_strdup_printf (_ ("Pick the digits of row %s."), NIM_ROW_NAME (get_own_row (self))));
    return;
  }

  if (other != NIM_NO_ROW && other != row)
    self->handwork->tied[other] = self->position->rows[other];
  *tied ^= size;
  show (self);

  if ((*tied & size) != 0)
    /* Translators: %s is a number of matches. */
    change = g_strdup_printf (_ ("That 1 adds a bundle of %s."), NIM_NUMBER (size));
  else
    /* Translators: %s is a number of matches. */
    change = g_strdup_printf (_ ("That 0 takes away the bundle of %s."), NIM_NUMBER (size));
  nim_attempt_report (self, dup_size (row, *tied),
                      g_strjoin (" ", change,
                                 other != NIM_NO_ROW && other != row
                                     ? _ ("A move changes only one row, so the other is back as "
                                          "it was.")
                                     : NULL,
                                 NULL));
}

static void
check_size (NimAttempt *self)
{
  guint64 size = self->handwork->tied[0];
  guint64 wanted = get_wanted_size (self);
  g_autofree char *powers = nim_dup_powers (size, "+");

  if (size == wanted)
    nim_attempt_finish (self, g_strdup_printf ("%s = %s", NIM_NUMBER (size), powers),
                        /* Translators: a number, and the same number in binary. */
                        g_strdup_printf (_ ("So %s is written %s in binary."), NIM_NUMBER (size),
                                         NIM_BINARY (size)));
  else
    nim_attempt_say (self, NIM_TONE_WRONG,
                     g_strdup (size > wanted ? _ ("That’s too many") : _ ("That’s too few")),
                     /* Translators: binary digits, the number that they make, and another. */
                     g_strdup_printf (_ ("The digits %s make %s, and you need %s."),
                                      NIM_BINARY (size), NIM_NUMBER (size), NIM_NUMBER (wanted)));
}

/* Outlines the first column that is still odd, and says so. */
static char *
point_at_odd_column (NimAttempt *self)
{
  guint64 size = nim_top_bit (nim_handling_get_left_over (self));
  g_autofree char *column = nim_dup_column_name (nim_count_digits (size) - 1);

  show (self)->focus = size;
  /* Translators: %s names a binary column, such as "4s". */
  return g_strdup_printf (_ ("The %s column has an odd number of 1s, so a bundle is left over."),
                          column);
}

static void
check_trap (NimAttempt *self, guint row)
{
  guint64 before = self->position->rows[row];
  guint64 after = self->handwork->tied[row];

  if (self->task->variant == ASK_MOVE && after > before)
    nim_attempt_say (self, NIM_TONE_WRONG, g_strdup (_ ("A move can’t add matches")),
                     /* Translators: a row's letter, and two numbers. */
                     g_strdup_printf (_ ("Row %s would grow from %s to %s. Choose a row with a 1 "
                                         "in the leftmost column that was odd."),
                                      NIM_ROW_NAME (row), NIM_NUMBER (before), NIM_NUMBER (after)));
  else if (nim_handling_get_left_over (self) != 0)
    nim_attempt_say (self, NIM_TONE_WRONG, g_strdup (_ ("That isn’t a trap yet")),
                     point_at_odd_column (self));
  else if (self->task->variant == ASK_TRAP)
    nim_attempt_finish (
        self, g_strdup (_ ("That’s a trap")),
        g_strdup (_ ("Every column has an even number of 1s, so every bundle has a partner.")));
  else
    nim_attempt_finish (self, g_strdup (_ ("That’s a trap")),
                        /* Translators: a row's letter, and three numbers. */
                        g_strdup_printf (_ ("Every column is even. Row %s goes from %s to %s, so "
                                            "you take %s."),
                                         NIM_ROW_NAME (row), NIM_NUMBER (before),
                                         NIM_NUMBER (after), NIM_NUMBER (before - after)));
}

static void
answer (NimAttempt *self, NimAnswer given)
{
  guint row = nim_handling_find_changed_row (self);

  ask (self);
  if (given.kind == NIM_ANSWER_TAP && given.count == nim_top_bit (given.count))
    flip (self, given.row, given.count);
  else if (given.kind == NIM_ANSWER_TAP || row == NIM_NO_ROW)
    nim_attempt_report (self, g_strdup (_ ("Nothing has changed yet")),
                        g_strdup (_ ("Pick a digit to flip it.")));
  else if (self->task->variant == ASK_SIZE)
    check_size (self);
  else
    check_trap (self, row);
}

static NimAnswer
solve (NimAttempt *self)
{
  guint row =
      self->task->variant == ASK_MOVE ? nim_handling_find_winning_row (self) : get_own_row (self);

  return nim_handling_work_towards (self, row, self->position->rows[row] ^ get_wanted_size (self));
}

static void
hint (NimAttempt *self)
{
  NimAnswer next = solve (self);

  if (next.kind != NIM_ANSWER_TAP) {
    nim_attempt_give_hint (self, _ ("You’re there. Now check your answer."));
  } else if (self->task->variant == ASK_SIZE) {
    show (self)->focus = next.count;
    nim_attempt_give_hint (self,
                           /* Translators: two numbers of matches. */
                           _ ("Tie up %s in your head, biggest bundle first. Do you use a "
                              "bundle of %s?"),
                           NIM_NUMBER (get_wanted_size (self)), NIM_NUMBER (next.count));
  } else {
    show (self)->focus = next.count;
    nim_attempt_give_hint (self,
                           /* Translators: %s is a row's letter. */
                           _ ("Look at the outlined column. Which digit does row %s need "
                              "there, to give it an even number of 1s?"),
                           NIM_ROW_NAME (next.row));
  }
}

const NimTaskClass nim_task_flip = {
  .element = "flip",
  .read = read_task,
  .start = start,
  .answer = answer,
  .solve = solve,
  .hint = hint,
};
