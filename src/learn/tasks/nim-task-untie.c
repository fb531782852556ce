/* <untie>: find a winning move by untying bundles of one row, tying some of their matches up again,
 * and taking the rest. With ask="game" the computer replies, until the last match is taken. */

#include "learn/tasks/nim-handling.h"

enum {
  ASK_MOVE,
  ASK_GAME,
};

static gboolean
read_task (NimTask *task, NimXml *element, GError **error)
{
  if (!nim_handling_check (task, element, 2, NIM_MAX_HANDLED_ROWS, error) ||
      !nim_xml_take_word (element, "ask", "move game", &task->variant, error))
    return FALSE;
  return nim_position_xor_sizes (task->spec.position) != 0 ||
         nim_xml_fail (element, error, _ ("This position has no winning move."));
}

static guint64
count_loose (const NimAttempt *self, guint row)
{
  return self->position->rows[row] - self->handwork->tied[row];
}

static NimFrame *
show_as (NimAttempt *self, NimShow show)
{
  return nim_handling_show (self, self->position, show);
}

static gboolean
shows_pairs (const NimAttempt *self)
{
  return self->task->spec.show == NIM_SHOW_PAIRS;
}

static NimFrame *
show (NimAttempt *self)
{
  return show_as (self, shows_pairs (self) ? NIM_SHOW_PAIRS : NIM_SHOW_BUNDLES);
}

static void
ask (NimAttempt *self)
{
  nim_attempt_ask (self, self->task->variant == ASK_GAME
                             ? _ ("Win the game. Each time, leave every bundle with a partner.")
                             : _ ("Make a move that leaves every bundle with a partner."));
}

static void
start (NimAttempt *self)
{
  nim_handling_begin (self, NIM_HANDWORK_UNTYING);
  nim_attempt_offer (self, _ ("Take the Loose Matches"));
  show (self);
  ask (self);
  nim_attempt_invite (self, _ ("Pick a bundle to untie it."));
}

/* Where the pairs are drawn, the words say what is left over too. */
static void
report_loose (NimAttempt *self, guint row, const char *title)
{
  guint64 left_over = nim_handling_get_left_over (self);
  g_autofree char *loose = nim_handling_dup_loose (count_loose (self, row));
  g_autofree char *unpaired = left_over != 0 ? nim_handling_dup_left_over (left_over) : NULL;
  const char *next = _ ("Take them, or first change more bundles in this row.");
  char *text;

  if (count_loose (self, row) == 0)
    text = g_strdup (_ ("Pick a bundle to untie it."));
  else if (!shows_pairs (self))
    text = g_strjoin (" ", loose, next, NULL);
  else if (left_over == 0)
    text = g_strjoin (" ", loose, _ ("Every bundle has a partner, so take what’s loose."), NULL);
  else
    text = g_strjoin (" ", loose, unpaired, NULL);

  show (self);
  nim_attempt_report (self, g_strdup (title), text);
}

static void
untie (NimAttempt *self, guint row, guint64 size)
{
  guint other = nim_handling_find_changed_row (self);
  gboolean changes_row = other != NIM_NO_ROW && other != row;
  g_autofree char *title = NULL;

  if (changes_row) {
    self->handwork->tied[other] = self->position->rows[other];
    title = g_strdup_printf (
        /* Translators: %s is a row's letter. */
        _ ("One row at a time, so row %s is tied up again"), NIM_ROW_NAME (other));
  } else {
    title = g_strdup_printf (
        /* Translators: the size of a bundle, and a row's letter. */
        _ ("You untie the %s in row %s"), NIM_NUMBER (size), NIM_ROW_NAME (row));
  }
  self->handwork->tied[row] -= size;
  report_loose (self, row, title);
}

static void
tie (NimAttempt *self, guint row, guint64 size)
{
  if (size <= count_loose (self, row) && size == nim_top_bit (size)) {
    /* Translators: %s is a number of matches. */
    g_autofree char *title = g_strdup_printf (_ ("You tie a bundle of %s"), NIM_NUMBER (size));

    self->handwork->tied[row] += size;
    report_loose (self, row, title);
    return;
  }

  show (self);
  nim_attempt_report (self,
                      /* Translators: %s is a number of matches. */
                      g_strdup_printf (_ ("Not enough for a bundle of %s"), NIM_NUMBER (size)),
                      g_strdup (_ ("You can’t add matches. A new bundle has to come from a bigger "
                                   "one that you untie in the same row.")));
}

static char *
advise (NimAttempt *self, guint row)
{
  guint64 biggest = nim_top_bit (nim_position_xor_sizes (self->position));
  guint64 size = nim_top_bit (nim_handling_get_left_over (self));

  if ((self->position->rows[row] & biggest) == 0)
    return g_strdup_printf (
        /* Translators: a row's letter, and a number of matches. */
        _ ("Row %s can’t mend that, because it has no bundle of %s to untie. Try another row."),
        NIM_ROW_NAME (row), NIM_NUMBER (biggest));
  if ((self->handwork->tied[row] & size) != 0)
    /* Translators: a number of matches, and a row's letter. */
    return g_strdup_printf (_ ("Untie the bundle of %s in row %s."), NIM_NUMBER (size),
                            NIM_ROW_NAME (row));
  /* Translators: a number of matches, and a row's letter. */
  return g_strdup_printf (_ ("Make a partner: pick the empty box for %s in row %s."),
                          NIM_NUMBER (size), NIM_ROW_NAME (row));
}

static void
refute (NimAttempt *self, guint row)
{
  g_autofree char *unpaired = nim_handling_dup_left_over (nim_handling_get_left_over (self));
  g_autofree char *advice = advise (self, row);

  show_as (self, NIM_SHOW_PAIRS);
  nim_attempt_say (self, NIM_TONE_WRONG, g_strdup (_ ("That wouldn’t leave a trap")),
                   g_strjoin (" ", unpaired, advice, NULL));
}

static void
play (NimAttempt *self, const NimMove *move, NimShow show)
{
  g_autoptr (NimPosition) before = nim_position_ref (self->position);

  nim_attempt_take_position (self, nim_move_dup_result (move, before));
  nim_handling_begin (self, NIM_HANDWORK_UNTYING);
  nim_frame_set_move (show_as (self, show), before, move, FALSE);
}

/* The computer is in a trap, so its move is never the last. */
static void
reply (NimBoardState *state)
{
  NimAttempt *self = NIM_ATTEMPT (state);
  g_autoptr (GRand) random = g_rand_new_with_seed (0);
  g_autoptr (NimMove) move =
      nim_opponent_choose (NIM_OPPONENT_TUTOR, self->solver, self->position, random, NULL);
  g_autofree char *took = nim_move_dup_words (move, self->position, NIM_PHRASE_PAST);

  play (self, move, shows_pairs (self) ? NIM_SHOW_PAIRS : NIM_SHOW_BUNDLES);
  nim_frame_mark_row (self->frame, NIM_MARK_FOCUS, move->cuts[0].row, NULL);
  /* Translators: %s is like "took 2 from row A". */
  nim_attempt_report (self, g_strdup_printf (_ ("The computer %s"), took),
                      g_strdup (_ ("It was in your trap, so it had to break a pair. Now mend the "
                                   "pairs again.")));
}

/* The pairs stay on show for twice the usual pause. */
static void
linger (NimBoardState *state)
{
  nim_board_state_pause (state, reply);
}

static void
take (NimAttempt *self, guint row)
{
  g_autoptr (NimMove) move = nim_move_new_take (self->position, row, count_loose (self, row));
  g_autofree char *took = nim_move_dup_words (move, self->position, NIM_PHRASE_PAST);
  /* Translators: %s is like "took 2 from row A". */
  g_autofree char *text = g_strdup_printf (_ ("You %s, and every bundle has a partner."), took);

  play (self, move, NIM_SHOW_PAIRS);
  if (nim_position_is_over (self->position)) {
    nim_attempt_finish_game (self, _ ("You took the last match."));
  } else if (self->task->variant == ASK_MOVE) {
    nim_attempt_finish (self, g_strdup (_ ("That’s a trap")), g_steal_pointer (&text));
  } else {
    nim_attempt_say (self, NIM_TONE_RIGHT, g_strdup (_ ("That’s a trap")), g_steal_pointer (&text));
    nim_board_state_pause (NIM_BOARD_STATE (self), linger);
  }
}

static void
answer (NimAttempt *self, NimAnswer given)
{
  guint row = nim_handling_find_changed_row (self);

  ask (self);
  if (given.kind == NIM_ANSWER_TAP && given.count == nim_top_bit (given.count) &&
      (self->handwork->tied[given.row] & given.count) != 0)
    untie (self, given.row, given.count);
  else if (given.kind == NIM_ANSWER_TAP)
    tie (self, given.row, given.count);
  else if (row == NIM_NO_ROW)
    nim_attempt_report (self, g_strdup (_ ("Nothing is loose yet")),
                        g_strdup (_ ("Pick a bundle to untie it.")));
  else if (nim_handling_get_left_over (self) != 0)
    refute (self, row);
  else
    take (self, row);
}

static NimAnswer
solve (NimAttempt *self)
{
  guint row = nim_handling_find_winning_row (self);

  return nim_handling_work_towards (
      self, row, self->position->rows[row] ^ nim_position_xor_sizes (self->position));
}

static void
hint (NimAttempt *self)
{
  guint row = nim_handling_find_changed_row (self);
  g_autofree char *advice = NULL;

  show_as (self, NIM_SHOW_PAIRS);
  if (row == NIM_NO_ROW)
    advice = g_strdup (_ ("Find the biggest bundle that has no partner, and untie it."));
  else if (nim_handling_get_left_over (self) == 0)
    advice = g_strdup (_ ("Every bundle has a partner, so take what’s loose."));
  else
    advice = advise (self, row);
  nim_attempt_give_hint (self, "%s", advice);
}

const NimTaskClass nim_task_untie = {
  .element = "untie",
  .read = read_task,
  .start = start,
  .answer = answer,
  .solve = solve,
  .hint = hint,
};
